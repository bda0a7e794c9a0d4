// What reading a player's habits costs as the match grows. Each length has a process of its own, for its peak memory.
import { execFileSync } from 'node:child_process';
import { pick, seededRandom } from '../src/core/random.ts';
import { GESTURES, outcome } from '../src/rps/gestures.ts';
import { readHabits } from '../src/rps/habits.ts';
import type { Throws } from '../src/rps/opponents/opponent.ts';
import { processorSeconds } from './timing.ts';

const LENGTHS = [3_000, 30_000, 300_000];

interface Cost {
  readonly habits: number;
  readonly seconds: number;
  /** The process's peak, before and after the reading. */
  readonly megabytes: readonly [number, number];
}

/** The player has a habit for each result, so the reading takes several passes. */
function matchOf(rounds: number): Throws[] {
  const random = seededRandom('habits');
  let last: Throws = { player: 'rock', computer: 'rock' };
  return Array.from({ length: rounds }, () => {
    const habit = { win: last.player, lose: last.computer, draw: 'spock' } as const;
    const player = random.fraction() < 0.5 ? habit[outcome(last.player, last.computer)] : pick(random, GESTURES);
    last = { player, computer: pick(random, GESTURES) };
    return last;
  });
}

function measure(rounds: number): Cost {
  const peak = (): number => process.resourceUsage().maxRSS / 1024;
  const match = matchOf(rounds);
  const [before, startedAt] = [peak(), processorSeconds()];
  const reading = readHabits([match], 'extra');
  const habits = reading.kind === 'habits' ? reading.habits.length : 0;
  return { habits, seconds: processorSeconds() - startedAt, megabytes: [before, peak()] };
}

const [, script = '', asked] = process.argv;
if (asked) console.log(JSON.stringify(measure(Number(asked))));
else {
  for (const rounds of LENGTHS) {
    // Left to itself, V8 lets garbage pile up for longer the longer that it runs.
    const args = ['--max-semi-space-size=1', script, String(rounds)];
    const { habits, seconds, megabytes }: Cost = JSON.parse(execFileSync(process.execPath, args, { encoding: 'utf8' }));
    const [before, after] = megabytes;
    console.log(
      `  ${rounds} rounds, ${habits} habits: ${(after / before).toFixed(2)}× the memory before the reading (${Math.round(after)} MB against ${Math.round(before)} MB), in ${seconds.toFixed(2)} s`,
    );
  }
}
