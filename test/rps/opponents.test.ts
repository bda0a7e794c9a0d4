import { describe, expect, test } from 'vitest';
import { COUNTER_BOTS, netWinsAgainst } from '../../bench/counter-bots/index.ts';
import { pick, seededRandom } from '../../src/core/random.ts';
import { estimate } from '../../src/rps/arena/standings.ts';
import { GESTURES_OF, MODES, score } from '../../src/rps/gestures.ts';
import { createOpponent, OPPONENT_NAMES } from '../../src/rps/opponents/built-in.ts';
import { Circle } from '../../src/rps/opponents/mindreader/circle.ts';
import { Clues } from '../../src/rps/opponents/mindreader/clues.ts';
import { Guard } from '../../src/rps/opponents/mindreader/guard.ts';
import { PRIOR } from '../../src/rps/opponents/mindreader/prior.ts';

/** The rounds of a match against a player who chooses by the rounds so far. */
function play(opponent, length, player) {
  const rounds = [];
  while (rounds.length < length) {
    const round = { player: player(rounds), computer: opponent.choose() };
    opponent.observe(round.computer, round.player);
    rounds.push(round);
  }
  return rounds;
}

const computerScore = (rounds) => estimate(rounds.map(({ computer, player }) => score(computer, player))).mean;

describe.each(MODES)('in %s mode', (mode) => {
  const gestures = GESTURES_OF[mode];
  const beating = (beaten) => gestures.find((gesture) => score(gesture, beaten) > 0);
  const mindreader = (seed, past) => createOpponent('mindreader', mode, { seed: String(seed), past });

  test.each(OPPONENT_NAMES)('%s throws every gesture of the mode and no other, repeatably for a seed', (name) => {
    const throws = (seed) => {
      const random = seededRandom('player');
      return play(createOpponent(name, mode, { seed }), 200, () => pick(random, gestures)).map(
        (round) => round.computer,
      );
    };
    expect(new Set(throws('a'))).toEqual(new Set(gestures));
    expect(throws('a')).toEqual(throws('a'));
    expect(throws('a')).not.toEqual(throws('b'));
  });

  test('the rookie loses to a player who has found its habit', () => {
    const rookie = createOpponent('rookie', mode, { seed: '1' });
    const rounds = play(rookie, 300, (before) => beating(beating(before.at(-1)?.player ?? 'rock')));
    expect(computerScore(rounds)).toBeLessThan(-0.75);
  });

  const random = seededRandom('pattern');
  const longPattern = Array.from({ length: 37 }, () => pick(random, gestures));
  test.each([
    ['one gesture', () => 'rock'],
    ['a cycle', (rounds) => gestures[rounds.length % gestures.length]],
    ['a long pattern', (rounds) => longPattern[rounds.length % longPattern.length]],
    ['copying', (rounds) => rounds.at(-1)?.computer ?? 'rock'],
    ['beating its throw of three rounds before', (rounds) => beating(rounds.at(-3)?.computer ?? 'rock')],
    ['a change of habit', (rounds) => (rounds.length < 120 ? 'rock' : rounds.at(-1).computer)],
  ])('the mindreader sees through %s', (_, player) => {
    expect(computerScore(play(mindreader(1), 300, player).slice(150))).toBeGreaterThan(0.85);
  });

  test('the mindreader expects a person to change gesture, before it has seen anything of this one', () => {
    const matches = Array.from({ length: 150 }, (_, seed) => {
      const person = seededRandom(`person ${seed}`);
      const choices = (rounds) => gestures.filter((gesture) => gesture !== rounds.at(-1)?.player);
      return play(mindreader(seed), 12, (rounds) => pick(person, choices(rounds)));
    });
    expect(computerScore(matches.flat())).toBeGreaterThan(0.02);
  });

  test("the mindreader remembers a player's earlier matches", () => {
    const player = (rounds) => longPattern[rounds.length % longPattern.length];
    const past = [play(createOpponent('random', mode, { seed: 'past' }), 5 * longPattern.length, player)];
    expect(computerScore(play(mindreader(1, past), 20, player))).toBeGreaterThan(0.85);
    expect(computerScore(play(mindreader(1), 20, player))).toBeLessThan(0.5);
  });

  test('the mindreader comes out ahead of the counter-bots, and loses clearly to none', () => {
    const scores = Object.values(COUNTER_BOTS).map(
      (bot) => estimate([1, 2, 3, 4].map((seed) => netWinsAgainst(bot, mode, 400, String(seed)))).mean,
    );
    // Three standard errors of four matches between random players.
    expect(Math.min(...scores)).toBeGreaterThan(-27);
    expect(scores.filter((net) => net > 0).length).toBeGreaterThan(scores.length / 2);
  });
});

test('the guard gives little away to an opponent who always knows the advice and never falls for a second guess', () => {
  const circle = new Circle('regular');
  const nets = Array.from({ length: 40 }, (_, seed) => {
    const guard = new Guard(circle, seededRandom(`guard ${seed}`));
    const random = seededRandom(`advice ${seed}`);
    let net = 0;
    for (let round = 0; round < 1000; round++) {
      const advice = random.below(circle.size);
      // It asks twice: whenever the answers can be foreseen, it has the one that will be thrown.
      const theirs = circle.turn(guard.choose(advice), circle.size - 1);
      const own = guard.choose(advice);
      net += circle.payoff(own, theirs);
      guard.observe(advice, own, theirs);
    }
    return net;
  });
  expect(estimate(nets).mean).toBeGreaterThan(-40);
});

test('the prior was learnt with the clues that there are now', () => {
  expect(Object.keys(PRIOR).sort()).toEqual(new Clues(new Circle('regular')).names.toSorted());
});
