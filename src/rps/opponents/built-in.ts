import { pick, type Random, secureRandom, seededRandom } from '../../core/random.ts';
import { GESTURES_OF, type Mode } from '../gestures.ts';
import { createMindreader } from './mindreader/mindreader.ts';
import { OPPONENT_NAMES, type Opponent, type OpponentName, type PastMatches } from './opponent.ts';
import { createRookie } from './rookie.ts';

export { OPPONENT_NAMES, type OpponentName };

export interface OpponentOptions {
  /** Makes its throws repeatable. Without one they come from the system's secure source. */
  readonly seed?: string | undefined;
  /** What it remembers of this player, if it is one that remembers. */
  readonly past?: PastMatches;
}

const OPPONENTS: Record<OpponentName, (mode: Mode, random: Random, past: PastMatches) => Opponent> = {
  random: (mode, random) => ({ choose: () => pick(random, GESTURES_OF[mode]), observe() {} }),
  rookie: createRookie,
  mindreader: createMindreader,
};

export function createOpponent(name: OpponentName, mode: Mode, { seed, past = [] }: OpponentOptions = {}): Opponent {
  return OPPONENTS[name](mode, seed === undefined ? secureRandom() : seededRandom(seed), past);
}
