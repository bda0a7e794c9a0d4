import fs, { existsSync, mkdirSync, renameSync, symlinkSync, writeFileSync } from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { removeFolder } from '../../src/node/files.ts';
import { Shelf } from '../../src/node/store/shelf.ts';
import { openStore } from '../../src/node/store/store.ts';
import { computer } from '../support/computer.ts';
import { ONE_ZOMBIE } from '../support/levels.ts';
import { scratch } from '../support/scratch.ts';

test('listing levels reads their folder once, however many there are and however they are spelt', async () => {
  const pc = computer();
  const folder = join(pc.home, 'levels');
  mkdirSync(folder, { recursive: true });
  for (let number = 0; number < 20; number++) writeFileSync(join(folder, `Citta\u0300 ${number}.XML`), ONE_ZOMBIE);
  const readings = vi.spyOn(fs, 'readdirSync');
  syncBuiltinESMExports();
  onTestFinished(() => {
    readings.mockRestore();
    syncBuiltinESMExports();
  });
  const [levels] = await pc.json(['lawn', 'level', 'list']);
  expect(levels.filter(({ kind, zombies }) => kind === 'own' && zombies === 1)).toHaveLength(20);
  expect(readings.mock.calls.filter(([path]) => path === folder)).toHaveLength(1);
});

test('a shelf sees what another program has done since it last looked', () => {
  const folder = scratch();
  const shelf = new Shelf(folder, '.xml', 100);
  shelf.put('Alpha', 'one');
  expect(shelf.get('ALPHA')).toBe('one');
  renameSync(join(folder, 'Alpha.xml'), join(folder, 'Beta.xml'));
  expect([shelf.get('Alpha'), shelf.get('beta')]).toEqual([null, 'one']);
  writeFileSync(join(folder, 'Gamma.xml'), 'two');
  shelf.put('gamma', 'three');
  expect(shelf.list().map(({ name }) => [name, shelf.get(name)])).toEqual([
    ['Beta', 'one'],
    ['Gamma', 'three'],
  ]);
});

test('a folder is removed with all that is in it, but not what its links lead to', () => {
  const [folder, elsewhere] = [join(scratch(), '2025年'), scratch()];
  mkdirSync(join(folder, 'più'), { recursive: true });
  for (const place of [join(folder, 'più'), elsewhere]) writeFileSync(join(place, 'Пикник.json'), '');
  symlinkSync(elsewhere, join(folder, 'link'), 'junction');
  removeFolder(folder);
  removeFolder(folder);
  expect([existsSync(folder), existsSync(join(elsewhere, 'Пикник.json'))]).toEqual([false, true]);
});

test('an empty settings file is no damage', async () => {
  const folder = scratch();
  writeFileSync(join(folder, 'settings.json'), '');
  await openStore(folder).putSettings({ mode: 'regular' });
  expect(await openStore(folder).getSettings()).toEqual({ mode: 'regular' });
});
