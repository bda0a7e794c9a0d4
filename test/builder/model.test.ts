import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readJson } from '../../src/core/schemas.ts';
import { dealLevel } from '../../src/lawn/level/deal.ts';
import { classicLevel, LEVEL_LIMITS } from '../../src/lawn/level/level.ts';
import { parseLevel } from '../../src/lawn/level/parse.ts';
import { writeLevel } from '../../src/lawn/level/write.ts';
import { PLANT_TYPES } from '../../src/lawn/plants.ts';
import { ZOMBIE_TYPES } from '../../src/lawn/zombies.ts';
import { addZombies, removeZombies } from '../../src/web/builder/model/arrivals.ts';
import { levelOf } from '../../src/web/builder/model/check.ts';
import { DraftSchema, draftOf, setPlant, toggleMower, toggleOffer } from '../../src/web/builder/model/draft.ts';
import { advance, redone, timelineOf, undone } from '../../src/web/builder/model/timeline.ts';
import {
  entriesOf,
  insertWave,
  moveWave,
  removeWave,
  setWave,
  setWaveCount,
  sizeOf,
} from '../../src/web/builder/model/waves.ts';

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
      'tip text-too-long',
      'name bad-name',
      'sun not-whole',
      'par out-of-range',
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
  fc.assert(property, { seed: 1, numRuns: 200 });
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
