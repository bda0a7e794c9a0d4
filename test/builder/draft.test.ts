import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { addZombies, removeZombies } from '../../src/app/draft/arrivals.ts';
import { levelOf } from '../../src/app/draft/check.ts';
import { adoptPar, DraftSchema, draftOf, setPlant, toggleMower, toggleOffer } from '../../src/app/draft/draft.ts';
import {
  addStanding,
  clearTile,
  moveAhead,
  setHealth,
  takeTop,
  withoutArrivals,
} from '../../src/app/draft/standing.ts';
import { advance, redone, timelineOf, undone } from '../../src/app/draft/timeline.ts';
import {
  entriesOf,
  insertWave,
  moveWave,
  removeWave,
  setWave,
  setWaveCount,
  sizeOf,
} from '../../src/app/draft/waves.ts';
import { readJson } from '../../src/core/schemas.ts';
import { dealLevel } from '../../src/lawn/level/deal.ts';
import { classicLevel, LEVEL_LIMITS } from '../../src/lawn/level/level.ts';
import { parseLevel } from '../../src/lawn/level/parse.ts';
import { writeLevel } from '../../src/lawn/level/write.ts';
import { PLANT_TYPES } from '../../src/lawn/plants.ts';
import { ZOMBIE_TYPES } from '../../src/lawn/zombies.ts';

const EMPTY = { kind: 'listed', zombies: [] } as const;
const classic = (...sizes: number[]) => draftOf(classicLevel('Picnic', sizes), 'seed');
const sizes = (draft) => draft.waves.map(sizeOf);
const mistakes = (draft) => levelOf(draft).error?.mistakes.map(({ at, cause }) => `${at} ${cause.code}`);

describe('waves', () => {
  test('typing a count, through a smaller or a wrong one, costs no wave', () => {
    expect(sizes(['', '1', 'x', '4'].reduce(setWaveCount, classic(7, 3, 9)))).toEqual([7, 3, 9, 14]);
    expect(sizes(setWaveCount(classic(7, 3, 9), '2'))).toEqual([7, 3]);
  });

  test('the most waves that a level can have come within its limit of zombies', () => {
    expect(levelOf(setWaveCount(classic(5), '1000')).value.waves).toHaveLength(1000);
  });

  test('waves are copied, moved and removed, but never the last', () => {
    const draft = classic(1, 2, 3);
    expect(sizes(insertWave(draft, 1, draft.waves[0]))).toEqual([1, 1, 2, 3]);
    expect(sizes(moveWave(draft, 2, 1))).toEqual([1, 3, 2]);
    expect(moveWave(draft, 0, -1)).toBe(draft);
    expect(removeWave(draft, 1)).toMatchObject({ waveCount: '2', waves: [{ size: '1' }, { size: '3' }] });
    expect(sizes(removeWave(classic(4), 0))).toEqual([4]);
  });
});

describe('the grid', () => {
  test('a classic wave is shown as it will be dealt, and drawing on it keeps what was shown', () => {
    const draft = classic(10, 25);
    const dealt = dealLevel(levelOf(draft).value, 'seed').waves[1];
    expect(entriesOf(draft, 1)).toMatchObject(dealt);
    const drawnOn = addZombies(draft, 1, { lane: 0, turn: 99 }, 'gargantuar', 1);
    expect(dealLevel(levelOf(drawnOn).value, 'other').waves[1]).toEqual([
      ...dealt,
      { type: 'gargantuar', lane: 0, turn: 99 },
    ]);
  });

  test('zombies pile up in the order placed, and come off last first', () => {
    const slot = { lane: 2, turn: 3 };
    let draft = addZombies(setWave(classic(1), 0, EMPTY), 0, { turn: 3 }, 'football', 1);
    for (const type of ['basic', 'basic', 'bucket']) draft = addZombies(draft, 0, slot, type, 5);
    const left = (count) => entriesOf(removeZombies(draft, 0, slot, count), 0).map((it) => `${it.count} ${it.type}`);
    expect(left(1)).toEqual(['1 football', '10 basic', '4 bucket']);
    expect(left(7)).toEqual(['1 football', '8 basic']);
    expect(left(Infinity)).toEqual(['1 football']);
  });

  test('erasing an empty square leaves a classic wave classic', () => {
    const draft = classic(5);
    expect(removeZombies(draft, 0, { lane: 0, turn: 50 }, 1)).toBe(draft);
  });
});

test('changes that cancel out leave a level in the classic form', () => {
  const there = setPlant(toggleMower(toggleOffer(classic(5), 'sunflower'), 0), { x: 1, y: 1 }, 'wallnut');
  expect(writeLevel(levelOf(there).value)).toMatch(
    /plants="wallnut .*mowers="1 2 3 4">\s+<Plant type="wallnut" x="1" y="1"/,
  );
  const back = setPlant(toggleMower(toggleOffer(there, 'sunflower'), 0), { x: 1, y: 1 }, undefined);
  expect(writeLevel(levelOf(back).value, 'Picnic.xml')).toContain('<LevelInfo>\n  <WaveInfo>\n    <NumZombies>5<');
});

test('adopting a par keeps the deal that it was found on, whatever seed the level is then played with', () => {
  const draft = addZombies(setWave(classic(10, 1), 1, EMPTY), 1, { turn: 2 }, 'bucket', 5);
  const checked = levelOf(draft).value;
  const saved = levelOf(adoptPar(draft, checked, 31)).value;
  expect(dealLevel(saved, 'another')).toEqual({ ...dealLevel(checked, draft.seed), par: 31 });
});

