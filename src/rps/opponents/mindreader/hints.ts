import { type Circle, NONE } from './circle.ts';
import type { History, View } from './history.ts';
import { Precedents } from './precedents.ts';

/** A group of clues that each name a gesture, or NONE, and say no more. */
export interface Hints {
  readonly names: readonly string[];
  /** Takes in the history's newest round, and writes a gesture for each name, starting at `first`. */
  advance(pointers: Int8Array, first: number): void;
}

export interface HintPlan {
  /** How many of the latest rounds are echoed. */
  readonly echoes: number;
  readonly searches: readonly Search[];
  readonly reflexes: readonly View[];
}

/** Where to look for a precedent, how far back, and how long a one is good enough. */
interface Search {
  readonly view: View;
  readonly reach: number;
  readonly longEnough: number;
}

/** Hints that have something to say in every round. */
export function createHints(circle: Circle, history: History, plan: HintPlan): Hints[] {
  const views = new Set(plan.searches.map(({ view }) => view));
  return [echoes(circle, history, plan.echoes), ...[...views].map((view) => sequels(history, view, plan))];
}

/** Hints that each speak after one kind of round only. */
export function createReflexes(history: History, plan: HintPlan): Hints[] {
  return plan.reflexes.map((view) => reflexes(history, view));
}

/** What each player threw a few rounds ago, and where the step that they took then would lead now. */
function echoes(circle: Circle, { views: { theirs, own, theirStep } }: History, count: number): Hints {
  const distances = Array.from({ length: count }, (_, index) => index + 1);
  return {
    names: distances.flatMap((distance) => ['theirs', 'own', 'step'].map((what) => `${what} ${distance} back`)),
    advance(pointers, first) {
      let clue = first;
      for (const distance of distances) {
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
    names: Array.from({ length: series.range }, (_, value) => `theirs if ${view} ${value}/${series.range}`),
    advance(pointers, first) {
      const before = series.back(2);
      const now = series.back(1);
      if (before !== NONE) pointers[first + before] = NONE;
      if (now !== NONE) pointers[first + now] = views.theirs.back(1);
    },
  };
}

/** What each player threw next, the last time that the match went as it is going now. */
function sequels({ views }: History, view: View, plan: HintPlan): Hints {
  const searches = plan.searches.filter((search) => search.view === view);
  const precedents = new Precedents(views[view]);
  return {
    names: searches.flatMap(({ reach, longEnough }) =>
      ['theirs', 'own'].map((whose) => `${whose} after like ${longEnough} ${view} within ${reach}`),
    ),
    advance(pointers, first) {
      precedents.advance();
      let clue = first;
      for (const { reach, longEnough } of searches) {
        const distance = precedents.find(reach, longEnough);
        pointers[clue++] = distance === 0 ? NONE : views.theirs.back(distance);
        pointers[clue++] = distance === 0 ? NONE : views.own.back(distance);
      }
    },
  };
}
