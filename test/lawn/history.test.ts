import { createHash } from 'node:crypto';
import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { formatAction, History } from '../../src/lawn/history.ts';
import { newGame, play, view } from '../../src/lawn/index.ts';
import { dealLevel } from '../../src/lawn/level/deal.ts';
import { classicLevel } from '../../src/lawn/level/level.ts';
import { parseSave, writeSave } from '../../src/lawn/save.ts';
import { makeCode, parseCode } from '../../src/lawn/share.ts';
import { anyDamage, anyLevel, anyMove, damage, SEEDED } from './arbitraries.ts';
import { levelOf, unwrap } from './scenario.ts';

const SKIP = { kind: 'skip' };
const quiet = (waves = 1) =>
  dealLevel(
    levelOf(
      '<Wave><Zombie type="basic" lane="0" turn="10000"/></Wave>'.repeat(waves),
      '',
      '<Plant type="snowpea" x="0" y="0"/>',
    ),
    '',
  );
const anyStep = fc.oneof(
  { arbitrary: anyMove, weight: 4 },
  fc.constantFrom('undo', 'redo', { kind: 'wait', turns: 3 }),
);
const anySteps = fc.array(anyStep, { maxLength: 60, size: 'max' });

function historyOf(level, steps) {
  const history = new History(level);
  for (const step of steps) typeof step === 'string' ? history[step]() : history.act(step);
  return history;
}

const gameOf = (history) => ({
  id: 'id',
  player: 'Zoë',
  seed: 's',
  source: { kind: 'file', id: 'a' },
  hinted: true,
  purpose: 'record',
  selected: 'shovel',
  history,
});
const contentsOf = (history) => [
  history.level,
  history.actions.map(formatAction),
  history.position,
  view(history.state),
];

describe('history', () => {
  test('is always the game that its moves give when played afresh', () => {
    fc.assert(
      fc.property(anyLevel, anySteps, (level, steps) => {
        const history = historyOf(dealLevel(level, 's'), steps);
        const replayed = history
          .movesPlayed()
          .reduce((state, move) => unwrap(play(state, move)).state, newGame(level, 's'));
        expect(view(history.state)).toEqual(view(replayed));
      }),
      SEEDED,
    );
  });

  test('undoes across checkpoints, and a new move drops the checkpoints ahead of it', () => {
    const plant = { kind: 'place', plant: 'wallnut', x: 4, y: 4 };
    const history = historyOf(quiet(), [
      ...Array(200).fill(SKIP),
      ...Array(150).fill('undo'),
      plant,
      ...Array(100).fill(SKIP),
      'undo',
    ]);
    expect(view(history.state)).toMatchObject({ turn: 150, plants: [{ type: 'snowpea' }, { type: 'wallnut' }] });
    expect(history.actions).toHaveLength(151);
  });

  test('says when there is nothing to undo or redo', () => {
    const history = historyOf(quiet(), [SKIP, 'undo', SKIP]);
    expect(history.redo().error.code).toBe('nothing-to-redo');
    history.seek(0);
    expect(history.undo().error.code).toBe('nothing-to-undo');
  });

  test('splits a wait to rewind into it, and can still redo the rest', () => {
    const history = historyOf(quiet(), [SKIP, { kind: 'wait', turns: 5 }, SKIP]);
    history.rewindToTurn(3);
    expect([history.state.turn, history.position, history.actions.map(formatAction)]).toEqual([
      3,
      2,
      ['skip', 'wait 2', 'wait 3', 'skip'],
    ]);
  });

  test('refuses the 100,001st move', () => {
    const history = unwrap(History.replay(quiet(11), ['wait 100000']));
    expect(history.act(SKIP).error.code).toBe('too-long');
    expect(history.state.turn).toBe(100_000);
  });
});

