import { GESTURES_OF, type Gesture, type Mode } from './gestures.ts';
import { gesturesFollowing, type Pattern, patternFamilies } from './habit-patterns.ts';
import type { PastMatches } from './opponents/opponent.ts';

export interface Habit extends Pattern {
  /** The player followed the pattern this many times… */
  readonly times: number;
  /** …out of this many chances to. */
  readonly outOf: number;
  /** How many times random play would have, to the nearest whole number. */
  readonly byChance: number;
}

export type Reading =
  | { readonly kind: 'too-little'; readonly rounds: number; readonly roundsNeeded: number }
  | { readonly kind: 'no-habits'; readonly rounds: number }
  | { readonly kind: 'habits'; readonly rounds: number; readonly habits: readonly Habit[] };

const ROUNDS_NEEDED = 12;
const MOST_HABITS = 4;
/** The bound on the chance of finding any habit in random play. Patterns overlap, so the real rate is well below it. */
const FALSE_ALARM_BOUND = 0.016;

/** A round, with how likely each gesture was in it, given the habits found so far. */
interface ExplainedRound {
  readonly thrown: Gesture;
  readonly chances: Map<Gesture, number>;
}

/** A round in which a pattern could be followed. */
interface Occasion {
  readonly round: ExplainedRound;
  readonly following: readonly Gesture[];
}

interface Candidate {
  readonly habit: Habit;
  readonly occasions: readonly Occasion[];
  /** The surprise that it takes to be believed. */
  readonly threshold: number;
}

/** "How it read you": the player's strongest habits, each telling something that the ones before it don't. */
export function readHabits(matches: PastMatches, mode: Mode): Reading {
  const rounds = matches.reduce((sum, match) => sum + match.length, 0);
  if (rounds < ROUNDS_NEEDED) return { kind: 'too-little', rounds, roundsNeeded: ROUNDS_NEEDED };

  const habits: Habit[] = [];
  let candidates = significantPatterns(matches, mode);
  while (habits.length < MOST_HABITS) {
    const [strongest, ...others] = candidates
      .map((candidate) => ({ candidate, margin: marginOf(candidate) }))
      .filter(({ margin }) => margin > 0)
      .sort((a, b) => b.margin - a.margin)
      .map(({ candidate }) => candidate);
    if (!strongest) break;
    habits.push(strongest.habit);
    explainAway(strongest);
    candidates = others;
  }
  return habits.length > 0 ? { kind: 'habits', rounds, habits } : { kind: 'no-habits', rounds };
}

function significantPatterns(matches: PastMatches, mode: Mode): Candidate[] {
  const gestures = GESTURES_OF[mode];
  const rounds = matches.flatMap((match) =>
    match.map(({ player }, index) => {
      const chances = new Map(gestures.map((gesture) => [gesture, 1 / gestures.length]));
      return { match, index, thrown: player, chances };
    }),
  );
  const families = patternFamilies(mode);
  return families.flatMap((family) =>
    family.flatMap((pattern) => {
      const occasions = rounds
        .map((round) => ({ round, following: gesturesFollowing(pattern, round.match, round.index, mode) }))
        .filter(({ following }) => following.length > 0);
      const times = occasions.filter(({ round, following }) => following.includes(round.thrown)).length;
      const habit = { ...pattern, times, outOf: occasions.length, byChance: Math.round(expectedTimes(occasions)) };
      const threshold = Math.log((families.length * family.length) / FALSE_ALARM_BOUND);
      const candidate = { habit, occasions, threshold };
      return marginOf(candidate) > 0 ? [candidate] : [];
    }),
  );
}

function marginOf({ habit: { times, outOf }, occasions, threshold }: Candidate): number {
  return surprise(times, outOf, expectedTimes(occasions) / outOf) - threshold;
}

function chanceOfFollowing({ round, following }: Occasion): number {
  return following.reduce((sum, gesture) => sum + (round.chances.get(gesture) ?? 0), 0);
}

function expectedTimes(occasions: readonly Occasion[]): number {
  return occasions.reduce((sum, occasion) => sum + chanceOfFollowing(occasion), 0);
}

/** Makes a habit part of what is expected, so that whatever merely follows from it is no longer a surprise. */
function explainAway({ habit: { times, outOf }, occasions }: Candidate): void {
  const expected = expectedTimes(occasions);
  // The half keeps every gesture possible, even after a habit that was never broken.
  const oddsRatio = (times / (outOf - times + 0.5)) * ((outOf - expected) / expected);
  for (const occasion of occasions) {
    const total = 1 + (oddsRatio - 1) * chanceOfFollowing(occasion);
    for (const [gesture, chance] of occasion.round.chances) {
      occasion.round.chances.set(gesture, (chance * (occasion.following.includes(gesture) ? oddsRatio : 1)) / total);
    }
  }
}

/** Minus the logarithm of the chance of `times` or more successes in `outOf` trials; 0 if that is no more than usual. */
function surprise(times: number, outOf: number, chance: number): number {
  if (outOf === 0 || times <= outOf * chance) return 0;
  let logOfExactly = times * Math.log(chance) + (outOf - times) * Math.log(1 - chance);
  for (let count = 1; count <= times; count++) logOfExactly += Math.log((outOf - times + count) / count);
  let tail = 1;
  for (let count = times, term = 1; count < outOf; count++) {
    term *= ((outOf - count) / (count + 1)) * (chance / (1 - chance));
    tail += term;
  }
  return -logOfExactly - Math.log(tail);
}
