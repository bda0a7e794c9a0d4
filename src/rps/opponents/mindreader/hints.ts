import { type Circle, NONE } from './circle.ts';
import { type History, MEMORY, type View } from './history.ts';
import { Precedents } from './precedents.ts';

/** A group of clues that each name a gesture, or NONE, and say no more. */
export interface Hints {
  readonly names: readonly string[];
  /** Takes in the history's newest round, and writes a gesture for each name, starting at `first`. */
  advance(pointers: Int8Array, first: number): void;
}

const ECHO_DISTANCES = [1, 2, 3, 4, 5, 6];

/** How far back to look for a precedent, and how long a one is good enough. */
const SEARCHES = [
  { reach: 20, longEnough: MEMORY },
  { reach: 100, longEnough: MEMORY },
  { reach: MEMORY, longEnough: MEMORY },
  { reach: MEMORY, longEnough: 1 },
  { reach: MEMORY, longEnough: 2 },
  { reach: MEMORY, longEnough: 3 },
];

/** Hints that have something to say in every round. */
export function createHints(circle: Circle, history: History): Hints[] {
  return [echoes(circle, history), ...(['theirs', 'own', 'both'] as const).map((view) => sequels(history, view))];
}

/** Hints that each speak after one kind of round only. */
export function createReflexes(history: History): Hints[] {
  return (['result', 'theirMove', 'ownMove'] as const).map((view) => reflexes(history, view));
}

/** What each player threw a few rounds ago, and where the step that they took then would lead now. */
function echoes(circle: Circle, { views: { theirs, own, theirStep } }: History): Hints {
  return {
    names: ECHO_DISTANCES.flatMap((distance) => ['theirs', 'own', 'step'].map((what) => `${what} ${distance} back`)),
    advance(pointers, first) {
      let clue = first;
      for (const distance of ECHO_DISTANCES) {
        const step = theirStep.back(distance);
        pointers[clue++] = theirs.back(distance);
        pointers[clue++] = own.back(distance);
        pointers[clue++] = step === NONE ? NONE : circle.turn(theirs.back(1), step);
      }
    },
  };
}

/** Their last throw, as a separate clue for each way that the last round can have gone. */
function reflexes({ views }: History, view: View): Hints {
  const series = views[view];
  return {
    names: Array.from({ length: series.range }, (_, value) => `theirs if ${view} ${value}`),
    advance(pointers, first) {
      for (let value = 0; value < series.range; value++) {
        pointers[first + value] = value === series.back(1) ? views.theirs.back(1) : NONE;
      }
    },
  };
}

/** What each player threw next, the last time that the match went as it is going now. */
function sequels({ views }: History, view: View): Hints {
  const precedents = new Precedents(views[view]);
  return {
    names: SEARCHES.flatMap(({ reach, longEnough }) =>
      ['theirs', 'own'].map((whose) => `${whose} after like ${longEnough} ${view} within ${reach}`),
    ),
    advance(pointers, first) {
      precedents.advance();
      let clue = first;
      for (const { reach, longEnough } of SEARCHES) {
        const distance = precedents.find(reach, longEnough);
        pointers[clue++] = distance === 0 ? NONE : views.theirs.back(distance);
        pointers[clue++] = distance === 0 ? NONE : views.own.back(distance);
      }
    },
  };
}
