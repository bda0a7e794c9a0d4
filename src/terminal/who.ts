import type { Settings } from '../app/records.ts';
import { type Keeping, orElse } from '../app/store.ts';
import { parseName } from '../core/names.ts';
import type { Player } from '../core/schemas.ts';
import { printable } from '../i18n/format.ts';
import { ask } from './questions.ts';
import type { Terminal } from './terminal.ts';

/** Typed instead of a name, to play as the guest. */
const GUEST = '-';

export interface PlayerOption {
  /** Null is the guest, chosen at the menu. */
  readonly name?: Player;
}

export function lastChoices(keeping: Keeping): Promise<Settings> {
  return orElse(keeping, {}, (store) => store.getSettings());
}

/** Keeps what a person chose, to offer it next time. A script's choices are not kept. */
export async function remember(terminal: Terminal, choices: Settings): Promise<void> {
  if (terminal.isInteractive) await orElse(terminal, undefined, (store) => store.putSettings(choices));
}

/** Who is to play: the one named; else whoever a person says; else the guest. */
export async function whoPlays(terminal: Terminal, { name }: PlayerOption): Promise<Player> {
  const player = name === undefined && terminal.isInteractive ? await askWho(terminal) : (name ?? null);
  await remember(terminal, { player });
  return player;
}

async function askWho(terminal: Terminal): Promise<Player> {
  const { player: last = null } = await lastChoices(terminal);
  const question = terminal.words.shell.askName(last && printable(last), GUEST);
  return ask(terminal, question, (answer) => (answer === '' ? last : readPlayer(terminal, answer)));
}

export function readPlayer(terminal: Terminal, typed: string): Player {
  return typed === GUEST || typed === '' ? null : terminal.unwrap(parseName(typed, 'player'));
}

export function nameOf(terminal: Terminal, player: Player): string {
  return player === null ? terminal.words.guest : printable(player);
}
