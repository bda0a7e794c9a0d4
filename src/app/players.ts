import { type NameProblem, nameKey, parseName, parseNewName } from '../core/names.ts';
import { ok, type Result } from '../core/result.ts';
import type { KnownPlayer, Player, PlayerName } from '../core/schemas.ts';
import type { Tally } from '../rps/tally.ts';
import type { GameKind, GameSummary, NamedPlayer } from './records.ts';
import { type Totals, totalsOf } from './standings.ts';
import { type Keeping, orElse, type Store } from './store.ts';

export function playerNameOf(player: NamedPlayer): string;
export function playerNameOf(player: Player): PlayerName;
export function playerNameOf(player: Player): PlayerName {
  return isKnown(player) ? player.name : player;
}

export function isKnown(player: Player): player is KnownPlayer {
  return player !== null && typeof player !== 'string';
}

/** Tells players apart in a list. No id or name's key is empty, so that is the guest's. */
export function playerKey(player: Player): string {
  return isKnown(player) ? player.id : nameKey(player ?? '');
}

/** By who they are where both are known, and otherwise by name. */
export function isSamePlayer(a: Player, b: Player): boolean {
  if (isKnown(a) && isKnown(b)) return a.id === b.id;
  return nameKey(playerNameOf(a) ?? '') === nameKey(playerNameOf(b) ?? '');
}

/** A player's name as it was first given, if there is such a player. */
export async function findPlayer(store: Store, typed: string): Promise<string | undefined> {
  const name = parseName(typed, 'player');
  return name.ok ? (await store.getPlayer(name.value))?.name : undefined;
}

/** A typed name that may be played under: any player's, or one that a new player may have. */
export async function admitName(keeping: Keeping, typed: string): Promise<Result<string, NameProblem>> {
  const name = parseNewName(typed);
  if (name.ok || name.error.fault !== 'invisible') return name;
  const existing = await orElse(keeping, undefined, (store) => findPlayer(store, typed));
  return existing === undefined ? name : ok(existing);
}

/**
 * Who this is now: a bare name is enrolled, a renamed player has their new name, and a removed one is the guest. If the
 * store can't say, they are as they were.
 */
export async function identify(keeping: Keeping, player: Player): Promise<Player> {
  if (player === null) return null;
  return orElse<Player>(keeping, player, (store) =>
    isKnown(player) ? store.getPlayer(player) : store.enrolPlayer(player),
  );
}

/** A player's lifetime statistics. */
export interface Profile {
  readonly name: string;
  readonly rps: Totals;
  readonly lawn: Totals;
  /** Free play and unfinished matches count too. */
  readonly rounds: Tally;
}

export async function profileOf(store: Store, name: string): Promise<Profile> {
  const [results, rounds] = await Promise.all([store.listResults(name), store.lifetimeTally(name)]);
  return { name, rps: totalsOf(results, 'rps'), lawn: totalsOf(results, 'lawn'), rounds };
}

/** The player's unfinished games that have a move in them, the latest first. */
export async function unfinishedGames(store: Store, player: Player): Promise<GameSummary[]> {
  return (await store.listGames(player)).filter(({ started }) => started);
}

/** What "continue" opens. A game that was only looked at doesn't hide one with moves in it. */
export async function gameToContinue(store: Store, player: Player, kind: GameKind): Promise<GameSummary | undefined> {
  const games = (await store.listGames(player)).filter((game) => game.kind === kind);
  return games.find(({ started }) => started) ?? games[0];
}