describe('a save', () => {
  const text = writeSave(gameOf(historyOf(dealLevel(classicLevel('a', [5]), 's'), [SKIP, SKIP, 'undo'])));
  const changed = (fields) => JSON.stringify({ ...JSON.parse(text), ...fields });

  test('gives back the same game with the same history', () => {
    fc.assert(
      fc.property(anyLevel, anySteps, (level, steps) => {
        const { history, ...rest } = gameOf(historyOf(dealLevel(level, 's'), steps));
        const { history: loaded, ...loadedRest } = unwrap(parseSave(writeSave({ history, ...rest }), ''));
        expect([loadedRest, contentsOf(loaded)]).toEqual([rest, contentsOf(history)]);
      }),
      SEEDED,
    );
  });

  test.each([
    [1, {}],
    [2, { plants: ['garlic'] }],
    [2, { planted: [{ type: 'torchwood', x: 0, y: 0 }] }],
    [2, { waves: [{ kind: 'listed', zombies: [{ type: 'digger', turn: 1, count: 1 }] }] }],
    [2, { standing: [{ type: 'basic', x: 0, y: 0 }] }],
    [2, { moves: 3 }],
  ])('is of version %i, like its code, on a classic level with %j', (version, change) => {
    const level = { ...classicLevel('a', [5]), ...change };
    expect(JSON.parse(writeSave(gameOf(historyOf(dealLevel(level, 's'), [])))).version).toBe(version);
    expect(makeCode({ level, seed: 's' })).toMatch(new RegExp(`^rpz${version}-`));
  });

  test('opens after an editor has saved it as UTF-16', () => {
    expect(parseSave(Buffer.from(`\uFEFF${text}`, 'utf16le'), '').ok).toBe(true);
  });

  test.each([
    [{ code: 'not-json' }, text.slice(0, 200)],
    [{ code: 'not-a-save' }, '{"name":"a package"}'],
    [{ code: 'not-a-save' }, '['.repeat(9_000_000)],
    [{ code: 'too-big' }, ' '.repeat(10_000_001)],
    [{ code: 'newer-version', version: 3 }, changed({ version: 3, moves: 'reshaped' })],
    [{ code: 'bad-field', field: 'position' }, changed({ position: 3 })],
    [{ code: 'bad-field', field: 'player' }, changed({ player: '\x1b[2J' })],
    [{ code: 'bad-field', field: 'level' }, changed({ level: '<LevelInfo/>' })],
    [{ code: 'bad-move', number: 2 }, changed({ moves: ['skip', 'place snowpea 0 0'] })],
    [{ code: 'bad-move', number: 1 }, changed({ moves: ['wait 99999999999'] })],
  ])('is refused as %j', (fault, source) => {
    expect(parseSave(source, 'a.json').error).toMatchObject({ code: 'bad-save', file: 'a.json', fault });
  });

  test('opens or is refused, however it is mangled', () => {
    fc.assert(
      fc.property(anyDamage, (edits) => {
        const result = parseSave(damage(text, edits), '');
        expect(result.ok ? result.value.history.state.status : result.error.code).toMatch(/playing|bad-save/);
      }),
      { ...SEEDED, numRuns: 1000 },
    );
  });
});

describe('a share code', () => {
  const code = makeCode({ level: classicLevel('Picnic', [5, 10, 15]), seed: 'a1b2c3' });

  test('gives back any level with its seed', () => {
    fc.assert(
      fc.property(anyLevel, fc.string({ unit: 'binary' }), (level, seed) => {
        expect(unwrap(parseCode(makeCode({ level, seed })))).toEqual({ level, seed });
      }),
      SEEDED,
    );
  });

  test('gives back a game to watch', () => {
    const level = classicLevel('a', [5]);
    const history = historyOf(dealLevel(level, 's'), [
      { kind: 'place', plant: 'peashooter', x: 0, y: 1 },
      { kind: 'wait', turns: 9 },
    ]);
    expect(contentsOf(unwrap(parseCode(makeCode({ level, seed: 's', history }))).history)).toEqual(contentsOf(history));
  });

  test('is short', () => {
    expect(code.length).toBeLessThan(80);
  });

  test('is refused when cut short at any length', () => {
    const faults = Array.from({ length: code.length - 5 }, (_, cut) => parseCode(code.slice(0, 5 + cut)).error?.fault);
    expect(new Set(faults)).toEqual(new Set(['damaged']));
  });

  test('is refused when it unpacks to far more than a level can be', () => {
    const body = deflateSync(Buffer.alloc(300_000_000)).subarray(2, -4);
    const bomb = Buffer.concat([createHash('sha256').update(body).digest().subarray(0, 3), body]);
    expect(parseCode(`rpz1-${bomb.toString('base64url')}`).error.fault).toBe('too-big');
  });

  test.each([
    ['hello', 'not-a-code'],
    [code.replace('rpz1', 'rpz3'), 'newer-version'],
  ])('%s is %s', (text, fault) => {
    expect(parseCode(text).error.fault).toBe(fault);
  });
});
