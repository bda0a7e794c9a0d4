import { pick, shuffled } from '../../core/random.ts';
import { type Gesture, score } from '../gestures.ts';
import { type Strategy, turned } from './strategy.ts';

/** Throws what one of the players threw some rounds ago, so many places further on in the list of gestures. */
interface Rule {
  readonly whose: 'mine' | 'theirs';
  readonly roundsBack: number;
  readonly places: number;
  /** What it would have won since the last review. */
  net: number;
}

const ROUNDS_BACK = [1, 2, 3, 4, 5];
const THROWS_BETWEEN_REVIEWS = 20;
const SLIP_RATE = 0.1;

/** Follows one simple rule at a time. At each review it takes up the one that would have done best since the last. */
export const chameleon: Strategy = (gestures, random) => {
  const rules = (['mine', 'theirs'] as const).flatMap((whose) =>
    ROUNDS_BACK.flatMap((roundsBack) => gestures.map((_, places): Rule => ({ whose, roundsBack, places, net: 0 }))),
  );
  let following = pick(random, rules);
  return (mine, theirs) => {
    const throwBy = ({ whose, roundsBack, places }: Rule, round: number): Gesture =>
      turned(gestures, (whose === 'mine' ? mine : theirs)[round - roundsBack] ?? 'rock', places);
    const round = mine.length;
    const last = theirs.at(-1);
    if (last) for (const rule of rules) rule.net += score(throwBy(rule, round - 1), last);
    if (round % THROWS_BETWEEN_REVIEWS === 0) {
      following = shuffled(random, rules).reduce((best, rule) => (rule.net > best.net ? rule : best));
      for (const rule of rules) rule.net = 0;
    }
    return random.fraction() < SLIP_RATE ? pick(random, gestures) : throwBy(following, round);
  };
};
