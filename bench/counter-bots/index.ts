import { seededRandom } from '../../src/core/random.ts';
import type { Mode } from '../../src/rps/gestures.ts';
import { Circle } from '../../src/rps/opponents/mindreader/circle.ts';
import { mindreader, shadow, switchingShadow, turned } from './copies.ts';
import { contextMixer, geometer, hedger } from './mixtures.ts';
import type { BotMaker } from './predictors.ts';
import { antiRotator, baiter, bandit, dropSwitcher, metaStrategist } from './switchers.ts';

/** Bots written to punish a predictor for being predictable. */
export const COUNTER_BOTS = {
  'meta-strategist': metaStrategist,
  'drop-switcher': dropSwitcher,
  'anti-rotator': antiRotator,
  baiter,
  bandit,
  'context mixer': contextMixer,
  geometer,
  hedger,
  'itself, turned by 1': turned(1),
  'itself, turned by 2': turned(2),
  shadow,
  'switching shadow': switchingShadow,
} satisfies Record<string, BotMaker>;

/** The mindreader's net wins in one match. */
export function netWinsAgainst(makeBot: BotMaker, mode: Mode, throws: number, seed: string): number {
  const circle = new Circle(mode);
  const reader = mindreader(circle, seededRandom(`reader ${seed}`));
  const bot = makeBot(circle, seededRandom(`bot ${seed}`));
  let net = 0;
  for (let round = 0; round < throws; round++) {
    const [own, theirs] = [reader.choose(), bot.choose()];
    net += circle.payoff(own, theirs);
    reader.observe(own, theirs);
    bot.observe(theirs, own);
  }
  return net;
}
