import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as pause } from 'node:timers/promises';
import Sqlite from 'libsql';
import { describe, expect, test } from 'vitest';
import { RPZ, realComputer } from '../support/cli.ts';
import { ONE_ZOMBIE, QUIET, repeat } from '../support/levels.ts';
import { jsonLines } from '../support/lines.ts';

test('eight processes recording at once, on a store that does not exist yet, lose nothing', async () => {
  const pc = realComputer();
  const level = pc.write('one.xml', ONE_ZOMBIE);
  const errors = await Promise.all(
    Array.from({ length: 8 }, async (_, index) => {
      const child = pc.start(['lawn', '--json', '--level', level, '--name', `Player ${index % 2}`]);
      child.stdout.resume();
      child.stdin.end('p 0 2\nfinish\nretry\n'.repeat(10));
      return (await Promise.all([child.stderr.toArray(), once(child, 'exit')]))[0].join('');
    }),
  );
  expect(errors).toEqual(repeat('', 8));
  expect(pc.json(['leaderboard', '--game', 'lawn'])[0]).toMatchObject(repeat({ won: 40, played: 40 }, 2));
});

describe('after kill -9', () => {
  /** Every reply that was shown, when the kill comes a moment after the given number of them. */
  async function killedAfter(child, input, replies) {
    const shown = [];
    child.stdin.on('error', () => {}).write(input);
    for await (const line of createInterface({ input: child.stdout })) {
      if (shown.push(line) === replies) void pause(replies % 4).then(() => child.kill('SIGKILL'));
    }
    return shown.filter((line) => line.endsWith('}')).map((line) => JSON.parse(line));
  }

  test.each([3, 8, 21, 50])('every move shown is there and the save is whole (%i replies)', async (replies) => {
    const pc = realComputer();
    const child = pc.start(['lawn', '--json', '--level', pc.write('quiet.xml', QUIET)]);
    const shown = await killedAfter(child, 'skip\nsave mine\n'.repeat(3000), replies);
    expect(pc.json(['lawn', '--continue'])[0].state.turn).toBeGreaterThanOrEqual(shown.at(-1).state.turn);
    expect(pc.json(['lawn', '--load', 'mine'])[0].state.turn).toBeGreaterThanOrEqual(
      shown.findLast(({ saved }) => saved).state.turn,
    );
  });

  test.each([3, 10, 41])('every result shown is there (%i replies)', async (replies) => {
    const pc = realComputer();
    const child = pc.start(['lawn', '--json', '--name', 'Ada', '--level', pc.write('one.xml', ONE_ZOMBIE)]);
    const wins = (await killedAfter(child, 'p 0 2\nfinish\nretry\n'.repeat(2000), replies)).filter(
      ({ state }) => state.status === 'won',
    );
    expect(pc.json(['leaderboard', '--game', 'lawn'])[0][0].won).toBeGreaterThanOrEqual(wins.length);
  });
});

test('a disk that fills half way through a save leaves the earlier file as it was', () => {
  const pc = realComputer();
  pc.json(['lawn', '--level', 'long-night'], ['save game.json']);
  const before = readFileSync(join(pc.folder, 'game.json'), 'utf8');
  const limited = [
    '-c',
    'ulimit -f 2; exec "$@"',
    'sh',
    process.execPath,
    RPZ,
    'lawn',
    '--json',
    '--load',
    'game.json',
  ];
  const { stdout } = spawnSync('sh', limited, {
    cwd: pc.folder,
    env: pc.env,
    input: 'skip\nsave game.json\n',
    encoding: 'utf8',
    timeout: 60_000,
  });
  expect(jsonLines(stdout)[2].error).toMatchObject({
    code: 'write-failed',
    message: expect.stringContaining('the disk is full'),
  });
  expect(readFileSync(join(pc.folder, 'game.json'), 'utf8')).toBe(before);
  expect(readdirSync(pc.folder).sort()).toEqual(['game.json', 'home']);
});

describe('the games still play, and say once that nothing is kept,', () => {
  function expectToPlay(pc, reason) {
    for (const [args, lines] of [
      [['lawn'], ['', '']],
      [
        ['rps', '--free', '--opponent', 'mindreader'],
        ['rock', 'stats'],
      ],
    ]) {
      const { status, stdout, stderr } = pc.rpz([...args, '--name', 'Ada', '--json'], lines);
      expect([status, jsonLines(stdout).map(({ ok }) => ok)]).toEqual([0, [true, true, true]]);
      expect(stderr.trimEnd().split('\n')).toEqual([
        expect.stringMatching(reason),
        'You can play, but nothing is being kept.',
      ]);
    }
  }

  test('where the data folder cannot be made', () => {
    const pc = realComputer();
    pc.write('home', 'a file in the way');
    expectToPlay(pc, /Can't write .*home/);
  });

  test.each([
    ['is damaged', (file) => writeFileSync(file, 'not a database, but precious'.repeat(99))],
    ['is damaged', (file) => new Sqlite(file).exec('CREATE TABLE theirs (a)')],
    ['from a newer version', (file) => new Sqlite(file).exec('PRAGMA user_version = 99')],
  ])('where the database %s, which is left as it is', (reason, spoil) => {
    const pc = realComputer();
    const file = join(pc.home, 'rpz.sqlite');
    mkdirSync(pc.home);
    spoil(file);
    const before = readFileSync(file);
    expectToPlay(pc, reason);
    expect(pc.rpz(['leaderboard'])).toMatchObject({ status: 1, stderr: expect.stringContaining(reason) });
    expect(readFileSync(file)).toEqual(before);
  });
});

test('without a build of libsql for this system, the cause is named, and games and saves still work', () => {
  const pc = realComputer();
  // From here, as after an install without optional dependencies, there is none to find.
  cpSync(dirname(RPZ), join(pc.folder, 'dist'), { recursive: true, filter: (path) => !/[\\/](web|lib)$/.test(path) });
  const { stdout, stderr } = spawnSync(process.execPath, ['dist/rpz.cjs', 'lawn', '--json'], {
    cwd: pc.folder,
    env: { ...pc.env, NODE_PATH: '' },
    input: 'skip\nsave mine\nload mine\n',
    encoding: 'utf8',
    timeout: 60_000,
  });
  expect(jsonLines(stdout).map(({ ok }) => ok)).toEqual([true, true, true, true]);
  expect(stderr).toMatch(
    /^Can't write .*: the database library, libsql, isn't installed.*\n.*nothing is being kept.\n$/,
  );
});
