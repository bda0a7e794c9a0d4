import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { computer, inTurn } from '../support/computer.ts';
import { ONE_ZOMBIE } from '../support/levels.ts';

const AWKWARD_NAMES = ['a/b:c', '../x', 'CON', 'Città 🌻', 'nul.txt', '100%2F'];
const filesIn = (folder) => readdirSync(folder, { recursive: true, withFileTypes: true }).filter((it) => it.isFile());
const read = (pc, name) => readFileSync(join(pc.folder, name), 'utf8');

describe('a save', () => {
  test('opens on another computer, without its level, with undo and redo intact', async () => {
    const [here, there] = [computer(), computer()];
    const saved = await here.json(
      ['lawn', '--level', here.write('one.xml', ONE_ZOMBIE), '--name', 'Ada'],
      ['s 0 0', '', '', 'undo', 'save Game.json'],
    );
    const loaded = await there.json(
      ['lawn', '--load', there.write('g.json', read(here, 'Game.json'))],
      ['redo', 'undo', 'undo'],
    );
    expect(loaded.map(({ state }) => state)).toEqual([5, 3, 2, 1].map((index) => saved[index].state));
  });

  test('with an awkward name is kept in the data folder, and listed, loaded and deleted by that name', async () => {
    const pc = computer();
    await pc.json(
      ['lawn'],
      AWKWARD_NAMES.flatMap((name) => ['skip', `save ${name}`]),
    );
    expect(readdirSync(pc.folder)).toEqual(['home']);
    expect(
      filesIn(join(pc.home, 'saves'))
        .map(({ name }) => name)
        .sort(),
    ).toEqual(['%2E.%2Fx.json', '%43ON.json', '%6Eul.txt.json', '100%252F.json', 'Città 🌻.json', 'a%2Fb%3Ac.json']);
    expect(
      (
        await pc.json(
          ['lawn'],
          AWKWARD_NAMES.map((name) => `load ${name.toUpperCase()}`),
        )
      ).map(({ state }) => state.turn),
    ).toEqual([0, 1, 2, 3, 4, 5, 6]);
    await pc.rpz(['lawn', 'saves', '--delete', 'a/b:c']);
    expect((await pc.json(['lawn', 'saves']))[0].saves.map(({ name }) => name).sort()).toEqual(
      AWKWARD_NAMES.slice(1).sort(),
    );
  });

  test("is its player's own", async () => {
    const pc = computer();
    await pc.json(['lawn', '--name', 'Ada'], ['save mine']);
    expect(
      await inTurn(['Bob', 'ada'], async (name) => (await pc.rpz(['lawn', '--name', name, '--load', 'mine'])).status),
    ).toEqual([1, 0]);
  });

  test("without a name never replaces another game's", async () => {
    const pc = computer();
    const games = await inTurn([1, 2], () => pc.json(['lawn'], ['save', 'save']));
    expect(games.flatMap(([, ...replies]) => replies.map(({ saved }) => saved))).toEqual([
      'level',
      'level',
      'level 2',
      'level 2',
    ]);
  });

  test('cut off half way is refused; the file and the game in progress are untouched', async () => {
    const pc = computer();
    await pc.json(['lawn'], ['save whole.json']);
    const half = read(pc, 'whole.json').slice(0, 500);
    const [, before, load, save, after] = await pc.json(
      ['lawn'],
      ['s 0 0', `load ${pc.write('half.json', half)}`, 'save half.json', 'help'],
    );
    expect([load.error.code, save.error.code]).toEqual(['bad-save', 'write-failed']);
    expect([after.state, read(pc, 'half.json')]).toEqual([before.state, half]);
    expect(await pc.rpz(['lawn', '--load', 'half.json'])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('damaged or cut short'),
    });
  });

  test('that cannot be written says why', async () => {
    const pc = computer();
    mkdirSync(join(pc.folder, 'folder.json'));
    const [, ...replies] = await pc.json(['lawn'], ['save missing/a.json', 'save folder.json']);
    expect(replies.map(({ error }) => [error.code, error.fault])).toEqual([
      ['write-failed', 'missing'],
      ['write-failed', 'folder'],
    ]);
  });
});

