import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { describe, expect, test } from 'vitest';
import { pick, seededRandom } from '../../src/core/random.ts';
import { habits as english } from '../../src/i18n/en/habits.ts';
import { habits as italian } from '../../src/i18n/it/habits.ts';
import { GESTURES_OF, MODES, outcome, score } from '../../src/rps/gestures.ts';
import { readHabits } from '../../src/rps/habits.ts';

const NAMES = { rock: 'Rock', paper: 'Paper', scissors: 'Scissors', lizard: 'Lizard', spock: 'Spock' };

/** A match against a random computer. The player throws at random among the gestures that `allows` lets through. */
function play(mode, rounds, allows, seed = 'habits') {
  const random = seededRandom(seed);
  const gestures = GESTURES_OF[mode];
  const match = [];
  while (match.length < rounds) {
    const allowed = gestures.filter((gesture) => match.length === 0 || allows(gesture, match.at(-1), match.length));
    match.push({ player: pick(random, allowed), computer: pick(random, gestures) });
  }
  return match;
}

const lastResult = (last) => outcome(last.player, last.computer);
const lines = (matches, mode) => english.reading(readHabits(matches, mode), NAMES);
const CYCLE = { rock: 'paper', paper: 'scissors', scissors: 'rock', lizard: 'rock', spock: 'rock' };

describe.each(MODES)('in %s mode', (mode) => {
  test.each([
    [15, (gesture) => gesture === 'rock', /^You (threw Rock|repeated your gesture) 1\d times in 1\d/],
    [15, (gesture, last) => gesture === CYCLE[last.player], /^You followed the cycle Rock → Paper → Scissors/],
    [15, (gesture, last) => gesture === last.computer, /^You copied the computer's last gesture 14 times in 14/],
    [15, (gesture, last) => score(gesture, last.computer) > 0, /^You threw what beats the computer's last gesture 14/],
    [30, (gesture, last) => gesture !== last.player, /^You changed your gesture 29 times in 29/],
    [30, (gesture, last) => lastResult(last) !== 'lose' || gesture === 'paper', /^After a loss you threw Paper/],
    [30, (gesture, last) => lastResult(last) !== 'win' || gesture === last.player, /^After a win you repeated/],
    [60, (gesture) => gesture !== 'scissors', /^You avoided Scissors/],
    [30, (gesture, _, round) => gesture === ['rock', 'rock', 'paper', 'paper'][round % 4], /same as 4 rounds before/],
  ])('%i rounds show one plain habit, told once (%#)', (rounds, allows, expected) => {
    expect(lines([play(mode, rounds, allows)], mode)).toEqual([expect.stringMatching(expected)]);
  });

  test('random play shows a habit about once in a hundred times at most', () => {
    const sittings = Array.from({ length: 600 }, (_, seed) => play(mode, 15 + (seed % 60), () => true, `${seed}`));
    const alarms = sittings.filter((match) => readHabits([match], mode).kind !== 'no-habits');
    expect(alarms.length).toBeLessThanOrEqual(9);
  });
});

test('two separate habits are both told, with their counts', () => {
  const allows = (gesture, last) =>
    ({ win: last.player, lose: last.computer, draw: gesture })[lastResult(last)] === gesture;
  const match = play('extra', 60, allows);
  const count = (result) => match.slice(0, -1).filter((round) => lastResult(round) === result).length;
  expect(readHabits([match], 'extra').habits).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ response: { kind: 'copy' }, times: count('lose') }),
      expect.objectContaining({ response: { kind: 'repeat' }, outOf: count('win') }),
    ]),
  );
});

test('short matches add up, and nothing is read across the gap between two', () => {
  const matches = Array.from({ length: 8 }, (_, seed) =>
    play('extra', 3, (gesture, last) => gesture === last.computer, `${seed}`),
  );
  expect(lines(matches, 'extra')).toEqual(["You copied the computer's last gesture 16 times in 16 (by chance: 3)."]);

  const told = (words, sides) => words.reading(readHabits(matches, 'extra'), NAMES, sides)[0];
  expect(told(english, { rival: 'Bob' })).toMatch(/^You copied Bob's last gesture/);
  expect(told(english, { who: 'Ada', rival: 'Bob' })).toMatch(/^Ada copied Bob's last gesture/);
  expect(told(italian, { who: 'Ada', rival: 'Bob' })).toMatch(/^Ada ha copiato l'ultimo gesto di Bob/);
});

test('a few rounds are too little to go on, in both languages', () => {
  const reading = readHabits([play('regular', 5, (gesture) => gesture === 'rock')], 'regular');
  expect(english.reading(reading, NAMES)).toEqual(['Too little to go on: it takes 12 rounds, and you have played 5.']);
  expect(italian.reading(reading, NAMES)).toEqual(['Troppo presto per dirlo: servono 12 mani e ne hai giocate 5.']);
});

test('a long match is read without holding anything for each round', () => {
  setFlagsFromString('--expose-gc');
  const collectGarbage = runInNewContext('gc');
  const liveBytes = () => {
    collectGarbage();
    return process.memoryUsage().heapUsed;
  };
  const match = play('regular', 20_000, (gesture, last) => gesture === last.computer);
  // The first look at the last round comes when all the others have been through.
  let atLastRound = 0;
  const watchLastRound = (round, field) => {
    atLastRound ||= liveBytes();
    return round[field];
  };
  match.push(new Proxy(match.pop(), { get: watchLastRound }));

  const before = liveBytes();
  expect(lines([match], 'regular')).toEqual([expect.stringMatching(/^You copied .* 19,?999 times in 19,?999/)]);
  expect((atLastRound - before) / match.length).toBeLessThan(16);
  expect(atLastRound).toBeGreaterThan(0);
});
