// The turn and the solver take shortcuts by what the pieces declare. Here each declaration is held against play.
import { describe, expect, test } from 'vitest';
import { pick, seededRandom } from '../../src/core/random.ts';
import { ALL_TILES, isSameTile } from '../../src/lawn/board.ts';
import { SKIP } from '../../src/lawn/moves.ts';
import { newPlant, PLANT_RULES } from '../../src/lawn/plants.ts';
import { legalMoves } from '../../src/lawn/play.ts';
import { PLANT_TYPES, ZOMBIE_TYPES } from '../../src/lawn/roster.ts';
import { addPlant, copyState, isOver, keyOf, laneAt, startOf } from '../../src/lawn/state.ts';
import { step } from '../../src/lawn/turn.ts';
import { view } from '../../src/lawn/view.ts';
import { updatePace, ZOMBIE_RULES } from '../../src/lawn/zombies.ts';
import { drawLevel, playedOut } from './positions.ts';

const GAMES = 30;
const zombiesOf = (state) => state.lanes.flatMap((lane) => lane.zombies);
const emptyTile = (state, random) =>
  pick(
    random,
    ALL_TILES.filter(({ x, y }) => !laneAt(state, y).plants[x]),
  );

/** What ever befalls a hostile zombie in games of these pieces alone. */
function observed(pieces) {
  const random = seededRandom(JSON.stringify(pieces));
  const seen = { isHarmed: false, changesLane: false, retreats: false };
  for (let game = 0; game < GAMES; game++) {
    for (const state = startOf({ ...drawLevel(random, pieces), mowers: [] }); !isOver(state); ) {
      const before = zombiesOf(state).flatMap((zombie) => (zombie.hypnotized ? [] : { ...zombie, now: zombie }));
      step(state, SKIP);
      for (const { hp, x, y, now } of before) {
        seen.isHarmed ||= now.hp < hp || now.hypnotized;
        seen.changesLane ||= now.y !== y;
        seen.retreats ||= now.x > x;
      }
    }
  }
  return seen;
}

describe.each(PLANT_TYPES)('%s', (type) => {
  const rules = PLANT_RULES[type];

  test('harms, diverts and repels as it declares', () => {
    const zombies = ZOMBIE_TYPES.filter((zombie) => rules.shot === null || !ZOMBIE_RULES[zombie].dodges);
    const declared = { isHarmed: rules.harms, changesLane: rules.diverts, retreats: rules.repels };
    expect(observed({ plants: [type], zombies })).toEqual(declared);
  });

  test('changes nothing until a zombie is within its reach, and lasts for its lifetime', () => {
    const random = seededRandom(`reach ${type}`);
    let turnsCompared = 0;
    for (let game = 0; game < GAMES; game++) {
      const without = startOf(drawLevel(random));
      const tile = emptyTile(without, random);
      const isInReach = ({ x, y }) =>
        Math.abs(y - tile.y) <= rules.lanesReached &&
        x >= tile.x - rules.columnsBehind &&
        x <= tile.x + rules.columnsAhead;
      const planted = copyState(without);
      addPlant(planted, newPlant(type, tile.x, tile.y, 1));
      while (!isOver(without) && !zombiesOf(without).some(isInReach)) {
        const events = [];
        step(without, SKIP, events);
        if (events.flatMap((event) => event.zombies ?? event.zombie ?? []).some(isInReach)) break;
        step(planted, SKIP);
        const others = view(planted).plants.filter((plant) => !isSameTile(plant, tile));
        expect(JSON.stringify([view(planted).zombies, others])).toBe(
          JSON.stringify([view(without).zombies, view(without).plants]),
        );
        const health = planted.turn < (rules.lifetime ?? Infinity) ? rules.health : undefined;
        expect(laneAt(planted, tile.y).plants[tile.x]?.hp).toBe(health);
        turnsCompared++;
      }
    }
    expect(turnsCompared).toBeGreaterThan(GAMES);
  });

  test('plays alike at two ages of one phase', () => {
    const random = seededRandom(`phase ${type}`);
    const ages = Array.from({ length: (rules.lifetime ?? 12) - 1 }, (_, index) => index + 1);
    for (let game = 0; game < GAMES; game++) {
      const start = Object.assign(startOf(drawLevel(random)), { turn: 12 });
      const { x, y } = pick(random, start.level.standing);
      if (laneAt(start, y).plants[x]) continue;
      const age = pick(random, ages);
      const endWith = (age) => {
        const state = copyState(start);
        addPlant(state, newPlant(type, x, y, start.turn + 1 - age));
        const { plants, ...end } = view(playedOut(state));
        return { ...end, plants: plants.map(({ hp }) => hp) };
      };
      expect(endWith(ages.findLast((other) => rules.phase(other) === rules.phase(age)))).toEqual(endWith(age));
    }
  });
});

