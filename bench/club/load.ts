import { setTimeout as pause } from 'node:timers/promises';
import { pick, seededRandom } from '../../src/core/random.ts';
import { sum } from '../../src/core/sum.ts';
import { GESTURES, type Gesture } from '../../src/rps/gestures.ts';
import { megabytesOf, processorSecondsOf } from './processes.ts';

export interface Seated {
  throw(round: number, gesture: Gesture): Promise<void>;
  decided(round: number): Promise<void>;
}

const DUELS = 1_000;
const SEATED_AT_ONCE = 4;

/** In turn. A player waits up to `thinking` milliseconds before each throw. The first only warms the server up. */
const PHASES = [
  { name: '', rounds: 3, thinking: 0 },
  { name: 'with no pause', rounds: 10, thinking: 0 },
  { name: 'thinking for 0 to 5 s', rounds: 3, thinking: 5_000 },
];

/** Holds all the duels at once, and prints what they cost the processes with these ids. */
export async function measureDuels<Player extends Seated>(
  title: string,
  seatPair: (number: number) => Promise<Player[]>,
  pids: readonly number[],
): Promise<Player[]> {
  const players: Player[] = [];
  for (let duel = 0; duel < DUELS; duel += SEATED_AT_ONCE) {
    players.push(
      ...(await Promise.all(Array.from({ length: SEATED_AT_ONCE }, (_, index) => seatPair(duel + index)))).flat(),
    );
  }

  const random = seededRandom('club');
  let played = 0;
  for (const { name, rounds, thinking } of PHASES) {
    const waits: number[] = [];
    const before = pids.map(processorSecondsOf);
    const playing = players.map(async (player) => {
      for (let round = played + 1; round <= played + rounds; round++) {
        if (thinking > 0) await pause(random.below(thinking));
        const sentAt = performance.now();
        await player.throw(round, pick(random, GESTURES));
        waits.push(performance.now() - sentAt);
        await player.decided(round);
      }
    });
    await Promise.all(playing);
    played += rounds;
    if (name === '') continue;

    const seconds = pids.map((pid, index) => processorSecondsOf(pid) - (before[index] ?? 0));
    const percentile = (share: number): string =>
      (waits.toSorted((a, b) => a - b)[Math.floor(share * waits.length)] ?? 0).toFixed(1);
    console.log(
      `  ${title}, ${DUELS} duels, ${name}: ${Math.round(waits.length / sum(seconds))} throws a CPU-second` +
        ` (${seconds.map((each) => each.toFixed(1)).join(' + ')} s); answered in ${percentile(0.5)} ms, 99% in ${percentile(0.99)} ms;` +
        ` ${pids.map((pid) => Math.round(megabytesOf(pid))).join(' + ')} MB`,
    );
  }
  return players;
}
