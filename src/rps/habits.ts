import type { Mode } from './gestures.ts';
import { type Evidence, evidenceIn, type Leaning } from './habit-evidence.ts';
import { type Pattern, patternFamilies } from './habit-patterns.ts';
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

interface Candidate {
  readonly pattern: Pattern;
  /** The surprise that it takes to be believed. */
  readonly threshold: number;
}

/** "How it read you": the player's strongest habits, each telling something that the ones before it don't. */
export function readHabits(matches: PastMatches, mode: Mode): Reading {
  const rounds = matches.reduce((sum, match) => sum + match.length, 0);
  if (rounds < ROUNDS_NEEDED) return { kind: 'too-little', rounds, roundsNeeded: ROUNDS_NEEDED };

  const inRandomPlay = evidenceIn(matches, mode, []);
  const habits: Habit[] = [];
  const leanings: Leaning[] = [];
  let candidates = candidatesOf(mode);
  while (habits.length < MOST_HABITS) {
    const evidenceFor = leanings.length === 0 ? inRandomPlay : evidenceIn(matches, mode, leanings);
    const [strongest, ...others] = candidates
      .map((candidate) => ({ candidate, margin: surprise(evidenceFor(candidate.pattern)) - candidate.threshold }))
      .filter(({ margin }) => margin > 0)
      .sort((a, b) => b.margin - a.margin)
      .map(({ candidate }) => candidate);
    if (!strongest) break;
    const { pattern } = strongest;
    const { times, outOf, expected } = inRandomPlay(pattern);
    habits.push({ ...pattern, times, outOf, byChance: Math.round(expected) });
    // It becomes part of what is expected, so that whatever merely follows from it is no longer a surprise.
    leanings.push({ pattern, oddsRatio: oddsRatioOf(evidenceFor(pattern)) });
    candidates = others;
  }
  return habits.length > 0 ? { kind: 'habits', rounds, habits } : { kind: 'no-habits', rounds };
}

function candidatesOf(mode: Mode): Candidate[] {
  const families = patternFamilies(mode);
  return families.flatMap((family) => {
    const threshold = Math.log((families.length * family.length) / FALSE_ALARM_BOUND);
    return family.map((pattern) => ({ pattern, threshold }));
  });
}

function oddsRatioOf({ times, outOf, expected }: Evidence): number {
  // The half keeps every gesture possible, even after a habit that was never broken.
  return (times / (outOf - times + 0.5)) * ((outOf - expected) / expected);
}

/** Minus the logarithm of the chance of `times` or more successes in `outOf` trials; 0 if that is no more than usual. */
function surprise({ times, outOf, expected }: Evidence): number {
  if (times <= expected) return 0;
  const chance = expected / outOf;
  let logOfExactly = times * Math.log(chance) + (outOf - times) * Math.log(1 - chance);
  for (let count = 1; count <= times; count++) logOfExactly += Math.log((outOf - times + count) / count);
  let tail = 1;
  for (let count = times, term = 1; count < outOf; count++) {
    term *= ((outOf - count) / (count + 1)) * (chance / (1 - chance));
    tail += term;
  }
  return -logOfExactly - Math.log(tail);
}
