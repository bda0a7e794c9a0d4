// Bots that keep many guesses, turn each every way, and follow whichever has been winning.
import {
  type Bot,
  type BotMaker,
  combine,
  frequencyCounter,
  fromTheirSeat,
  type Guesser,
  historyMatcher,
  type Scoring,
  selectors,
} from './predictors.ts';

export const fading =
  (keep: number): Scoring =>
  (score, payoff) =>
    score * keep + payoff;

/** One loss wipes out a guess's record. */
const dropOnLoss: Scoring = (score, payoff) => (payoff < 0 ? 0 : 0.9 * score + (payoff === 0 ? -0.3 : 1));

export function followFirst(guesser: Guesser): Bot {
  return { choose: () => guesser.guesses[0], observe: guesser.observe };
}

/** In the manner of Iocaine Powder: selectors over several horizons, and a selector of selectors. */
export const metaStrategist: BotMaker = (circle) => {
  const guessers = combine(historyMatcher([1, 2, 3, 5, 8, 14]), frequencyCounter(circle, 0.95));
  const horizons = selectors(circle, guessers, [0.5, 0.8, 0.93, 0.99, 1].map(fading));
  return followFirst(selectors(circle, horizons, [fading(0.99)]));
};

/** Drops a guess at its first loss, and also models an opponent who does the same. */
export const dropSwitcher: BotMaker = (circle) => {
  const switcher = (): Guesser => selectors(circle, historyMatcher([1, 2, 4, 7, 12]), [dropOnLoss, fading(0.9)]);
  return followFirst(selectors(circle, combine(switcher(), fromTheirSeat(switcher())), [fading(0.94)]));
};

/** Simulates a counting predictor in the other seat, and changes its rotation within a few rounds. */
export const antiRotator: BotMaker = (circle) => {
  const counters = combine(frequencyCounter(circle, 0.8), frequencyCounter(circle, 1));
  const predictor = fromTheirSeat(selectors(circle, counters, [0.9, 0.98, 0.998].map(fading)));
  return followFirst(selectors(circle, predictor, [fading(0.8)]));
};

/** Throws Rock until it has been found out, and then turns on whoever has learnt to trust that. */
export const baiter: BotMaker = (circle, random) => {
  const hunter = metaStrategist(circle, random);
  let round = 0;
  return {
    choose: () => (round % 100 < 5 ? Math.floor(round / 100) % circle.size : hunter.choose()),
    observe(own, theirs) {
      round++;
      hunter.observe(own, theirs);
    },
  };
};

/** Thompson sampling over the guesses, as in the multi-armed bandits that did well on Kaggle. */
export const bandit: BotMaker = (circle, random) => {
  const source = combine(historyMatcher([1, 3, 8]), frequencyCounter(circle, 0.9));
  const arms = source.guesses.flatMap((_, guess) =>
    Array.from({ length: circle.size }, (_, steps) => ({ guess, steps, wins: 0, losses: 0 })),
  );
  const throwOf = ({ guess, steps }: (typeof arms)[number]): number => circle.turn(source.guesses[guess], steps);
  const draw = ({ wins, losses }: (typeof arms)[number]): number =>
    (wins + 1) / (wins + losses + 2) + (random.fraction() - 0.5) / Math.sqrt(wins + losses + 3);
  return {
    choose() {
      const draws = arms.map(draw);
      return throwOf(arms[draws.indexOf(Math.max(...draws))]);
    },
    observe(own, theirs) {
      for (const arm of arms) {
        const payoff = circle.payoff(throwOf(arm), theirs);
        arm.wins = 0.95 * arm.wins + 1.5 * (1 + payoff);
        arm.losses = 0.95 * arm.losses + 1.5 * (1 - payoff);
      }
      source.observe(own, theirs);
    },
  };
};
