// The mindreader's time beside the release's, its time and memory early and late in a long match, and its scores
// against the counter-bots.
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { pick, seededRandom } from '../src/core/random.ts';
import { estimate } from '../src/rps/arena/standings.ts';
import { GESTURES_OF, type Gesture, MODES, type Mode } from '../src/rps/gestures.ts';
import type { Opponent } from '../src/rps/opponents/opponent.ts';
import { COUNTER_BOTS, netWinsAgainst } from './counter-bots/index.ts';
import { createOpponent } from './opponent-maker.ts';
import { onRelease, RELEASE } from './release.ts';
import { median } from './timing.ts';

const LONG_MATCH = 100_000;
const STRETCH = 10_000;
const SLICES = 20;
const TIMED_MATCHES = 60;
const MATCHES = 40;
const THROWS = 1000;

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc');

function kilobytesInUse(): number {
  collectGarbage();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / 1024;
}

/** The processor's microseconds for these throws. */
function play(opponent: Opponent, throws: number, player: () => Gesture): number {
  const before = process.cpuUsage();
  for (let round = 0; round < throws; round++) opponent.observe(opponent.choose(), player());
  const { user, system } = process.cpuUsage(before);
  return user + system;
}

function pace(mode: Mode, player: () => Gesture): object {
  const [young, old] = ['young', 'old'].map((seed) => createOpponent('mindreader', mode, { seed, latest: true }));
  play(old, 2 * STRETCH, player);
  const memoryEarly = kilobytesInUse();
  play(old, LONG_MATCH - 3 * STRETCH, player);
  const growth = kilobytesInUse() - memoryEarly;
  // In turns, so that a change in the machine's speed falls on both alike.
  let [early, late] = [0, 0];
  for (let slice = 0; slice < SLICES; slice++) {
    early += play(young, STRETCH / SLICES, player) / STRETCH;
    late += play(old, STRETCH / SLICES, player) / STRETCH;
  }
  return {
    'µs a throw, first 10,000': Number(early.toFixed(1)),
    'last 10,000': Number(late.toFixed(1)),
    ratio: Number((late / early).toFixed(2)),
    'memory growth, KB': Math.round(growth),
  };
}

/** Whole matches from the start, in turns, so that a change in the machine's speed falls on both alike. */
function paceBeside(release: typeof createOpponent, mode: Mode, player: () => Gesture): object {
  const pairs = Array.from({ length: TIMED_MATCHES }, (_, match) =>
    [createOpponent, release].map(
      (create) => play(create('mindreader', mode, { seed: `${match}`, latest: true }), THROWS, player) / THROWS,
    ),
  );
  return {
    'µs a throw': Number(median(pairs.map(([now]) => now)).toFixed(1)),
    [RELEASE]: Number(median(pairs.map(([, then]) => then)).toFixed(1)),
    ratio: Number(median(pairs.map(([now, then]) => now / then)).toFixed(2)),
  };
}

const random = seededRandom('player');
const release = await onRelease<typeof import('./opponent-maker.ts')>('bench/opponent-maker.ts');
console.log(`The median of ${TIMED_MATCHES} matches of ${THROWS} throws, against random throws`);
console.table(
  Object.fromEntries(
    MODES.map((mode) => [mode, paceBeside(release.createOpponent, mode, () => pick(random, GESTURES_OF[mode]))]),
  ),
);

console.log(`A match of ${LONG_MATCH} throws`);
console.table(
  Object.fromEntries(
    MODES.flatMap((mode) => [
      [`${mode}, against random throws`, pace(mode, () => pick(random, GESTURES_OF[mode]))],
      [`${mode}, against Rock alone`, pace(mode, () => 'rock')],
    ]),
  ),
);

console.log(`Net wins in ${THROWS} throws, ± the standard error of ${MATCHES} matches`);
const rows = Object.entries(COUNTER_BOTS).map(([name, bot]) => {
  const cells = MODES.map((mode) => {
    const nets = Array.from({ length: MATCHES }, (_, match) => netWinsAgainst(bot, mode, THROWS, `${name} ${match}`));
    const { mean, error } = estimate(nets);
    return [mode, `${mean.toFixed(0)} ± ${error?.toFixed(0)}`];
  });
  return [name, Object.fromEntries(cells)];
});
console.table(Object.fromEntries(rows));
