import { describe, expect, test } from 'vitest';
import { formatMove } from '../../src/lawn/moves.ts';
import { census } from '../../src/lawn/solver/census.ts';
import { startOf } from '../../src/lawn/state.ts';
import { dealtLevelOf, parseTactic, writeTactic } from '../../src/lawn/tactics/notation.ts';
import { examineTactic } from '../../src/lawn/tactics/soundness.ts';
import { themesOf } from '../../src/lawn/tactics/themes.ts';

/** From `sun | on offer | planted | standing | line`, as the bank has them. */
const tactic = (text) => parseTactic(`id\t0\t\t${text.replaceAll('|', '\t')}`);
const faultsOf = (text, changes = {}) => examineTactic({ ...dealtLevelOf(tactic(text)), ...changes }).faults;

const TWO_MINES = '175 | HS P PM | | BZ43 FZ63 FZ53 | PM33 PM43';

test('a sound tactic has no fault, and comes with its census and wins', () => {
  const { faults, census, wins } = examineTactic(dealtLevelOf(tactic(TWO_MINES)));
  expect([faults, census.wins]).toEqual([[], 1]);
  expect(wins[0].map(formatMove)).toEqual(['place potatomine 3 3', 'place potatomine 4 3']);
});

describe('a position is unsound with', () => {
  test.each([
    [['bad-limit'], TWO_MINES, { moves: 5 }],
    [['bad-limit'], TWO_MINES, { moves: undefined }],
    [['has-mowers'], TWO_MINES, { mowers: [0] }],
    [['no-win'], TWO_MINES, { sun: 125 }],
    [['shorter-win', 'too-many-wins'], '100 | P | | Z82 | P02 skip'],
    [['too-many-wins'], '100 | P | | Z82 | P02'],
    [['several-ideas'], '150 | CB | | Z12 | CB02', { moves: 1 }],
    [['too-long'], '175 | S WN SP | WN12 | GZ82 | SP02', { waves: [[{ type: 'basic', lane: 2, turn: 30 }]] }],
  ])('%j', (codes, text, changes) => {
    expect(faultsOf(text, changes).map(({ code }) => code)).toEqual(expect.arrayContaining(codes));
  });

  test('a plant that changes no idea', () => {
    expect(faultsOf('175 | HS P PM | WN00 | BZ43 FZ63 FZ53 | PM33 PM43')).toEqual([
      { code: 'idle-plant', plant: { type: 'wallnut', x: 0, y: 0 } },
    ]);
  });

  test('a zombie that changes no line', () => {
    expect(faultsOf('175 | HS P PM | P00 | BZ43 FZ63 FZ53 Z80 | PM33 PM43')).toEqual([
      { code: 'idle-zombie', zombie: { type: 'basic', x: 8, y: 0 } },
    ]);
  });
});

test('past its limits, a census or an examination gives no answer rather than a wrong one', () => {
  const level = dealtLevelOf(tactic(TWO_MINES));
  expect([census(startOf(level), { work: 500 }), examineTactic(level, { work: 500 })]).toEqual([undefined, undefined]);
  expect(() => census(startOf({ ...level, moves: undefined }))).toThrow('move limit');
});

test('a limit far beyond the end of the game is counted; lines too long to follow are not', () => {
  const level = { ...dealtLevelOf(tactic('0 | | | Z82 |')), moves: 100_000 };
  expect(census(startOf(level))).toEqual({ lines: 1, wins: 0 });
  expect(
    census(startOf({ ...level, standing: [], waves: [[{ type: 'basic', lane: 0, turn: 9_000 }]] })),
  ).toBeUndefined();
});

test.each([
  ['digging freeze', '175 | SP | G34 | FZ74 VZ84 | SP04 dig34'],
  ['waiting throw bunching', '50 | SB | CB52 | Z22 Z32 | skip SB22'],
  ['detour fire', '200 | G TW | P22 | GZ72 NZ42/12 BZ83 | G23 TW32'],
  ['herding', '150 | PM | TP13 | SZ42 DO22 | PM01 PM02'],
  ['bait crossfire', '300 | WN TP | | FZ60 VZ41 | WN21 TP00'],
  ['sapper', '250 | PM CB | | SZ62 DZ84 FZ82 | PM02 CB63'],
  ['turncoat sacrifice', '175 | S HS | | DZ41 DO31 | S11 HS01'],
  ['rewind crossfire', '275 | SB TP | | NZ54 BZ82 | SB04 TP03'],
  ['bunching fuse blockade', '125 | WN PM | TP01 | Z31 GZ21 | WN11 PM21'],
  ['herding spikes freeze', '275 | SP SW | | DO43 FZ73 FZ83 | SP03 SW02'],
  ['', '175 | P PM | | FZ84 Z14 | P04 PM24'],
])('themes are read from the line: "%s"', (themes, text) => {
  const { position, line } = tactic(text);
  expect(themesOf(startOf(dealtLevelOf({ position, line })), line).join(' ')).toBe(themes);
});

test('a tactic is written as it is read', () => {
  const text = 'a1b2c\t1400\tdetour fire\t100\tG SP\tP01\tFZ52/8 Z61\tG42 skip dig01';
  expect(writeTactic(parseTactic(text))).toBe(text);
});
