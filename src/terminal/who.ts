import { admitName, identify, playerNameOf } from '../app/players.ts';
import { orElse, type StoreProblem } from '../app/store.ts';
import { shownName } from '../core/names.ts';
import type { Player } from '../core/schemas.ts';
import { printable } from '../i18n/format.ts';
import { usageFailure } from './failure.ts';
import { ask } from './questions.ts';
import type { Choices, Terminal } from './terminal.ts';

/** Typed instead of a name, to play as the guest. */
const GUEST = '-';

export interface PlayerOption {
  /** Null is the guest, chosen at the menu. */
  readonly name?: Player;
}

export async function lastChoices(terminal: Terminal): Promise<Choices> {
  const { chosen } = terminal;
  if (terminal.isInteractive && chosen.player) chosen.player = await identify(terminal, chosen.player);
  return { ...(await orElse(terminal, {}, (store) => store.getSettings())), ...chosen };
}

/** Keeps what a person chose, to offer it next time. A script's choices are not kept. */
export async function remember(terminal: Terminal, choices: Choices): Promise<void> {
  const isFirst = Object.keys(terminal.chosen).length === 0;
  Object.assign(terminal.chosen, choices);
  if (!terminal.isInteractive) return;
  // Damaged settings stop no game from being kept, so they aren't reported as if they did.
  const onTrouble = (problem: StoreProblem): void => {
    if (problem.code !== 'damaged-store') terminal.onTrouble(problem);
    else if (isFirst) terminal.warn(terminal.failure(problem).message);
  };
  const settings = { ...choices, player: choices.player && playerNameOf(choices.player) };
  await orElse({ store: terminal.store, onTrouble }, undefined, (store) => store.putSettings(settings));
}

/** Who is to play: the one named; else whoever a person says; else the guest. */
export async function whoPlays(terminal: Terminal, { name }: PlayerOption): Promise<Player> {
  const admitted = typeof name === 'string' ? await admitName(terminal, name) : undefined;
  if (admitted?.ok === false) throw usageFailure(terminal.failure(admitted.error).message);
  return playAs(terminal, name === undefined && terminal.isInteractive ? await askWho(terminal) : (name ?? null));
}

/** A script's player stays a bare name until their game is stored, so that looking at a list enrols nobody. */
export async function playAs(terminal: Terminal, chosen: Player): Promise<Player> {
  const player = terminal.isInteractive ? await identify(terminal, chosen) : chosen;
  await remember(terminal, { player });
  return player;
}

async function askWho(terminal: Terminal): Promise<Player> {
  const { player: last = null } = await lastChoices(terminal);
  const question = terminal.words.shell.askName(last && nameOf(terminal, last), GUEST);
  return ask(terminal, question, (answer) => (answer === '' ? last : readPlayer(terminal, answer)));
}

export async function readPlayer(terminal: Terminal, typed: string): Promise<Player> {
  return typed === GUEST || typed === '' ? null : terminal.unwrap(await admitName(terminal, typed));
}

export function nameOf(terminal: Terminal, player: Player): string {
  return printable(shownName(playerNameOf(player), terminal.words.guest));
}
