import { pick, secureRandom, seededRandom } from '../../core/random.ts';
import { GESTURES_OF, type Mode } from '../gestures.ts';
import { FIRST, LATEST } from './mindreader/editions.ts';
import { createMindreader } from './mindreader/mindreader.ts';
import type { Opponent, OpponentName, PastMatches } from './opponent.ts';
import { createRookie } from './rookie.ts';

export interface OpponentOptions {
  /** Makes its throws repeatable. Without one they come from the system's secure source. */
  readonly seed?: string | undefined;
  /** What it remembers of this player, if it is one that remembers. */
  readonly past?: PastMatches;
  /** With a seed, it plays as the first release did unless this asks for today's strength, which later releases may change. */
  readonly latest?: boolean;
}

export function createOpponent(name: OpponentName, mode: Mode, options: OpponentOptions = {}): Opponent {
  const { seed, past = [], latest = seed === undefined } = options;
  const random = seed === undefined ? secureRandom() : seededRandom(seed);
  const makers: Record<OpponentName, () => Opponent> = {
    random: () => ({ choose: () => pick(random, GESTURES_OF[mode]), observe() {} }),
    rookie: () => createRookie(mode, random),
    mindreader: () => createMindreader(mode, random, past, latest ? LATEST : FIRST),
  };
  return makers[name]();
}
