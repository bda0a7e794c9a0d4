import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { COUNTER_BOTS, netWinsAgainst } from '../../bench/counter-bots/index.ts';
import { historyMatcher, selectors } from '../../bench/counter-bots/predictors.ts';
import { fading, followFirst } from '../../bench/counter-bots/switchers.ts';
import { pick, seededRandom } from '../../src/core/random.ts';
import { ProtocolBot, seedOfMatch } from '../../src/rps/arena/protocol.ts';
import { estimate } from '../../src/rps/arena/standings.ts';
import { GESTURES_OF, MODES, score } from '../../src/rps/gestures.ts';
import { createOpponent } from '../../src/rps/opponents/built-in.ts';
import { Circle } from '../../src/rps/opponents/mindreader/circle.ts';
import { Clues } from '../../src/rps/opponents/mindreader/clues.ts';
import { FIRST, LATEST } from '../../src/rps/opponents/mindreader/editions.ts';
import { Guard } from '../../src/rps/opponents/mindreader/guard.ts';
import { Tracker } from '../../src/rps/opponents/mindreader/tracker.ts';
import { OPPONENT_NAMES } from '../../src/rps/opponents/opponent.ts';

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
  const mindreader = (seed, past) => createOpponent('mindreader', mode, { seed: String(seed), past, latest: true });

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

  const netWins = (bot) => estimate([1, 2, 3, 4].map((seed) => netWinsAgainst(bot, mode, 400, String(seed)))).mean;

  test('the mindreader beats most counter-bots but its shadows, and loses little more than its stakes to any', () => {
    const scores = Object.values(COUNTER_BOTS).map(netWins);
    // The first stake, and three standard errors of four matches between random players.
    expect(Math.min(...scores)).toBeGreaterThan(-11 - 27);
    const others = scores.filter((_, index) => !Object.keys(COUNTER_BOTS)[index].endsWith('shadow'));
    expect(others.filter((net) => net > 0).length).toBeGreaterThan(others.length / 2);
  });

  test('the tracker foresees a program that follows the best of its rules', () => {
    const circle = new Circle(mode);
    const clues = new Clues(circle, LATEST);
    const tracker = new Tracker(circle, clues, LATEST.tracked);
    const program = followFirst(selectors(circle, historyMatcher([1, 2, 3, 4, 5, 6, 7, 8]), [fading(0.9)]));
    const random = seededRandom('onlooker');
    let [net, advice] = [0, 0];
    for (let round = 0; round < 2000; round++) {
      const [own, theirs] = [random.below(circle.size), program.choose()];
      net += circle.payoff(advice, theirs);
      program.observe(theirs, own);
      clues.observe(own, theirs);
      advice = tracker.advance(own, theirs);
    }
    // Chance has a standard deviation of 40.
    expect(net).toBeGreaterThan(160);
  });

  test('a shadow foresees most of the first throws', () => {
    const nets = Array.from({ length: 30 }, (_, seed) => netWinsAgainst(COUNTER_BOTS.shadow, mode, 30, String(seed)));
    expect(estimate(nets).mean).toBeLessThan(-4);
  });

  test('a seeded mindreader throws as release 7e12125 did, in a match longer than its memory', () => {
    const random = seededRandom('long');
    const player = (rounds) => (random.below(3) === 0 ? (rounds.at(-2)?.computer ?? 'rock') : pick(random, gestures));
    const throws = play(createOpponent('mindreader', mode, { seed: 'long' }), 1500, player).map(
      (round) => round.computer,
    );
    expect(createHash('sha256').update(throws.join()).digest('hex').slice(0, 16)).toBe(
      { regular: '90fa4a28aad4d474', extra: '985b7c566ede30a4' }[mode],
    );
  });

  test('as a bot, the mindreader is the latest even with a seed', () => {
    const bot = new ProtocolBot('mindreader', 's');
    bot.hear(`new ${gestures.length} 37`);
    const asBot = { choose: () => bot.hear('move').value, observe: (_, theirs) => bot.hear(`saw ${theirs}`) };
    const player = (rounds) => longPattern[rounds.length];
    expect(play(asBot, 37, player)).toEqual(play(mindreader(seedOfMatch('s', 0)), 37, player));
  });
});

test('the guard gives little away to an opponent who always knows the advice and never falls for a second guess', () => {
  const circle = new Circle('regular');
  const nets = Array.from({ length: 40 }, (_, seed) => {
    const guard = new Guard(circle, seededRandom(`guard ${seed}`), LATEST.stakes);
    const random = seededRandom(`advice ${seed}`);
    let net = 0;
    for (let round = 0; round < 1000; round++) {
      const advice = random.below(circle.size);
      // It asks twice: whenever the answers can be foreseen, it has the one that will be thrown.
      const theirs = circle.turn(guard.choose(advice), circle.size - 1);
      const own = guard.choose(advice);
      net += circle.payoff(own, theirs);
      guard.observe(advice, own, theirs, true);
    }
    return net;
  });
  expect(estimate(nets).mean).toBeGreaterThan(-40);
});

test.each(Object.entries({ FIRST, LATEST }))(
  'the %s edition names only its own clues, and has a prior for each',
  (_, edition) => {
    const { names } = new Clues(new Circle('regular'), edition);
    expect(Object.keys(edition.prior)).toEqual(names);
    expect(names).toEqual(expect.arrayContaining(Object.keys({ ...edition.opening, ...edition.tracked })));
  },
);
