import { findName, nameKey } from '../core/names.ts';
import type { Player } from '../core/schemas.ts';
import type { Tally } from '../rps/tally.ts';
import type { GameKind, GameSummary } from './records.ts';
import { type Totals, totalsOf } from './standings.ts';
import type { Store } from './store.ts';

/** What a player is stored under. No name's key is empty, so that is the guest's. */
export function playerKey(player: Player): string {
  return player === null ? '' : nameKey(player);
}

export function isSamePlayer(a: Player, b: Player): boolean {
  return playerKey(a) === playerKey(b);
}

/** A player's name as it was first given, if there is such a player. */
export async function findPlayer(store: Store, typed: string): Promise<string | undefined> {
  return findName(await store.listPlayers(), typed);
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
