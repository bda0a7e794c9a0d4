// How results become places on the leaderboard. Every store ranks by these.
import type { OpponentName } from '../rps/opponents/opponent.ts';
import type { GameKind, Verdict } from './records.ts';

export interface WinCount {
  readonly won: number;
  readonly played: number;
}

/** One player's results in one game. */
export interface Totals extends WinCount {
  /** What players are ranked by: matches won, or different built-in levels won without hints. */
  readonly score: number;
  /** Matches, told apart by opponent. */
  readonly against: Readonly<Partial<Record<OpponentName, WinCount>>>;
}

export interface Standing extends Totals {
  readonly rank: number;
  readonly name: string;
}

export function totalsOf(results: readonly Verdict[], game: GameKind): Totals {
  const levelsWon = new Set<string>();
  const against: Partial<Record<OpponentName, WinCount>> = {};
  let all: WinCount = { won: 0, played: 0 };
  for (const result of results.filter(({ kind }) => kind === game)) {
    all = counting(result, all);
    if (result.kind === 'rps') against[result.opponent] = counting(result, against[result.opponent]);
    else if (result.won && !result.hinted && result.source.kind === 'built-in') levelsWon.add(result.source.id);
  }
  return { ...all, score: game === 'rps' ? all.won : levelsWon.size, against };
}

function counting(result: Verdict, { won, played }: WinCount = { won: 0, played: 0 }): WinCount {
  return { won: won + Number(result.won), played: played + 1 };
}

/** The rank of each score, given how many players have it. Equal scores share a rank: 1, 1, 3. */
export function ranksOf(playersByScore: Iterable<readonly [score: number, players: number]>): Map<number, number> {
  const ranks = new Map<number, number>();
  let ahead = 0;
  for (const [score, players] of [...playersByScore].sort(([a], [b]) => b - a)) {
    if (!ranks.has(score)) ranks.set(score, ahead + 1);
    ahead += players;
  }
  return ranks;
}

/** Whether `a` should replace `b`: a win, then one without hints, then fewer mowers, then fewer turns. In Endless, more. */
export function isBetter(a: Verdict, b: Verdict): boolean {
  if (a.won !== b.won) return a.won;
  if (a.kind !== 'lawn' || b.kind !== 'lawn') return false;
  if (!a.won) return a.source.kind === 'endless' && a.turns > b.turns;
  return (Number(a.hinted) - Number(b.hinted) || a.mowersUsed - b.mowersUsed || a.turns - b.turns) < 0;
}
