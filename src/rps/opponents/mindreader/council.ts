import type { Random } from '../../../core/random.ts';
import { type Circle, NONE } from './circle.ts';
import { Clues } from './clues.ts';
import type { Edition } from './editions.ts';
import { Forecast, weightsFrom } from './forecast.ts';
import { Tracker } from './tracker.ts';
import { addScaled, cleared, indexOfMax, TRACE } from './vectors.ts';
import { Vote, Voters } from './vote.ts';

/** An adviser's say grows exponentially with its net wins, both the recent and the lasting. */
const RECENT = { keep: 0.98, weight: 0.07 };
const LASTING = { keep: 0.998, weight: 0.06 };
/** A throw's backing is raised at random by up to this part, so that close calls can't be foreseen or replayed. */
const JITTER = 0.3;
/** People open differently from how they go on. The difference fades evenly over this many rounds. */
export const OPENING_ROUNDS = 30;

/** Quick at first, and then steady. */
function learningRate(rounds: number): number {
  return 0.02 + 8 / (100 + rounds);
}

interface Seat {
  readonly shares: Float64Array;
  /** Where its advice is among the opinions. */
  readonly opinion: number;
  recent: number;
  lasting: number;
}

/** Several ways of reading the clues, each heeded as far as it has been right. */
export class Council {
  /** What to throw next; NONE before the first round. */
  advice = NONE;
  readonly #circle: Circle;
  readonly #random: Random;
  readonly #clues: Clues;
  /** Knows how people play, and keeps to that. */
  readonly #person: Forecast;
  /** The part of its weights that fades. */
  readonly #opening: Float64Array;
  /** Knows nothing, and learns this one opponent. */
  readonly #learner: Forecast;
  readonly #tracker: Tracker | undefined;
  readonly #clueVoters: Voters;
  readonly #directVotes: readonly Vote[];
  /** What an opponent who reads us as we read them would throw. They have no seat, but the second votes hear them. */
  readonly #mirroredVotes: readonly Vote[];
  /** Everyone's advice, in the order of these fields. */
  readonly #opinions: Int8Array;
  readonly #opinionVoters: Voters;
  /** Votes on the others' advice, which notice when that is being foreseen. */
  readonly #secondVotes: readonly Vote[];
  readonly #seats: readonly Seat[];
  readonly #backing: Float64Array;
  #rounds = 0;

  constructor(circle: Circle, random: Random, edition: Edition) {
    const clues = new Clues(circle, edition);
    const votes = (voters: Voters, keeps: readonly number[]): Vote[] =>
      keeps.map((keep) => new Vote(circle, voters, keep));
    this.#circle = circle;
    this.#random = random;
    this.#clues = clues;
    this.#person = new Forecast(circle, clues, edition.firmness.person, edition.prior);
    this.#opening = weightsFrom(edition.opening, circle, clues);
    addScaled(this.#person.weights, this.#opening, 1);
    this.#learner = new Forecast(circle, clues, edition.firmness.learner);
    this.#tracker = edition.tracked && new Tracker(circle, clues, edition.tracked);
    this.#clueVoters = new Voters(circle, clues.pointers.subarray(0, clues.steadyCount));
    this.#directVotes = votes(this.#clueVoters, edition.keeps.direct);
    this.#mirroredVotes = votes(this.#clueVoters, edition.keeps.mirrored);

    const seated = [this.#person, this.#learner, ...(this.#tracker ? [this.#tracker] : []), ...this.#directVotes];
    const heard = [...seated, ...this.#mirroredVotes];
    this.#opinions = new Int8Array(heard.length + edition.keeps.second.length).fill(NONE);
    this.#opinionVoters = new Voters(circle, this.#opinions.subarray(0, heard.length));
    this.#secondVotes = votes(this.#opinionVoters, edition.keeps.second);

    const headStarts = new Map<unknown, number>([
      [this.#person, edition.headStarts.person],
      [this.#tracker, edition.headStarts.tracker],
    ]);
    const everyone = [...heard, ...this.#secondVotes];
    this.#seats = [...seated, ...this.#secondVotes].map((adviser) => ({
      shares: adviser.shares,
      opinion: everyone.indexOf(adviser),
      recent: 0,
      lasting: headStarts.get(adviser) ?? 0,
    }));
    this.#backing = new Float64Array(circle.size);
  }

  observe(own: number, theirs: number): void {
    this.#scoreSeats(theirs);
    this.#learner.learn(theirs, learningRate(++this.#rounds));
    if (this.#rounds <= OPENING_ROUNDS) addScaled(this.#person.weights, this.#opening, -1 / OPENING_ROUNDS);
    this.#clues.observe(own, theirs);
    this.#gatherOpinions(own, theirs);
    this.advice = this.#decide();
  }

  #scoreSeats(theirs: number): void {
    for (const seat of this.#seats) {
      const advice = this.#opinions[seat.opinion] ?? NONE;
      const payoff = advice === NONE ? 0 : this.#circle.payoff(advice, theirs);
      seat.recent = seat.recent * RECENT.keep + payoff + TRACE;
      seat.lasting = seat.lasting * LASTING.keep + payoff + TRACE;
    }
  }

  #gatherOpinions(own: number, theirs: number): void {
    const opinions = this.#opinions;
    let next = 0;
    opinions[next++] = this.#person.advise();
    opinions[next++] = this.#learner.advise();
    if (this.#tracker) opinions[next++] = this.#tracker.advance(own, theirs);
    this.#clueVoters.advance();
    for (const vote of this.#directVotes) opinions[next++] = vote.advance(theirs);
    for (const vote of this.#mirroredVotes) opinions[next++] = vote.advance(own);
    this.#opinionVoters.advance();
    for (const vote of this.#secondVotes) opinions[next++] = vote.advance(theirs);
  }

  #decide(): number {
    const backing = cleared(this.#backing);
    for (const { shares, recent, lasting } of this.#seats) {
      addScaled(backing, shares, Math.exp(RECENT.weight * recent + LASTING.weight * lasting));
    }
    for (let own = 0; own < backing.length; own++) {
      backing[own] = (backing[own] ?? 0) * (1 + JITTER * this.#random.fraction());
    }
    return indexOfMax(backing);
  }
}
