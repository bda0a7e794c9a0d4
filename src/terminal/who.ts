import type { Settings } from '../app/records.ts';
import { orElse, type StoreProblem } from '../app/store.ts';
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

export async function lastChoices(terminal: Terminal): Promise<Settings> {
  return { ...(await orElse(terminal, {}, (store) => store.getSettings())), ...terminal.chosen };
}

/** Keeps what a person chose, to offer it next time. A script's choices are not kept. */
export async function remember(terminal: Terminal, choices: Settings): Promise<void> {
  const isFirst = Object.keys(terminal.chosen).length === 0;
  Object.assign(terminal.chosen, choices);
  if (!terminal.isInteractive) return;
  // Damaged settings stop no game from being kept, so they aren't reported as if they did.
  const onTrouble = (problem: StoreProblem): void => {
    if (problem.code !== 'damaged-store') terminal.onTrouble(problem);
    else if (isFirst) terminal.warn(terminal.failure(problem).message);
  };
  await orElse({ store: terminal.store, onTrouble }, undefined, (store) => store.putSettings(choices));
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
