// The census of tactics from the bank, beside plain enumeration with `play`, on one thread, in processor time.
import { pick, seededRandom } from '../src/core/random.ts';
import { census } from '../src/lawn/solver/census.ts';
import { startOf } from '../src/lawn/state.ts';
import { allTactics } from '../src/lawn/tactics/bank.ts';
import { dealtLevelOf } from '../src/lawn/tactics/notation.ts';
import { plainCensus } from '../test/tactics/plain.ts';
import { median, printRatio, processorSeconds } from './timing.ts';

function timed<T>(work: () => T): { readonly value: T; readonly milliseconds: number } {
  const before = processorSeconds();
  return { value: work(), milliseconds: 1000 * (processorSeconds() - before) };
}

for (const [moves, count] of [
  [2, 51],
  [3, 7],
] as const) {
  const random = seededRandom('census');
  const tactics = allTactics().filter(({ line }) => line.length === moves);
  const runs = Array.from({ length: count }, () => {
    const start = startOf(dealtLevelOf(pick(random, tactics)));
    const [fast, plain] = [timed(() => census(start, { work: Infinity })), timed(() => plainCensus(start, moves))];
    if (fast.value?.lines !== plain.value.lines || fast.value.wins !== plain.value.wins.length)
      throw new Error('They disagree.');
    return { lines: plain.value.lines, fast: fast.milliseconds, plain: plain.milliseconds };
  });
  const middle = (figure: 'lines' | 'fast' | 'plain'): number => median(runs.map((run) => run[figure]));
  printRatio(`${moves} moves, a median ${middle('lines')} lines`, middle('fast'), 'plain enumeration', middle('plain'));
}
