import { describe, expect, test } from 'vitest';
import { pick, seededRandom } from '../../src/core/random.ts';
import { CAMPAIGN_IDS } from '../../src/lawn/campaign.ts';
import { legalMoves, solve, view } from '../../src/lawn/index.ts';
import { PLANT_TYPES, ZOMBIE_TYPES } from '../../src/lawn/roster.ts';
import { Budget } from '../../src/lawn/solver/budget.ts';
import { replay } from '../../src/lawn/solver/line.ts';
import { Prover } from '../../src/lawn/solver/proof.ts';
import { shippedLine } from '../../src/lawn/solver/shipped.ts';
import { copyState, isOver, movesLeft, mowersUsed, startOf } from '../../src/lawn/state.ts';
import { step } from '../../src/lawn/turn.ts';
import { drawLevel, playedOut, some } from '../lawn/positions.ts';
import { after, dealt, levelOf } from './support.ts';

const MOST_POSITIONS = 600;
const LEVELS_A_VERDICT = 15;

/** The best result of every line, turn by turn, with none of the solver's shortcuts; nothing if they are too many. */
function bruteForce(start) {
  const wins = [];
  let positions = [start];
  for (let seen = 0; positions.length > 0; seen += positions.length) {
    if (seen > MOST_POSITIONS) return undefined;
    const next = new Map();
    for (const position of positions) {
      for (const move of legalMoves(position)) {
        const state = movesLeft(position) === 1 ? playedOut(position, move) : stepped(position, move);
        if (state.status === 'won') wins.push({ mowersUsed: mowersUsed(state), turns: state.turn });
        else if (!isOver(state)) next.set(JSON.stringify([view(state), state.waveTurn]), state);
      }
      if (next.size > MOST_POSITIONS) return undefined;
    }
    positions = wins.some((win) => win.mowersUsed === 0) && movesLeft(start) === undefined ? [] : [...next.values()];
  }
  const [best] = wins.sort((a, b) => a.mowersUsed - b.mowersUsed || a.turns - b.turns);
  return best ? { verdict: 'winnable', ...best } : { verdict: 'unwinnable' };
}

function stepped(position, move) {
  const state = copyState(position);
  step(state, move);
  return state;
}

/** The solver's own search, without the guesses that would find a win for it. */
function proofOf(start) {
  const finding = new Prover(start).advance(Infinity, new Budget({ work: Infinity }, 0));
  if (finding === 'lost') return 'unwinnable';
  return finding.some((line) => replay(start, line)) ? 'winnable' : 'unknown';
}

const twoPlants = (random) => [...new Set(some(random, 1, 2, () => pick(random, PLANT_TYPES)))];

const TINY_LEVELS = {
  'with a move limit': (random) => ({
    ...drawLevel(random, { mostPlants: 4, mostZombies: 3 }),
    plants: twoPlants(random),
    sun: 25 * random.below(11),
    moves: pick(random, [2, 2, 2, 3]),
  }),
  'without one': (random) => {
    const level = drawLevel(random, { mostPlants: 2, mostZombies: 2 });
    const standing = level.standing.map((zombie) => ({ ...zombie, x: zombie.x % 3 }));
    const arrival = { type: 'football', lane: standing[0].y, turn: 1 };
    const waves = pick(random, [[[]], [[]], [[]], [[arrival]], [[], [arrival]]]);
    return { ...level, plants: twoPlants(random), sun: 25 * random.below(7), standing, waves };
  },
};

describe.each(Object.entries(TINY_LEVELS))('on tiny levels %s', (name, draw) => {
  test('verdicts agree with brute force for every piece, and most wins are the best there is', () => {
    const random = seededRandom(name);
    const compared = { winnable: 0, unwinnable: 0 };
    const met = new Set();
    let bestFound = 0;
    while (Math.min(compared.winnable, compared.unwinnable) < LEVELS_A_VERDICT) {
      const level = draw(random);
      const start = startOf(level);
      const truth = playedOut(start).status === 'lost' && bruteForce(start);
      if (!truth) continue;
      expect(proofOf(start), JSON.stringify(level)).toBe(truth.verdict);
      compared[truth.verdict]++;
      if (truth.verdict === 'winnable' && compared.winnable <= LEVELS_A_VERDICT) {
        const { moves } = solve(start, { work: Infinity, stopAtFirstWin: true });
        const { mowersUsed, turns } = solve(start, { work: 30_000, startFrom: moves });
        if (mowersUsed === truth.mowersUsed && turns === truth.turns) bestFound++;
      }
      for (const piece of [...level.plants, ...level.standing.map(({ type }) => type)]) met.add(piece);
    }
    expect(met).toEqual(new Set([...PLANT_TYPES, ...ZOMBIE_TYPES]));
    expect(bestFound).toBeGreaterThanOrEqual(0.8 * LEVELS_A_VERDICT);
  });
});

test.each(CAMPAIGN_IDS)("a proof on %s, with its line's last two turns of moves left, ends in a win", (id) => {
  const line = shippedLine(dealt(id));
  const moves = line.findLastIndex(({ kind }) => kind !== 'skip') + 1;
  expect(proofOf(after({ ...dealt(id), moves }, line.slice(0, Math.max(0, moves - 2))))).toBe('winnable');
});

test.each([
  [
    'one lane is hopeless, whatever the rest hold',
    'plants="peashooter potatomine wallnut"',
    ['football 0 1 9', 'basic 2 1 40', 'gargantuar 4 90'],
  ],
  ['each lane could be held, but not both', 'sun="75" plants="potatomine"', ['basic 0 1', 'bucket 1 1', 'basic 2 1']],
  ['the player can only stall for ever', 'sun="5000" plants="sunflower wallnut"', ['basic 0 1']],
  ['or only steer and throw', 'sun="5000" plants="sunflower garlic springbean"', ['basic 0 1']],
  ['nothing is on offer', 'plants=""', ['basic 0 9000']],
  ['there is the sun, but not the moves', 'sun="5000" moves="2"', ['basic 0 1', 'basic 2 1', 'basic 4 1']],
])('it is proven that there is no win when %s', (_, attributes, zombies) => {
  expect(solve(startOf(levelOf(attributes, zombies)), { work: 10_000_000 })).toEqual({ verdict: 'unwinnable' });
});
