// The ladder's sparring opponents. docs/ladder.md teaches the idea that beats each, and marks depend on their throws.
import { pick, type Random, seededRandom, shuffled } from '../../core/random.ts';
import { GESTURES_OF, type Gesture, type Mode, score } from '../gestures.ts';
import type { Opponent } from '../opponents/opponent.ts';
import { chameleon } from './chameleon.ts';
import type { RungName } from './names.ts';
import { beaterOf, lastRoundOf, type Strategy, turned } from './strategy.ts';
import { composeTune } from './tune.ts';

/** How often a favourite is thrown on purpose. The other throws are random, and may be the favourite too. */
const FONDNESS = 0.6;
const WEATHER = { shortest: 30, spread: 20 };

const statue: Strategy = () => () => 'rock';

/** Goes backwards, so that the cycle which beats it doesn't also beat the parrot. */
const carousel: Strategy = (gestures) => (mine) => turned(gestures, 'rock', -mine.length);

const parrot: Strategy = () => (_mine, theirs) => theirs.at(-1) ?? 'rock';

const gambler: Strategy = (gestures, random) => {
  const favourite = pick(random, gestures);
  return () => leaningTo(favourite, gestures, random);
};

const weathervane: Strategy = (gestures, random) => {
  let favourite = pick(random, gestures);
  let changesAt = 0;
  return (mine) => {
    if (mine.length >= changesAt) {
      // Each has its turn, so a count of the whole match tells nothing.
      favourite = turned(gestures, favourite, -1);
      changesAt = mine.length + WEATHER.shortest + random.below(WEATHER.spread);
    }
    return leaningTo(favourite, gestures, random);
  };
};

const sulker: Strategy = (gestures, random) => (mine, theirs) => {
  const [own, other] = [mine.at(-1), theirs.at(-1)];
  if (!own || !other) return pick(random, gestures);
  if (own === other) return turned(gestures, own, -1);
  // A fixed answer to a loss would let a blind cycle win every round.
  return score(own, other) > 0 ? own : turned(gestures, own, 1 + random.below(gestures.length - 1));
};

const clerk: Strategy = (gestures, random) => {
  const rulebook = new Map<string, Gesture>();
  for (const other of gestures) {
    const answers = shuffled(random, gestures);
    for (const [index, own] of gestures.entries()) rulebook.set(lastRoundOf([own], [other]), answers[index] ?? own);
  }
  // Without slips a match would soon go round one short loop, whoever that happened to suit.
  return (mine, theirs) => leaningTo(rulebook.get(lastRoundOf(mine, theirs)) ?? 'rock', gestures, random, 0.8);
};

const jukebox: Strategy = (gestures, random) => {
  const tune = composeTune(gestures, random);
  return (mine) => tune[mine.length % tune.length] ?? 'rock';
};

/** Plays what beats the opponent's latest answer to a round like the last. */
const profiler: Strategy = (gestures, random) => {
  const answers = new Map<string, Gesture>();
  let cue = '';
  return (mine, theirs) => {
    const answer = theirs.at(-1);
    if (answer) answers.set(cue, answer);
    cue = lastRoundOf(mine, theirs);
    const expected = answers.get(cue);
    return expected ? beaterOf(expected) : pick(random, gestures);
  };
};

function leaningTo(gesture: Gesture, gestures: readonly Gesture[], random: Random, rate = FONDNESS): Gesture {
  return random.fraction() < rate ? gesture : pick(random, gestures);
}

const STRATEGIES: Record<RungName, Strategy> = {
  statue,
  carousel,
  parrot,
  gambler,
  weathervane,
  sulker,
  clerk,
  jukebox,
  profiler,
  chameleon,
};

/** A rung for one match. Its secrets, such as a favourite gesture, come from the seed. */
export function createRung(name: RungName, mode: Mode, seed: string): Opponent {
  const play = STRATEGIES[name](GESTURES_OF[mode], seededRandom(seed));
  const mine: Gesture[] = [];
  const theirs: Gesture[] = [];
  return {
    choose: () => play(mine, theirs),
    observe(own, other) {
      mine.push(own);
      theirs.push(other);
    },
  };
}
