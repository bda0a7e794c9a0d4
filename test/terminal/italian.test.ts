import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { otherTitles } from '../../src/i18n/terminal.ts';
import { BUILT_IN_IDS, builtInLevel } from '../../src/lawn/built-in.ts';
import { computer } from '../support/computer.ts';

const IT = ['--lang', 'it'];

test('a built-in level answers to its titles, whatever the language', async () => {
  const pc = computer();
  const titles = (await otherTitles()).map(([id, title]) => [title.replace("'", '’').toUpperCase(), id]);
  expect(new Set(titles.map(([, id]) => id)).size).toBe(BUILT_IN_IDS.length);
  const [checked] = await pc.json(['lawn', 'level', 'check', ...titles.map(([title]) => title)]);
  expect(checked.map(({ name }) => name)).toEqual(titles.map(([, id]) => builtInLevel(id).name));
  expect((await pc.rpz(['lawn', '--level', 'la lunga note', ...IT])).stderr).toContain('"La lunga notte"');
});

test.each([
  [['lawn'], 'Livello "Tre ondate"'],
  [['lawn', 'daily', '--date', '2026-12-01'], 'Livello "Partita lunga 2026-12-01"'],
  [['lawn', 'play', '--help'], '--name <nome>'],
  [['lawn', 'share'], "Manca l'argomento <livello>."],
  [['lawn', 'level', 'new', `${'x'.repeat(300)}.xml`, '--waves', '1'], 'il nome è troppo lungo'],
])('%j', async (args, said) => {
  const { stdout, stderr } = await computer().rpz([...args, ...IT]);
  expect(stdout + stderr).toContain(said);
});

test('a hint has one word', () => {
  const catalogue = readdirSync('src/i18n/it')
    .filter((file) => file !== 'typed.ts')
    .map((file) => readFileSync(`src/i18n/it/${file}`, 'utf8'));
  expect(catalogue.join().match(/suggeriment\w|\baiuti\b/gi)).toBeNull();
});
