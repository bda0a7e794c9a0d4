import { admitName, identify, playerNameOf } from '../app/players.ts';
import type { NamedPlayer } from '../app/records.ts';
import { orElse, type StoreProblem } from '../app/store.ts';
import { shownName } from '../core/names.ts';
import type { Player } from '../core/schemas.ts';
import { printable } from '../i18n/format.ts';
import { usageFailure } from './failure.ts';
import { ask, confirm } from './questions.ts';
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

/** Whose saves or games to list: nobody is asked. */
export async function whoseList(terminal: Terminal, { name }: PlayerOption): Promise<Player> {
  return name ?? (terminal.isInteractive ? (await lastChoices(terminal)).player : null) ?? null;
}

/**
 * Changes who is playing. A script's player stays a bare name until their game is stored, so that looking at a list
 * enrols nobody. `openGame` is the id of a game that is going on, which the caller hands over.
 */
export async function playAs(terminal: Terminal, chosen: Player, openGame?: string): Promise<Player> {
  const wasGuest = terminal.isInteractive && !(await lastChoices(terminal)).player;
  const player = terminal.isInteractive ? await identify(terminal, chosen) : chosen;
  await remember(terminal, { player });
  if (wasGuest && player !== null) await offerGuestsProgress(terminal, player, openGame);
  return player;
}

async function offerGuestsProgress(
  terminal: Terminal,
  player: NamedPlayer,
  openGame: string | undefined,
): Promise<void> {
  const { bringGuestAlong, guestHoldings } = await import('../app/guest.ts');
  const holdings = await guestHoldings(terminal, openGame);
  if (!holdings) return;
  const { attempts } = terminal.words;
  terminal.print(terminal.wrap(attempts.guestHas(holdings)));
  if (!(await confirm(terminal, attempts.askToBring(nameOf(terminal, player)), false))) return;
  await bringGuestAlong(terminal.store, player);
  terminal.print(terminal.wrap(attempts.brought(nameOf(terminal, player))));
}

async function askWho(terminal: Terminal): Promise<Player> {
  const { player: last = null } = await lastChoices(terminal);
  const question = terminal.words.shell.askName(last && nameOf(terminal, last), GUEST);
  return ask(terminal, question, (answer) => (answer === '' ? last : readPlayer(terminal, answer)));
}

export async function readPlayer(terminal: Terminal, typed: string): Promise<Player> {
  return typed === GUEST || typed === '' ? null : terminal.unwrap(await admitName(terminal, typed));
}

/** With `others`, as it is told from theirs. */
export function nameOf(terminal: Terminal, player: Player, others?: readonly string[]): string {
  return printable(shownName(playerNameOf(player), terminal.words.guest, others));
}