test.each(ZOMBIE_TYPES)('%s dodges as it declares, and never retreats by itself', (type) => {
  const plants = PLANT_TYPES.filter((plant) => !PLANT_RULES[plant].diverts && !PLANT_RULES[plant].repels);
  expect(observed({ plants, zombies: [type] })).toMatchObject({
    changesLane: ZOMBIE_RULES[type].dodges,
    retreats: false,
  });
  const silent = plants.filter((plant) => PLANT_RULES[plant].shot === null);
  expect(observed({ plants: silent, zombies: [type] }).changesLane).toBe(false);
});

test('a turn ends alike with and without its shortcuts, and keeps every pace up to date', () => {
  const random = seededRandom('shortcuts');
  let shortcutsTaken = 0;
  for (let game = 0; game < 5 * GAMES; game++) {
    const fast = startOf(drawLevel(random));
    const told = copyState(fast);
    while (!isOver(fast)) {
      const move = fast.turn === 1 ? pick(random, legalMoves(fast)) : SKIP;
      if (fast.crossers === 0) shortcutsTaken++;
      step(fast, move);
      step(told, move, []);
      zombiesOf(told).forEach(updatePace);
      expect(JSON.stringify(fast.lanes)).toBe(JSON.stringify(told.lanes));
    }
  }
  expect(shortcutsTaken).toBeGreaterThan(5 * GAMES);
});

describe("a position's key", () => {
  const position = () => {
    const waves = [[{ type: 'basic', lane: 0, turn: 9 }], [{ type: 'basic', lane: 0, turn: 9 }]];
    const pieces = { planted: [{ type: 'potatomine', x: 1, y: 0 }], standing: [{ type: 'basic', x: 5, y: 0 }] };
    return startOf({ name: '', sun: 0, plants: [], mowers: [], ...pieces, waves });
  };

  // Beside each part are its fields that follow from the others, or from where it is kept. A search compares the sun.
  test.each([
    ['state', (state) => state, ['level', 'lanes', 'income', 'trapRanks', 'crossers', 'sun', 'nextZombieId', 'status']],
    ['lane', (state) => state.lanes[0], ['y', 'plants', 'guns', 'lenses', 'traps', 'detours', 'zombies', 'turncoats']],
    ['plant', (state) => state.lanes[0].plants[1], ['type', 'x', 'y']],
    ['zombie', (state) => state.lanes[0].zombies[0], ['type', 'y', 'pace']],
  ])('covers every field of a %s', (_, partOf, derived) => {
    const uncovered = Object.keys(partOf(position())).filter((field) => {
      const state = position();
      const part = partOf(state);
      if (typeof part[field] === 'boolean') part[field] = !part[field];
      if (typeof part[field] === 'number') part[field]++;
      return keyOf(state) === keyOf(position());
    });
    expect(uncovered).toEqual(derived);
  });

  test('tells apart positions that differ only in the moves left', () => {
    const keyWith = (moves) => keyOf(startOf({ ...position().level, moves }));
    expect(new Set([1, 2, 65_537].map(keyWith)).size).toBe(3);
  });
});
