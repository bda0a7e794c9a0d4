// Bots built on a copy of the mindreader, which anyone can run. They know everything but its random draws.

import type { Random } from '../../src/core/random.ts';
import { GESTURES_OF } from '../../src/rps/gestures.ts';
import { NONE, ordinalOf } from '../../src/rps/opponents/mindreader/circle.ts';
import { Council } from '../../src/rps/opponents/mindreader/council.ts';
import { LATEST } from '../../src/rps/opponents/mindreader/editions.ts';
import { createMindreader } from '../../src/rps/opponents/mindreader/mindreader.ts';
import { SecondGuess } from '../../src/rps/opponents/mindreader/second-guess.ts';
import { indexOfMax } from '../../src/rps/opponents/mindreader/vectors.ts';
import { type Bot, type BotMaker, selectors } from './predictors.ts';
import { fading, followFirst } from './switchers.ts';

export const mindreader: BotMaker = (circle, random) => {
  const opponent = createMindreader(circle.size === GESTURES_OF.extra.length ? 'extra' : 'regular', random, [], LATEST);
  return {
    choose: () => ordinalOf(opponent.choose()),
    observe: (own, theirs) => opponent.observe(circle.gestureAt(own), circle.gestureAt(theirs)),
  };
};

/** A mindreader whose every throw is turned. */
export const turned =
  (steps: number): BotMaker =>
  (circle, random) => {
    const copy = mindreader(circle, random);
    return { choose: () => circle.turn(copy.choose(), steps), observe: copy.observe };
  };

/** For a council that settles close calls by their merits alone, which is the best guess at one that doesn't. */
const NO_JITTER: Random = { below: () => 0, fraction: () => 0 };

/**
 * Runs the mindreader's council and second guess in the other seat, on the real one's throws, and so foresees both of
 * the guard's plans. It can't know the stakes, so it beats whichever plan has lately been thrown.
 */
export const shadow: BotMaker = (circle): Bot => {
  const council = new Council(circle, NO_JITTER, LATEST);
  const secondGuess = new SecondGuess(circle);
  const fits = new Float64Array(2);
  let plans = [NONE, NONE];
  return {
    choose: () => circle.turn(Math.max(0, plans[indexOfMax(fits)]), circle.size - 1),
    observe(own, theirs) {
      for (const [index, planned] of plans.entries()) fits[index] = 0.7 * fits[index] + Number(planned === theirs);
      if (council.advice !== NONE) secondGuess.observe(council.advice, theirs, own);
      council.observe(theirs, own);
      plans = [council.advice, secondGuess.amend(council.advice)];
    },
  };
};

/** A shadow that changes its rotation as soon as another does better. */
export const switchingShadow: BotMaker = (circle, random) => {
  const copy = shadow(circle, random);
  const guesses = [copy.choose()];
  const observe = (own: number, theirs: number): void => {
    copy.observe(own, theirs);
    guesses[0] = copy.choose();
  };
  return followFirst(selectors(circle, { guesses, observe }, [fading(0.9)]));
};
