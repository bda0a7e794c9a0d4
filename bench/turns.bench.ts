// How fast the rules play, in turns for each second of processor time, beside the first release.

import { builtInLevel, DEFAULT_LEVEL_ID } from '../src/lawn/built-in.ts';
import { onRelease, RELEASE } from './release.ts';
import { median, processorSeconds } from './timing.ts';
import * as today from './turn-rounds.ts';

const ROUNDS = 61;

const release = await onRelease<typeof today>('bench/turn-rounds.ts');

/** They take turns, so that a busy moment slows both alike. Gives the first's median rate, and their median ratio. */
function compare(...both: [today.Rounds, today.Rounds]): { rate: string; ratio: number } {
  const rates = Array.from({ length: ROUNDS }, () => both.map((prepare) => turnsASecond(prepare())));
  return {
    rate: `${Math.round(median(rates.map(([first = 0]) => first))).toLocaleString('en')} turns a second`,
    ratio: median(rates.map(([first = 0, second = 0]) => first / second)),
  };
}

function turnsASecond(round: () => number): number {
  const before = processorSeconds();
  const turns = round();
  return turns / (processorSeconds() - before);
}

const level = builtInLevel(DEFAULT_LEVEL_ID);
const SIMPLE = ['sunflower', 'peashooter'] as const;
const ALL_SIX = ['sunflower', 'peashooter', 'snowpea', 'potatomine', 'hypnoshroom', 'wallnut'] as const;
const GUNS = { 0: 'peashooter', 1: 'peashooter' } as const;

const FIRST_SET: Readonly<Record<string, (engine: typeof today) => today.Rounds>> = {
  'step, default level': ({ games }) => games(level, SIMPLE, 'step', 50_000),
  'step, all six plants': ({ games }) => games({ ...level, sun: 3_000 }, ALL_SIX, 'step', 50_000),
  'play, default level': ({ games }) => games(level, SIMPLE, 'play', 10_000),
  'step, 500 zombies': ({ crowd }) => crowd(500, GUNS),
};
for (const [what, rounds] of Object.entries(FIRST_SET)) {
  const { rate, ratio } = compare(rounds(today), rounds(release));
  console.log(`${what.padEnd(34)}${rate.padStart(26)}: ${ratio.toFixed(2)}× release ${RELEASE}`);
}

const SECOND_SET = { 0: 'threepeater', 1: 'torchwood', 4: 'springbean', 5: 'garlic', 7: 'spikeweed' } as const;
for (const [what, columns] of Object.entries({ 'first set': GUNS, 'second set': SECOND_SET })) {
  const { rate, ratio } = compare(today.crowd(5_000, columns), today.crowd(500, columns));
  const cost = (1 / ratio).toFixed(1);
  console.log(`${`step, 5,000 zombies, ${what}`.padEnd(34)}${rate.padStart(26)}: a turn costs ${cost}× one with 500`);
}
