// Endless can't be won. A run scores the turns that it lasted, and a player's bests are worked out from their results.
import type { Player, Purpose } from '../core/schemas.ts';
import { today, weekOf } from '../core/today.ts';
import type { LevelSource } from '../lawn/game.ts';
import { endlessLevel } from '../lawn/generate/endless.ts';
import { LEVEL_LIMITS, type Level } from '../lawn/level/level.ts';
import type { State } from '../lawn/state.ts';
import type { GameResult, LawnVerdict, Verdict } from './records.ts';
import type { Store } from './store.ts';

export function seedOfTheWeek(): string {
  return weekOf(today());
}

/** The seed in a level's name of the form `endless:SEED`. */
export function endlessSeedOf(name: string): string | undefined {
  return /^endless:(.*)$/is.exec(name)?.[1];
}

export function endlessChoice(seed: string): { level: Level; source: LevelSource; seed: string } {
  const level = endlessLevel(seed);
  // A seed is any text, but a save can't hold a name of any length.
  return {
    level: { ...level, name: level.name.slice(0, LEVEL_LIMITS.text) },
    source: { kind: 'endless', id: seed },
    seed,
  };
}

export interface Run {
  readonly seed: string;
  /** Turns played, the one in which the lawn fell included. */
  readonly score: number;
}

export interface Bests {
  /** On any seed. */
  readonly best: Run | null;
  readonly bestOnSeed: number | null;
}

export interface RunStanding extends Run, Bests {
  /** Which of the player's earlier bests the run has beaten. A first run beats none. */
  readonly beats: 'best' | 'best-on-seed' | null;
}

/** Nothing for any other sort of game. */
export function runOf(verdict: Verdict): Run | undefined {
  const isRun = verdict.kind === 'lawn' && verdict.source.kind === 'endless';
  return isRun ? { seed: verdict.source.id, score: verdict.turns } : undefined;
}

export function endedRun(verdict: LawnVerdict, { status }: State): Run | undefined {
  return status === 'playing' ? undefined : runOf(verdict);
}

function runsIn(results: readonly GameResult[]): Run[] {
  return results.flatMap((result) => runOf(result) ?? []);
}

function bestsOf(runs: readonly Run[], seed: string): Bests {
  const longest = (among: readonly Run[]): Run | null =>
    among.reduce<Run | null>((best, run) => (best && best.score >= run.score ? best : run), null);
  return { best: longest(runs), bestOnSeed: longest(runs.filter((run) => run.seed === seed))?.score ?? null };
}

export async function personalBests(store: Store, player: Player, seed: string): Promise<Bests> {
  return bestsOf(runsIn(await store.listResults(player)), seed);
}

interface Attempt {
  readonly attemptId: string;
  readonly player: Player;
  readonly purpose: Purpose;
}

/** How a run that has just ended compares. It is the same whether or not its result has been recorded yet. */
export async function standingOf(store: Store, attempt: Attempt, run: Run): Promise<RunStanding> {
  const results = await store.listResults(attempt.player);
  if (attempt.purpose !== 'record') return { ...run, ...bestsOf(runsIn(results), run.seed), beats: null };
  const earlier = bestsOf(runsIn(results.filter(({ id }) => id !== attempt.attemptId)), run.seed);
  const now = bestsOf([...runsIn(results), run], run.seed);
  const isNew = (before?: number | null, after?: number | null): boolean =>
    run.score === after && run.score > (before ?? Infinity);
  if (isNew(earlier.best?.score, now.best?.score)) return { ...run, ...now, beats: 'best' };
  return { ...run, ...now, beats: isNew(earlier.bestOnSeed, now.bestOnSeed) ? 'best-on-seed' : null };
}
