import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { spellingsOf } from '../../src/i18n/typed.ts';
import {
  Choice,
  createOpponent,
  GameChoices,
  RockPaperScissorsLizardSpock,
  Round,
  Status,
} from '../../src/rps/index.ts';
import { Match } from '../../src/rps/match.ts';
import { parseGesture } from '../../src/rps/parse-gesture.ts';
import { WORDS } from '../support/words.ts';

const ALL = [Choice.SCISSORS, Choice.PAPER, Choice.ROCK, Choice.LIZARD, Choice.SPOCK];
const SENTENCES = [
  'Scissors cuts Paper',
  'Paper covers Rock',
  'Rock crushes Lizard',
  'Lizard poisons Spock',
  'Spock smashes Scissors',
  'Scissors decapitates Lizard',
  'Lizard eats Paper',
  'Paper disproves Spock',
  'Spock vaporizes Rock',
  'Rock crushes Scissors',
];
const alwaysRock = { choose: () => 'rock', observe() {} };

describe('gestures', () => {
  test.each(SENTENCES)('%s, both ways round', (sentence) => {
    const [winner, , loser] = sentence.split(' ').map((word) => Choice[word.toUpperCase()]);
    expect([winner.determineWin(loser), loser.determineWin(winner)]).toEqual([1, -1]);
    expect([winner.competeExplanation(loser), loser.competeExplanation(winner)]).toEqual([sentence, sentence]);
    expect([new Round(winner, loser).status, new Round(loser, winner).status]).toEqual([Status.WIN, Status.LOSE]);
  });

  test('each draws with itself, and has its ordinal and name', () => {
    expect(ALL.map((choice) => choice.determineWin(choice))).toEqual([0, 0, 0, 0, 0]);
    expect(ALL.map((choice) => choice.ordinal)).toEqual([0, 1, 2, 3, 4]);
    expect([Choice.SPOCK.getName(), GameChoices.SPOCK]).toEqual(['Spock', 'Spock']);
  });

  test('a random one is of the mode', () => {
    const seen = (isExtra) => new Set(Array.from({ length: 500 }, () => Choice.rand(isExtra)));
    expect([seen(false), seen(true)]).toEqual([new Set(ALL.slice(0, 3)), new Set(ALL)]);
  });
});

describe('typing a gesture', () => {
  const read = (typed, mode = 'extra', language = 'en') => {
    const result = parseGesture(typed, mode, WORDS[language].rps.gestures, spellingsOf);
    return result.ok ? result.value : result.error.code;
  };

  test.each(
    Object.entries({
      rock: [' ROCK ', 'r', '1', 'Sasso', '✊', '✊🏿', '👊', '👊🏻'],
      paper: ['pa', '2', 'carta', '✋🏽'],
      scissors: ['sc', '3', 'forbici', 'forbice', '✌️', '✌', '✌🏾'],
      lizard: ['l', '4', 'lucertola', '🤏', '🦎'],
      spock: ['sp', '5', '🖖🏼'],
      'ambiguous-gesture': ['s'],
      'unknown-gesture': ['dragon', '9', '0', '', 'car', 'rock paper'],
    }).flatMap(([gesture, ways]) => ways.map((typed) => [typed, gesture])),
  )('%j is %s', (typed, gesture) => {
    expect(read(typed)).toBe(gesture);
  });

  test('Regular has three', () => {
    expect(['s', 'lizard', '5', 'sp'].map((typed) => read(typed, 'regular'))).toEqual([
      'scissors',
      ...Array(3).fill('unknown-gesture'),
    ]);
  });

  test('abbreviations are of the current language', () => {
    expect(['c', 'sa', 's', 'r', 'rock'].map((typed) => read(typed, 'extra', 'it'))).toEqual([
      'paper',
      'rock',
      'ambiguous-gesture',
      'unknown-gesture',
      'rock',
    ]);
  });
});

describe('a match', () => {
  const after = (options, ...choices) => {
    const match = new RockPaperScissorsLizardSpock({ opponent: alwaysRock, ...options });
    for (const choice of choices) match.play(choice);
    return match;
  };
  const { PAPER: WIN, ROCK: DRAW, SCISSORS: LOSE } = Choice;

  test('is best of 3, and draws do not count', () => {
    expect(
      [after({}, WIN, DRAW, DRAW, LOSE), after({}, WIN, LOSE, WIN), after({}, LOSE, LOSE)].map(({ status }) => status),
    ).toEqual(['playing', 'won', 'lost']);
  });

  test('of 5 goes on after win, win, lose, draw', () => {
    const match = after({ bestOf: 5 }, WIN, WIN, LOSE, DRAW);
    expect(match).toMatchObject({ status: 'playing', score: { player: 2, computer: 1 } });
    expect(match.statistics).toEqual({
      rounds: 4,
      wins: 2,
      draws: 1,
      losses: 1,
      percent: { wins: 50, draws: 25, losses: 25 },
    });
  });

  test('of free play never ends', () => {
    expect(after({ bestOf: null }, ...Array(600).fill(WIN)).status).toBe('playing');
  });

  test.each([
    [() => after({ bestOf: 4 }), /odd number/],
    [() => after({ bestOf: 1.5 }), /odd number/],
    [() => after({ mode: 'hard' }), /regular or extra/],
    [() => after({ opponent: 'nobody' }), /one of random/],
    [() => after({ mode: 'regular' }, Choice.SPOCK), /needs Extra/],
    [() => after({}, 'rock'), /Play a Choice/],
    [() => after({}, WIN, WIN, WIN), /over/],
  ])('refuses misuse: %#', (misuse, message) => {
    expect(misuse).toThrow(message);
  });

  test('seals each throw beforehand, with a nonce that owes nothing to the seed', () => {
    const [first, second] = [1, 2].map(() => {
      const match = new Match({ mode: 'extra', bestOf: 3 }, createOpponent('random', 'extra', { seed: 'same' }));
      return { seal: match.seal, ...match.play('rock').value };
    });
    expect(createHash('sha256').update(`${first.computer}:${first.nonce}`).digest('hex')).toBe(first.seal);
    expect(first.nonce).toMatch(/^[\da-f]{32}$/);
    expect(second.computer).toBe(first.computer);
    expect(second.nonce).not.toBe(first.nonce);
  });
});
