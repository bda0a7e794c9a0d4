// Rounds are counted by situation, and a pattern is judged on the counts. There are only so many situations, so the
// memory that this takes doesn't grow with the match.
import { GESTURES, GESTURES_OF, type Gesture, type Mode } from './gestures.ts';
import { gesturesFollowing, type Pattern, reachOf, situationAt } from './habit-patterns.ts';
import type { PastMatches, Throws } from './opponents/opponent.ts';

export interface Evidence {
  /** The player followed the pattern this many times… */
  readonly times: number;
  /** …out of this many chances to. */
  readonly outOf: number;
  readonly expected: number;
}

/** A habit that is already known: it multiplies the odds of the gestures that follow it. */
export interface Leaning {
  readonly pattern: Pattern;
  readonly oddsRatio: number;
}

type PerGesture = Record<Gesture, number>;

const EVEN_ODDS: PerGesture = { rock: 1, paper: 1, scissors: 1, lizard: 1, spock: 1 };

/** All the rounds of one situation. */
interface Count {
  /** Where the first of them is, which stands for the rest. */
  readonly match: readonly Throws[];
  readonly index: number;
  readonly thrown: PerGesture;
  readonly expected: PerGesture;
}

/** Weighs any pattern against a player who has these leanings, and otherwise throws at random. */
export function evidenceIn(
  matches: PastMatches,
  mode: Mode,
  leanings: readonly Leaning[],
): (pattern: Pattern) => Evidence {
  const countsByReach = new Map<number, Count[]>();
  return (pattern) => {
    const reach = reachOf(pattern);
    const counts = countsByReach.get(reach) ?? countSituations(matches, mode, leanings, reach);
    countsByReach.set(reach, counts);

    const evidence = { times: 0, outOf: 0, expected: 0 };
    for (const { match, index, thrown, expected } of counts) {
      const following = gesturesFollowing(pattern, match, index, mode);
      if (following.length === 0) continue;
      evidence.times += totalOf(thrown, following);
      evidence.outOf += totalOf(thrown, GESTURES);
      evidence.expected += totalOf(expected, following);
    }
    return evidence;
  };
}

function countSituations(matches: PastMatches, mode: Mode, leanings: readonly Leaning[], reach: number): Count[] {
  const counts = new Map<number, Count>();
  for (const match of matches) {
    for (const [index, { player }] of match.entries()) {
      const situation = situationAt(match, index, reach);
      const count = counts.get(situation) ?? { match, index, thrown: noneOfEach(), expected: noneOfEach() };
      counts.set(situation, count);
      count.thrown[player]++;
      const odds = oddsAt(match, index, mode, leanings);
      const total = totalOf(odds, GESTURES_OF[mode]);
      for (const gesture of GESTURES_OF[mode]) count.expected[gesture] += odds[gesture] / total;
    }
  }
  return [...counts.values()];
}

function oddsAt(match: readonly Throws[], index: number, mode: Mode, leanings: readonly Leaning[]): PerGesture {
  const odds = { ...EVEN_ODDS };
  for (const { pattern, oddsRatio } of leanings) {
    for (const gesture of gesturesFollowing(pattern, match, index, mode)) odds[gesture] *= oddsRatio;
  }
  return odds;
}

function noneOfEach(): PerGesture {
  return { rock: 0, paper: 0, scissors: 0, lizard: 0, spock: 0 };
}

function totalOf(values: PerGesture, gestures: readonly Gesture[]): number {
  return gestures.reduce((sum, gesture) => sum + values[gesture], 0);
}