describe('standing zombies', () => {
  const [near, far] = [
    { x: 2, y: 1 },
    { x: 5, y: 2 },
  ];
  const puzzle = addStanding(addStanding(setPlant(classic(5, 5), near, 'garlic'), far, 'football'), near, 'dodger');

  test('make a puzzle by themselves, with their health, their order and a move limit', () => {
    const draft = { ...withoutArrivals(moveAhead(setHealth(puzzle, 0, '8'), 1)), moves: '2' };
    expect(writeLevel(levelOf(draft).value).replace(/^.*|\n */g, '')).toBe(
      '<LevelInfo name="Picnic" moves="2"><Plant type="garlic" x="2" y="1"/><Zombie type="dodger" x="2" y="1"/>' +
        '<Zombie type="football" x="5" y="2" health="8"/></LevelInfo>',
    );
  });

  test('come off a tile before its plant does', () => {
    expect(takeTop(puzzle, near)).toMatchObject({ planted: [near], standing: [far] });
    expect(takeTop(takeTop(puzzle, near), near)).toEqual(clearTile(puzzle, near));
    expect(clearTile(puzzle, near)).toMatchObject({ planted: [], standing: [far] });
  });

  test('have the mistakes that a file can have, and count towards the first wave', () => {
    expect(mistakes({ ...setHealth(setHealth(puzzle, 0, '0'), 1, '11'), moves: '0' })).toEqual([
      'moves out-of-range',
      'health 0 out-of-range',
      'health 1 out-of-range',
    ]);
    expect(mistakes(setWave(puzzle, 0, EMPTY))).toEqual(['0 empty-wave']);
    expect(mistakes(setWave(puzzle, 0, { kind: 'classic', size: '4999' }))).toEqual(['0 wave-too-big']);
  });
});

describe('mistakes', () => {
  test.each([
    ['-90', 'out-of-range'],
    ['0', 'out-of-range'],
    ['x', 'not-whole'],
    ['2.5', 'not-whole'],
    ['1e9', 'not-whole'],
  ])('a wave of %s is %s', (size, code) => {
    expect(mistakes(setWave(classic(1, 1), 1, { kind: 'classic', size }))).toEqual([`1 ${code}`]);
  });

  test('each is reported in its place', () => {
    const waves = addZombies(setWave(classic(...Array(12).fill(5000)), 0, EMPTY), 1, { turn: 1 }, 'basic', 1);
    const tip = 'x'.repeat(LEVEL_LIMITS.text + 1);
    expect(mistakes({ ...waves, name: ' ', tip, sun: '', par: '0', waveCount: '1001' })).toEqual([
      'name bad-name',
      'tip text-too-long',
      'par out-of-range',
      'sun not-whole',
      'waveCount out-of-range',
      '0 empty-wave',
      '1 wave-too-big',
      'waves too-many-zombies',
    ]);
  });
});

test('whatever is done to a draft, it survives a reload; and its level survives its file and the builder', () => {
  const whole = (max: number) => fc.integer({ min: 0, max });
  const slot = fc.record(
    { lane: whole(4), turn: fc.integer({ min: 1, max: 4 }) },
    { requiredKeys: ['turn'], noNullPrototype: true },
  );
  const step = (change, ...args) => fc.tuple(...args).map((values) => (draft) => change(draft, ...values));
  const plant = fc.constantFrom(...PLANT_TYPES);
  const edit = fc.oneof(
    step(addZombies, fc.constant(0), slot, fc.constantFrom(...ZOMBIE_TYPES), fc.constantFrom(1, 5, 25)),
    step(removeZombies, fc.constant(0), slot, fc.constantFrom(1, 5)),
    step(setPlant, fc.record({ x: whole(8), y: whole(4) }), fc.option(plant, { nil: undefined })),
    step(addStanding, fc.record({ x: whole(1), y: whole(1) }), fc.constantFrom(...ZOMBIE_TYPES)),
    step(setHealth, whole(2), fc.constantFrom('1', '7')),
    step(takeTop, fc.record({ x: whole(1), y: whole(1) })),
    step((draft, moves) => ({ ...draft, moves }), fc.constantFrom('', '2')),
    step(toggleOffer, plant),
    step(toggleMower, whole(4)),
    step(setWaveCount, fc.integer({ min: 1, max: 6 }).map(String)),
    step(moveWave, whole(3), whole(3)),
    step(
      (draft, field, text) => ({ ...draft, [field]: `<${text}"` }),
      fc.constantFrom('name', 'tip', 'author'),
      fc.string({ unit: 'binary' }),
    ),
  );
  const property = fc.property(fc.array(edit, { maxLength: 30, size: 'max' }), (edits) => {
    const draft = edits.reduce((old, change) => change(old), classic(30, 40));
    expect(readJson(DraftSchema, JSON.stringify(draft))).toEqual(draft);
    const level = levelOf(draft).value;
    expect(parseLevel(writeLevel(level)).value).toEqual(level);
    expect(levelOf(draftOf(level, '')).value).toEqual(level);
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});

test('a run of typing is undone as one, and a new change drops what could be redone', () => {
  const typed = ['a', 'ab', 'abc'].reduce((line, text) => advance(line, text, 'name'), timelineOf(''));
  const back = undone(advance(typed, 'abc!'));
  expect([back.present, undone(back).present, undone(undone(back)).present]).toEqual(['abc', '', '']);
  expect(redone(back).present).toBe('abc!');
  const branched = advance(back, 'abcd', 'name');
  expect([redone(branched).present, undone(branched).present]).toEqual(['abcd', 'abc']);
  expect(advance(back, 'abc')).toBe(back);
});
