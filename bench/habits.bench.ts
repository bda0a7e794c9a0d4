// How often "How it read you" finds a habit: in random play, where it shouldn't, and in players who have one.
import { pick, seededRandom } from '../src/core/random.ts';
import { GESTURES_OF, type Gesture, MODES, type Mode, score } from '../src/rps/gestures.ts';
import { readHabits } from '../src/rps/habits.ts';
import type { Throws } from '../src/rps/opponents/opponent.ts';

type Allows = (gesture: Gesture, last: Throws) => boolean;

const LENGTHS = [15, 30, 100];
const SITTINGS = { random: 2000, habitual: 200 };
/** A player with a habit still throws at random in one round of five. */
const FAITHFULNESS = 0.8;

const HABITS: Record<string, Allows> = {
  'favours Rock': (gesture) => gesture === 'rock',
  'copies the computer': (gesture, last) => gesture === last.computer,
  'beats the computer': (gesture, last) => score(gesture, last.computer) > 0,
  'repeats after a win': (gesture, last) => score(last.player, last.computer) <= 0 || gesture === last.player,
  'avoids repeating': (gesture, last) => gesture !== last.player,
};

const random = seededRandom('habits');

function percentFound(mode: Mode, rounds: number, sittings: number, allows: Allows): number {
  const gestures = GESTURES_OF[mode];
  let found = 0;
  for (let sitting = 0; sitting < sittings; sitting++) {
    const match: Throws[] = [];
    while (match.length < rounds) {
      const last = random.fraction() < FAITHFULNESS && match.at(-1);
      const choices = gestures.filter((gesture) => !last || allows(gesture, last));
      match.push({ player: pick(random, choices), computer: pick(random, gestures) });
    }
    if (readHabits([match], mode).kind === 'habits') found++;
  }
  return (100 * found) / sittings;
}

function rowOf(sittings: number, allows: Allows): object {
  const cells = MODES.flatMap((mode) =>
    LENGTHS.map((rounds) => [`${mode} ${rounds}`, percentFound(mode, rounds, sittings, allows)]),
  );
  return Object.fromEntries(cells);
}

console.log('Per cent of sittings in which a habit is found, by mode and rounds');
console.table({
  random: rowOf(SITTINGS.random, () => true),
  ...Object.fromEntries(Object.entries(HABITS).map(([name, allows]) => [name, rowOf(SITTINGS.habitual, allows)])),
});
