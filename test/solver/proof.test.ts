import { expect, test } from 'vitest';
import { pick, seededRandom } from '../../src/core/random.ts';
import { CAMPAIGN_IDS } from '../../src/lawn/campaign.ts';
import { legalMoves, play, solve, view } from '../../src/lawn/index.ts';
import { PLANT_TYPES } from '../../src/lawn/plants.ts';
import { Budget } from '../../src/lawn/solver/budget.ts';
import { Prover } from '../../src/lawn/solver/proof.ts';
import { mowersUsed, startOf } from '../../src/lawn/state.ts';
import { dealt, levelOf } from './support.ts';

const MOST_POSITIONS = 4_000;

/** The best result of every line, turn by turn, or nothing if they are too many. Three spare tiles stand for the rest. */
function bruteForce(start) {
  let best = { verdict: 'unwinnable' };
  let positions = [start];
  for (let seen = 0; positions.length > 0 && best.mowersUsed !== 0; seen += positions.length) {
    if (seen > MOST_POSITIONS) return undefined;
    const next = new Map();
    for (const position of positions) {
      for (const move of legalMoves(position).filter(({ x, y }) => !(y > 1) || x === 0)) {
        const { state } = play(position, move).value;
        if (state.status === 'playing') next.set(JSON.stringify([view(state), state.waveTurn]), state);
        else if (state.status === 'won' && !(best.mowersUsed <= mowersUsed(state))) {
          best = { verdict: 'winnable', turns: state.turn, mowersUsed: mowersUsed(state) };
        }
      }
    }
    positions = [...next.values()];
  }
  return best;
}

function tinyLevel(random) {
  const some = (most, make) => Array.from({ length: 1 + random.below(most) }, make);
  const plants = new Set(some(2, () => pick(random, PLANT_TYPES)));
  const type = () => pick(random, ['football', 'football', 'football', 'basic', 'newspaper']);
  const zombies = some(2, () => `${type()} ${pick(random, [0, 0, 0, 1])} ${1 + random.below(3)}`);
  const planted = pick(random, ['', `<Plant type="${pick(random, PLANT_TYPES)}" x="${random.below(9)}" y="0"/>`]);
  const setting = `sun="${25 * random.below(5)}" plants="${[...plants].join(' ')}" mowers="${pick(random, ['', '', '1'])}"`;
  const level = levelOf(setting, zombies, planted);
  const secondWave = [{ type: 'football', lane: random.below(2), turn: 1 }];
  return random.below(5) === 0 ? { ...level, waves: [...level.waves, secondWave] } : level;
}

test('verdicts, mowers and turns agree with brute force on tiny levels', () => {
  const random = seededRandom('tiny');
  const compared = { winnable: 0, unwinnable: 0 };
  for (let count = 0; count < 60; count++) {
    const start = startOf(tinyLevel(random));
    const truth = bruteForce(start);
    if (!truth) continue;
    expect(solve(start, { work: truth.turns ? 100_000 : 3_000_000 }), JSON.stringify(start.level)).toMatchObject(truth);
    compared[truth.verdict]++;
  }
  expect(compared.winnable).toBeGreaterThan(10);
  expect(compared.unwinnable).toBeGreaterThan(10);
});

test('no campaign level is proven lost', () => {
  for (const id of CAMPAIGN_IDS) {
    expect(new Prover(startOf(dealt(id))).advance(200_000, new Budget({ work: Infinity }, 0)), id).not.toBe('lost');
  }
});

test.each([
  [
    'one lane is hopeless, whatever the rest hold',
    'plants="peashooter potatomine wallnut"',
    ['football 0 1 9', 'basic 2 1 40', 'gargantuar 4 90'],
  ],
  ['each lane could be held, but not both', 'sun="75" plants="potatomine"', ['basic 0 1', 'bucket 1 1', 'basic 2 1']],
  ['the player can only stall for ever', 'sun="5000" plants="sunflower wallnut"', ['basic 0 1']],
  ['nothing is on offer', 'plants=""', ['basic 0 9000']],
])('it is proven that there is no win when %s', (_, attributes, zombies) => {
  expect(solve(startOf(levelOf(attributes, zombies)), { work: 10_000_000 })).toEqual({ verdict: 'unwinnable' });
});
