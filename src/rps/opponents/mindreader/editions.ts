import type { CluePlan } from './clues.ts';
import type { CounterPlan } from './counter.ts';
import { FIRST_PRIOR } from './first-prior.ts';
import type { Prior } from './forecast.ts';
import type { Stakes } from './guard.ts';
import { MEMORY } from './history.ts';
import { OPENING, PRIOR } from './prior.ts';
import type { Likings } from './tracker.ts';

/** What a mindreader looks at, what it knows beforehand, and who advises it. */
export interface Edition extends CluePlan {
  /** How people play, and what to add to that at the start of a match. */
  readonly prior: Prior;
  readonly opening: Prior;
  /** How firmly a forecast backs the throw with the best prospects over the next best. */
  readonly firmness: Readonly<Record<'person' | 'learner', number>>;
  /** Each vote has its own span of memory: this is what is left of its scores after a round. */
  readonly keeps: Readonly<Record<'direct' | 'mirrored' | 'second', readonly number[]>>;
  /** The clues that the tracker takes for rules that a program might follow, if there is a tracker. */
  readonly tracked?: Likings;
  /** In net wins: the other player is taken for a person until another adviser has made up the difference. */
  readonly headStarts: Readonly<Record<'person' | 'tracker', number>>;
  readonly stakes: Stakes;
}

type Count = Omit<CounterPlan, 'whose'>;

const PLAYERS = ['theirs', 'own'] as const;
const VIEWS = [...PLAYERS, 'both'] as const;
/** A precedent this long is as good as any. */
const LONG = 512;
const FAR = MEMORY - 1;

function ofBothPlayers(counts: readonly Count[]): CounterPlan[] {
  return counts.flatMap((count) => PLAYERS.map((whose) => ({ whose, ...count })));
}

/** After changing its clues, run scripts/learn-people.ts. */
export const LATEST: Edition = {
  counters: [
    ...ofBothPlayers([
      { after: 'theirs', depth: 0, keep: 1 },
      { after: 'theirs', depth: 0, keep: 0.8 },
      { after: 'theirs', depth: 3, keep: 0.7 },
      { after: 'both', depth: 1, keep: 0.75 },
      { after: 'both', depth: 3, keep: 0.95 },
      { after: 'theirs', depth: 0, from: 'own', keep: 0.8 },
    ]),
    { whose: 'own', after: 'both', depth: 2, keep: 0.95 },
    { whose: 'own', after: 'own', depth: 1, keep: 1 },
    { whose: 'own', after: 'own', depth: 1, keep: 0.8 },
    { whose: 'own', after: 'own', depth: 2, keep: 1 },
    { whose: 'own', after: 'theirs', depth: 2, keep: 1 },
    { whose: 'own', after: 'own', depth: 3, keep: 1 },
    { whose: 'own', after: 'both', depth: 1, keep: 1 },
    { whose: 'theirs', after: 'theirs', depth: 0, from: 'sum', keep: 0.7 },
    { whose: 'theirs', after: 'theirs', depth: 1, keep: 1 },
    { whose: 'theirs', after: 'theirs', depth: 0, from: 'theirs', keep: 0.8 },
    { whose: 'theirs', after: 'result', depth: 1, from: 'theirs', keep: 0.8 },
    { whose: 'theirs', after: 'theirStep', depth: 1, from: 'theirs', keep: 0.97 },
    { whose: 'theirs', after: 'theirMove', depth: 2, from: 'theirs', keep: 0.97 },
  ],
  echoes: 3,
  searches: [
    ...VIEWS.map((view) => ({ view, reach: FAR, longEnough: LONG })),
    { view: 'own', reach: FAR, longEnough: 2 },
    { view: 'both', reach: FAR, longEnough: 1 },
  ],
  reflexes: ['result', 'theirMove', 'both'],
  prior: PRIOR,
  opening: OPENING,
  firmness: { person: 20, learner: 8 },
  keeps: { direct: [0.8, 0.998], mirrored: [], second: [] },
  tracked: Object.fromEntries(
    PLAYERS.flatMap((whose) => [
      ...VIEWS.map((view) => [`${whose} after like ${LONG} ${view} within ${FAR}`, 0.8]),
      [`${whose} after like 1 both within ${FAR}`, 0],
      [`${whose} after like 2 own within ${FAR}`, 0],
      [`${whose} 1 back`, 0],
      [`${whose} keep 1`, 0],
      [`${whose} after 1 ${whose} keep 1`, 0],
      [`${whose} after 1 both keep 0.75`, 0],
    ]),
  ),
  headStarts: { person: 26, tracker: 10 },
  stakes: { first: 8, later: 3 },
};

/** What a seeded match plays, in every release. Nothing here may change, nor the order of any sum that it leads to. */
export const FIRST: Edition = {
  counters: ofBothPlayers([
    { after: 'theirs', depth: 0, keep: 1 },
    { after: 'theirs', depth: 0, keep: 0.8 },
    { after: 'theirs', depth: 1, keep: 1 },
    { after: 'theirs', depth: 2, keep: 1 },
    { after: 'theirs', depth: 3, keep: 0.7 },
    { after: 'own', depth: 1, keep: 1 },
    { after: 'own', depth: 1, keep: 0.8 },
    { after: 'own', depth: 2, keep: 1 },
    { after: 'own', depth: 3, keep: 1 },
    { after: 'both', depth: 1, keep: 1 },
    { after: 'both', depth: 1, keep: 0.75 },
    { after: 'both', depth: 2, keep: 0.95 },
    { after: 'both', depth: 3, keep: 0.95 },
    { after: 'theirs', depth: 0, from: 'theirs', keep: 0.8 },
    { after: 'theirs', depth: 0, from: 'own', keep: 0.98 },
    { after: 'theirs', depth: 0, from: 'own', keep: 0.8 },
    { after: 'theirs', depth: 0, from: 'sum', keep: 0.7 },
    { after: 'result', depth: 1, from: 'theirs', keep: 0.8 },
    { after: 'theirStep', depth: 1, from: 'theirs', keep: 0.97 },
    { after: 'theirStep', depth: 2, from: 'theirs', keep: 0.97 },
    { after: 'ownStep', depth: 1, from: 'own', keep: 0.97 },
    { after: 'theirMove', depth: 2, from: 'theirs', keep: 0.97 },
    { after: 'ownMove', depth: 1, from: 'theirs', keep: 0.97 },
  ]),
  echoes: 6,
  searches: VIEWS.flatMap((view) => [
    ...[20, 100, 511].map((reach) => ({ view, reach, longEnough: LONG })),
    ...[1, 2, 3].map((longEnough) => ({ view, reach: 511, longEnough })),
  ]),
  reflexes: ['result', 'theirMove', 'ownMove'],
  prior: FIRST_PRIOR,
  opening: {},
  firmness: { person: 20, learner: 20 },
  keeps: { direct: [0.75, 0.97, 0.998], mirrored: [0.8, 0.95], second: [0.9, 0.98] },
  headStarts: { person: 40, tracker: 0 },
  stakes: { first: 4, later: 2 },
};