test('an unfinished game outlives a newer one, and can be continued or deleted by its id', async () => {
  const pc = computer();
  await pc.json(['lawn'], ['', '']);
  await pc.json(['lawn'], ['']);
  const [newer, older] = (await pc.json(['lawn', 'saves']))[0].unfinished;
  const turnOf = async (...args) => (await pc.json(['lawn', '--continue', ...args]))[0].state.turn;
  expect([await turnOf(), await turnOf(older.id.slice(0, 6))]).toEqual([1, 2]);
  await pc.rpz(['lawn', 'saves', '--delete', newer.id]);
  expect(await turnOf()).toBe(2);
});

describe('the level builder', () => {
  const build = ['lawn', 'level', 'new'];

  test('writes classic XML to a file, checks it, and overwrites only when told to', async () => {
    const pc = computer();
    expect((await pc.rpz([...build, 'mine.xml', '--waves', '1,1'])).stdout).toMatch(/can be won|doing nothing/);
    expect(await pc.rpz([...build, 'mine.xml', '--waves', '3'])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('--force'),
    });
    expect(read(pc, 'mine.xml')).toMatch(/<LevelInfo>\s*<WaveInfo>(\s*<NumZombies>1<\/NumZombies>){2}/);
    await pc.rpz([...build, 'mine.xml', '--waves', '3', '--force']);
    expect((await pc.json(['lawn', '--level', 'mine.xml']))[0].state).toMatchObject({ level: 'mine', remaining: 3 });
  });

  test.each([...AWKWARD_NAMES, '<b>&"'])(
    'keeps a level named %j in the data folder, listed and playable by that name',
    async (name) => {
      const pc = computer();
      await pc.rpz([...build, '--name', name, '--waves', '2']);
      expect([readdirSync(pc.folder), filesIn(pc.home).map(({ parentPath }) => parentPath)]).toEqual([
        ['home'],
        [join(pc.home, 'levels')],
      ]);
      expect((await pc.json(['lawn', 'level', 'list']))[0].at(-1)).toMatchObject({ name, kind: 'own', zombies: 2 });
      expect((await pc.json(['lawn', '--level', name]))[0].state.level).toBe(name);
    },
  );

  test('shows a command that a shell reads back as the name', async () => {
    const name = 'it\'s "$HOME"!';
    const [, argument] = /--level (.*)/.exec((await computer().rpz([...build, '--name', name, '--waves', '1'])).stdout);
    expect(execFileSync('sh', ['-c', `printf %s ${argument}`], { encoding: 'utf8' })).toBe(name);
  });

  test('takes its answers from a pipe too, and writes nothing if they stop short', async () => {
    const pc = computer();
    expect((await pc.rpz(build, ['Short', '2', '3'])).status).toBe(2);
    expect((await pc.rpz(build, ['Piped', '2', '-90', '1', '2'])).status).toBe(0);
    expect((await pc.json(['lawn', 'level', 'list']))[0].filter(({ kind }) => kind === 'own')).toMatchObject([
      { name: 'Piped', waves: 2, zombies: 3 },
    ]);
  });
});

describe('a level', () => {
  const BAD = '<LevelInfo>\n  <WaveInfo>\n    <NumZombies>-90</NumZombies>\n  </WaveInfo>\n</LevelInfo>';

  test('is checked with its file, line, column and cause, whatever else is checked with it', async () => {
    const pc = computer();
    expect(
      await pc.rpz([
        'lawn',
        'level',
        'check',
        pc.write('bad.xml', BAD),
        'absent.xml',
        pc.write('good.xml', ONE_ZOMBIE),
      ]),
    ).toEqual({
      status: 1,
      stdout: 'good.xml: OK, 1 wave, 1 zombie.\n',
      stderr:
        'bad.xml:3:5: NumZombies must be from 1 to 5,000, not "-90".\nThere is no level or file named "absent.xml".\n',
    });
  });

  test('that is bad is not played', async () => {
    const pc = computer();
    expect(await pc.json(['lawn', '--level', pc.write('bad.xml', BAD)], ['skip'])).toMatchObject([
      { ok: false, error: { code: 'bad-level' } },
    ]);
  });

  test('file wins over a name', async () => {
    const pc = computer();
    expect((await pc.json(['lawn', '--level', pc.write('level', ONE_ZOMBIE)]))[0].state.remaining).toBe(1);
  });
});
