// Bots built on a copy of the mindreader, which anyone can run. They know everything but its random draws.
import { GESTURES_OF } from '../../src/rps/gestures.ts';
import { ordinalOf } from '../../src/rps/opponents/mindreader/circle.ts';
import { createMindreader } from '../../src/rps/opponents/mindreader/mindreader.ts';
import { type Bot, type BotMaker, selectors } from './predictors.ts';
import { fading, followFirst } from './switchers.ts';

export const mindreader: BotMaker = (circle, random) => {
  const opponent = createMindreader(circle.size === GESTURES_OF.extra.length ? 'extra' : 'regular', random, []);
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

/** Runs a mindreader in the other seat, and beats what that would throw. */
export const shadow: BotMaker = (circle, random): Bot => {
  const copy = mindreader(circle, random);
  return {
    choose: () => circle.turn(copy.choose(), circle.size - 1),
    observe: (own, theirs) => copy.observe(theirs, own),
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
