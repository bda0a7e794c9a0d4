import type { Random } from '../../../core/random.ts';
import { type Circle, NONE } from './circle.ts';
import { Clues } from './clues.ts';
import { Forecast, type Prior, weightsFrom } from './forecast.ts';
import { addScaled, indexOfMax, TRACE } from './vectors.ts';
import { Vote, Voters } from './vote.ts';

/** Each vote has its own span of memory: this is what is left of its scores after a round. */
const KEEPS = { direct: [0.75, 0.97, 0.998], mirrored: [0.8, 0.95], second: [0.9, 0.98] };

/** An adviser's say grows exponentially with its net wins, both the recent and the lasting. */
const RECENT = { keep: 0.98, weight: 0.07 };
const LASTING = { keep: 0.998, weight: 0.06 };
/** The other player is taken for a person until the other advisers have won this many rounds more. */
const PERSON_HEAD_START = 40;
/** A throw's backing is raised at random by up to this part, so that close calls can't be foreseen or replayed. */
const JITTER = 0.3;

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
  /** Knows nothing, and learns this one opponent. */
  readonly #learner: Forecast;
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

  constructor(circle: Circle, random: Random, prior: Prior) {
    const clues = new Clues(circle);
    const votes = (voters: Voters, keeps: number[]): Vote[] => keeps.map((keep) => new Vote(circle, voters, keep));
    this.#circle = circle;
    this.#random = random;
    this.#clues = clues;
    this.#person = new Forecast(circle, clues, weightsFrom(prior, circle, clues));
    this.#learner = new Forecast(circle, clues, weightsFrom({}, circle, clues));
    this.#clueVoters = new Voters(circle, clues.steadyPointers);
    this.#directVotes = votes(this.#clueVoters, KEEPS.direct);
    this.#mirroredVotes = votes(this.#clueVoters, KEEPS.mirrored);

    const heard = [this.#person, this.#learner, ...this.#directVotes, ...this.#mirroredVotes];
    this.#opinions = new Int8Array(heard.length + KEEPS.second.length).fill(NONE);
    this.#opinionVoters = new Voters(circle, this.#opinions.subarray(0, heard.length));
    this.#secondVotes = votes(this.#opinionVoters, KEEPS.second);

    const everyone = [...heard, ...this.#secondVotes];
    this.#seats = [this.#person, this.#learner, ...this.#directVotes, ...this.#secondVotes].map((adviser) => ({
      shares: adviser.shares,
      opinion: everyone.indexOf(adviser),
      recent: 0,
      lasting: adviser === this.#person ? PERSON_HEAD_START : 0,
    }));
    this.#backing = new Float64Array(circle.size);
  }

  observe(own: number, theirs: number): void {
    this.#scoreSeats(theirs);
    this.#learner.learn(theirs, learningRate(++this.#rounds));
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
    this.#clueVoters.advance();
    for (const vote of this.#directVotes) opinions[next++] = vote.advance(theirs);
    for (const vote of this.#mirroredVotes) opinions[next++] = vote.advance(own);
    this.#opinionVoters.advance();
    for (const vote of this.#secondVotes) opinions[next++] = vote.advance(theirs);
  }

  #decide(): number {
    const backing = this.#backing.fill(0);
    for (const { shares, recent, lasting } of this.#seats) {
      addScaled(backing, shares, Math.exp(RECENT.weight * recent + LASTING.weight * lasting));
    }
    for (let own = 0; own < backing.length; own++) {
      backing[own] = (backing[own] ?? 0) * (1 + JITTER * this.#random.fraction());
    }
    return indexOfMax(backing);
  }
}
