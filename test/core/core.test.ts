import { expect, test } from 'vitest';
import { nameKey, parseName, searchKey } from '../../src/core/names.ts';
import { secureRandom, seededRandom } from '../../src/core/random.ts';
import { suggestWord } from '../../src/core/words.ts';

test('a seed gives the same draws in every release', () => {
  const random = seededRandom('picnic');
  expect([random.below(1000), random.below(1000), random.fraction()]).toMatchInlineSnapshot(`
    [
      61,
      41,
      0.263683021068573,
    ]
  `);
});

test('the first draws of neighbouring seeds are spread evenly', () => {
  const counts = [0, 0, 0, 0, 0];
  for (let seed = 0; seed < 2000; seed++) counts[seededRandom(String(seed)).below(5)]++;
  expect(Math.min(...counts)).toBeGreaterThan(340);
});

test('secure draws cover their range and nothing else', () => {
  const random = secureRandom();
  expect(new Set(Array.from({ length: 1000 }, () => random.below(3)))).toEqual(new Set([0, 1, 2]));
});

test.each([
  [' Ada ', 'ADA'],
  ['Zoë', 'zoe\u0308'],
  ['Straße', 'STRASSE'],
  ['ΟΔΟΣ', 'οδοσ'],
  ['Ａｄａ', 'ada'],
])('%j and %j are one player', (a, b) => {
  expect(nameKey(a)).toBe(nameKey(b));
});

test('an accent tells players apart, but not in a search', () => {
  expect(nameKey('Zoë')).not.toBe(nameKey('Zoe'));
  expect(searchKey('Zoë Łøk')).toBe('zoe lok');
});

test.each([
  ['🌻'.repeat(40), undefined],
  ['x'.repeat(41), 'too-long'],
  ['  ', 'empty'],
  ['a\x1b[2Jb', 'control-character'],
  ['a\nb', 'control-character'],
])('the name %j has the fault %s', (name, fault) => {
  expect(parseName(name, 'player').error?.fault).toBe(fault);
});

test.each([
  ['hlep', 'help'],
  ['prev', 'preview'],
  ['foo', undefined],
  ['', undefined],
])('%j suggests %s', (typed, suggestion) => {
  expect(suggestWord(typed, ['help', 'look', 'preview'])).toBe(suggestion);
});
