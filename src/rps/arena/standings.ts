import { sum } from '../../core/sum.ts';
import { compareMarks, type Mark, markOf } from '../ladder/marking.ts';
import type { Fault } from './bout.ts';
import { LADDER, type MatchResult, type RANKINGS, type Tournament } from './tournament.ts';

/** Net wins per 1,000 throws. The standard error is null where a single match can't give one. */
export interface Estimate {
  readonly mean: number;
  readonly error: number | null;
}

export const MEASURES = ['return', 'exploitability', 'aggregate'] as const;
type Measures = Readonly<Record<(typeof MEASURES)[number], Estimate>>;

export type Ranking = (typeof RANKINGS)[number] | 'rungs';

interface Standing extends Measures {
  readonly rank: number;
  readonly name: string;
  readonly forfeits: number;
  /** Only against the ladder. */
  readonly mark: Mark | null;
  /** Its score against each of the population, in order; null against itself. */
  readonly scores: readonly (Estimate | null)[];
}

export interface Forfeit {
  readonly bot: string;
  readonly opponent: string;
  readonly match: number;
  /** The throw that it failed to make, from 1. */
  readonly throw: number;
  readonly fault: Fault;
}

export interface Standings {
  readonly rankBy: Ranking;
  /** Best first. */
  readonly bots: readonly Standing[];
  readonly population: readonly string[];
  readonly forfeits: readonly Forfeit[];
}

/** How a bot and one opponent did against each other. */
interface Meeting {
  readonly own: Estimate;
  readonly theirs: Estimate;
}

type Unranked = Omit<Standing, 'rank' | 'scores'>;

/** Scores that differ by less are equal but for the order in which they were added up. */
const ROUNDING = 1e-9;
const SCORED_THROWS = 1000;
const EVEN: Estimate = { mean: 0, error: 0 };

/** Return, exploitability and aggregate, as Lanctot et al. (2023) define them. Results come in the schedule's order. */
export function standingsOf(
  { entrants, against, settings }: Tournament,
  results: readonly MatchResult[],
  asked?: Ranking,
): Standings {
  const sourcesOf = (bots: Tournament['against']): string => JSON.stringify(bots?.map(({ source }) => source));
  const isLadder = sourcesOf(against) === sourcesOf(LADDER);
  const rankBy = asked ?? (isLadder ? 'rungs' : 'aggregate');
  const compare = (a: Unranked, b: Unranked): number => {
    if (rankBy !== 'rungs') return b[rankBy].mean - a[rankBy].mean;
    return a.mark && b.mark ? compareMarks(a.mark, b.mark) : 0;
  };
  const meetings = meetingsOf(results, settings.throws);
  const meetingOf = (name: string, opponent: string): Meeting | null => {
    const meeting = meetings.get(JSON.stringify([name, opponent]));
    const reversed = meetings.get(JSON.stringify([opponent, name]));
    return meeting ?? (reversed ? { own: reversed.theirs, theirs: reversed.own } : null);
  };
  const forfeitsOf = (name: string): number =>
    results.filter(
      ({ names, faults }) => (names[0] === name && faults[0]) || (!against && names[1] === name && faults[1]),
    ).length;

  const ranked = entrants
    .map(({ name }) => {
      // In a round robin a bot belongs to its own population, and scores nothing against itself by symmetry.
      const row = (against ?? entrants).map(
        (opponent) => meetingOf(name, opponent.name) ?? { own: EVEN, theirs: EVEN },
      );
      const mark = isLadder
        ? markOf(
            row.map(({ own }) => own),
            settings.throws,
          )
        : null;
      return { name, ...measure(row), forfeits: forfeitsOf(name), mark };
    })
    .sort(compare);
  const population = (against ?? ranked).map(({ name }) => name);
  const bots = ranked.map((bot) => ({
    ...bot,
    rank: 1 + ranked.findIndex((other) => Math.abs(compare(other, bot)) < ROUNDING),
    scores: population.map((opponent) => meetingOf(bot.name, opponent)?.own ?? null),
  }));
  return { rankBy, bots, population, forfeits: results.flatMap(forfeitsIn) };
}

function meetingsOf(results: readonly MatchResult[], throws: number): Map<string, Meeting> {
  const scores = new Map<string, { own: number[]; theirs: number[] }>();
  for (const { names, nets } of results) {
    const key = JSON.stringify(names);
    const pair = scores.get(key) ?? { own: [], theirs: [] };
    scores.set(key, pair);
    pair.own.push((nets[0] * SCORED_THROWS) / throws);
    pair.theirs.push((nets[1] * SCORED_THROWS) / throws);
  }
  return new Map([...scores].map(([key, { own, theirs }]) => [key, { own: estimate(own), theirs: estimate(theirs) }]));
}

function measure(row: readonly Meeting[]): Measures {
  const worst = row.reduce((a, b) => (b.theirs.mean > a.theirs.mean ? b : a));
  const mean = sum(row.map(({ own }) => own.mean)) / row.length;
  const errorWith = (weightOfWorst: number): number | null => {
    if (row.some(({ own }) => own.error === null)) return null;
    const weightOf = (meeting: Meeting): number => 1 / row.length + (meeting === worst ? weightOfWorst : 0);
    return Math.sqrt(sum(row.map((meeting) => (weightOf(meeting) * (meeting.own.error ?? 0)) ** 2)));
  };
  return {
    return: { mean, error: errorWith(0) },
    exploitability: worst.theirs,
    // The worst opponent's matches count twice: in the return, and as the exploitability.
    aggregate: { mean: mean - worst.theirs.mean, error: errorWith(1) },
  };
}

export function estimate(samples: readonly number[]): Estimate {
  const count = samples.length;
  const mean = sum(samples) / count;
  if (count < 2) return { mean, error: null };
  return { mean, error: Math.sqrt(sum(samples.map((sample) => (sample - mean) ** 2)) / (count - 1) / count) };
}

function forfeitsIn({ names: [first, second], faults, match, throwsPlayed }: MatchResult): Forfeit[] {
  const sides = [
    { bot: first, opponent: second, fault: faults[0] },
    { bot: second, opponent: first, fault: faults[1] },
  ];
  return sides.flatMap(({ fault, ...side }) => (fault ? [{ ...side, match, throw: throwsPlayed + 1, fault }] : []));
}
