// The parts that the counter-bots share. They use none of the mindreader's own clues, and work in ordinals.
import type { Random } from '../../src/core/random.ts';
import type { Circle } from '../../src/rps/opponents/mindreader/circle.ts';
import { indexOfMax } from '../../src/rps/opponents/mindreader/vectors.ts';

export interface Bot {
  choose(): number;
  observe(own: number, theirs: number): void;
}

export type BotMaker = (circle: Circle, random: Random) => Bot;

/** Several guesses at a gesture, to be turned and chosen among. */
export interface Guesser {
  readonly guesses: number[];
  observe(own: number, theirs: number): void;
}

/** Keys for the last rounds as their throws, our throws and both, at each of the depths. */
export function contextKeeper(depths: readonly number[]): (own: number, theirs: number) => string[] {
  const longest = Math.max(...depths);
  let texts = ['', '', ''];
  return (own, theirs) => {
    const symbols = [theirs, own, 5 * own + theirs].map((symbol) => symbol.toString(36));
    texts = texts.map((text, view) => (symbols[view] + text).slice(0, longest));
    return texts.flatMap((text, view) => depths.map((depth) => `${view}${text.slice(0, depth)}`));
  };
}

/** What each player threw after the latest longest match of the history, with several limits on the length. */
export function historyMatcher(depths: readonly number[]): Guesser {
  const contextsAfter = contextKeeper(depths);
  const followers = new Map<string, number[]>();
  const guesses = new Array(depths.length * 6).fill(0);
  let contexts: string[] = [];
  return {
    guesses,
    observe(own, theirs) {
      for (const context of contexts) followers.set(context, [theirs, own]);
      contexts = contextsAfter(own, theirs);
      let found = [theirs, own];
      for (const [index, context] of contexts.entries()) {
        found = followers.get(context) ?? (index % depths.length === 0 ? [theirs, own] : found);
        [guesses[2 * index], guesses[2 * index + 1]] = found;
      }
    },
  };
}

/** The best answer to each player's fading counts, in short contexts. */
export function frequencyCounter(circle: Circle, keep: number): Guesser {
  const contextsAfter = contextKeeper([0, 1, 2]);
  const tables = new Map<string, Float64Array[]>();
  const guesses = new Array(18).fill(0);
  let rows: Float64Array[] = [];
  return {
    guesses,
    observe(own, theirs) {
      for (const [index, row] of rows.entries()) {
        for (const gesture of row.keys()) row[gesture] *= keep;
        row[index % 2 === 0 ? theirs : own] += 1;
      }
      rows = contextsAfter(own, theirs).flatMap((context) => {
        const pair = tables.get(context) ?? [new Float64Array(circle.size), new Float64Array(circle.size)];
        tables.set(context, pair);
        return pair;
      });
      for (const [index, row] of rows.entries()) guesses[index] = circle.bestAnswer(row);
    },
  };
}

export function combine(...guessers: Guesser[]): Guesser {
  const guesses = guessers.flatMap((guesser) => guesser.guesses);
  return {
    guesses,
    observe(own, theirs) {
      let index = 0;
      for (const guesser of guessers) {
        guesser.observe(own, theirs);
        for (const guess of guesser.guesses) guesses[index++] = guess;
      }
    },
  };
}

/** How a score takes in a round's payoff. */
export type Scoring = (score: number, payoff: number) => number;

/** For each way of scoring, the throw of whichever guess, turned by whichever amount, has scored best. */
export function selectors(circle: Circle, source: Guesser, scorings: readonly Scoring[]): Guesser {
  const { size } = circle;
  const boards = scorings.map(() => new Float64Array(source.guesses.length * size));
  const throwOf = (entry: number): number => circle.turn(source.guesses[Math.floor(entry / size)], entry % size);
  const guesses = scorings.map(() => 0);
  return {
    guesses,
    observe(own, theirs) {
      for (let entry = 0; entry < source.guesses.length * size; entry++) {
        const payoff = circle.payoff(throwOf(entry), theirs);
        for (let index = 0; index < boards.length; index++) {
          boards[index][entry] = scorings[index](boards[index][entry], payoff);
        }
      }
      source.observe(own, theirs);
      for (const [index, board] of boards.entries()) guesses[index] = throwOf(indexOfMax(board));
    },
  };
}

/** The same guesser sitting in the other seat: what they would throw if they thought as it does. */
export function fromTheirSeat(guesser: Guesser): Guesser {
  return { guesses: guesser.guesses, observe: (own, theirs) => guesser.observe(theirs, own) };
}

export function sample(random: Random, weights: Float64Array): number {
  let left = random.fraction() * weights.reduce((sum, weight) => sum + weight);
  for (const [index, weight] of weights.entries()) {
    left -= weight;
    if (left < 0) return index;
  }
  return random.below(weights.length);
}
