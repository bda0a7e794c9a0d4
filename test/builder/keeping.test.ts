import { describe, expect, test } from 'vitest';
import { draftOf } from '../../src/app/draft/draft.ts';
import { fingerprintOf, keepCopy, saveEditedLevel } from '../../src/app/own-levels.ts';
import { classicLevel } from '../../src/lawn/level/level.ts';
import { KeptDrafts, startWork } from '../../src/web/builder/kept-drafts.ts';
import { memoryTables } from '../../src/web/store/browser/memory.ts';
import { storeOnTables } from '../../src/web/store/browser/store.ts';

describe('saving to My levels', () => {
  const save = (store, name, size, basedOn = '') =>
    saveEditedLevel(store, classicLevel(name, [size]), { basedOn, overwrite: false });

  test.each(['Alpha', ' ALPHA '])('a copy that is renamed %j asks before it replaces the original', async (name) => {
    const store = storeOnTables(memoryTables());
    await save(store, 'Alpha', 5);
    const copy = (await keepCopy(store, classicLevel('Alpha', [5]))).value;
    const basedOn = fingerprintOf(copy, await store.getLevel(copy));
    expect((await save(store, name, 9, basedOn)).error).toEqual({ code: 'level-exists', name: 'Alpha' });
    expect((await save(store, 'Alpha 2', 9, basedOn)).ok).toBe(true);
    expect(await store.getLevel('Alpha')).toContain('>5<');
  });

  test('a level replaces itself unasked, until another window has changed it', async () => {
    const store = storeOnTables(memoryTables());
    const { fingerprint } = (await save(store, 'Alpha', 5)).value;
    expect((await save(store, 'alpha', 6, fingerprint)).ok).toBe(true);
    expect((await save(store, 'Alpha', 7, fingerprint)).error.code).toBe('level-exists');
  });
});

describe('drafts', () => {
  function storage(items = new Map()) {
    return {
      getItem: (key) => items.get(key) ?? null,
      setItem: (key, text) => items.set(key, text),
      removeItem: (key) => items.delete(key),
      key: (index) => [...items.keys()][index],
      get length() {
        return items.size;
      },
    };
  }
  const blank = () => startWork(draftOf(classicLevel('Blank', [5]), 'seed'));
  const named = (work, name) => ({ ...work, draft: { ...work.draft, name } });
  const names = (kept) => kept.unsaved().map(({ draft }) => draft.name);

  test('unsaved work outlasts any number of new levels, and the tab; saved work is not listed', () => {
    const browser = storage();
    const tab = new KeptDrafts(storage(), browser);
    const [first, second] = [named(blank(), 'First'), named(blank(), 'Second')];
    for (const work of [first, blank(), second, blank(), blank()]) tab.keep(work);
    expect(tab.latest().draft.name).toBe('Blank');
    expect(names(new KeptDrafts(storage(), browser)).sort()).toEqual(['First', 'Second']);

    second.sheet.safe = second.draft;
    tab.keep(second);
    expect(names(tab)).toEqual(['First']);
  });

  test('a draft that goes on from visit to visit stays one, and one that two tabs go on with becomes two', () => {
    const browser = storage();
    const [here, there] = [new KeptDrafts(storage(), browser), new KeptDrafts(storage(), browser)];
    const work = named(blank(), 'Monday');
    here.keep(work);
    there.keep(named(there.latest(), 'Tuesday'));
    expect(names(here)).toEqual(['Tuesday']);
    expect(here.latest().draft.name).toBe('Monday');

    here.keep(named(work, 'Monday night'));
    expect(names(here).sort()).toEqual(['Monday night', 'Tuesday']);
  });

  test("the first release's draft opens, and counts as unsaved", () => {
    const { standing, moves, ...draft } = named(blank(), 'Old').draft;
    const kept = new KeptDrafts(storage(), storage(new Map([['rpz.draft', JSON.stringify({ draft, basedOn: '' })]])));
    expect(kept.latest().draft).toEqual({ ...draft, standing, moves });
    for (const work of [kept.latest(), blank()]) kept.keep(work);
    expect(names(kept)).toEqual(['Old']);
  });
});
