// Whatever a user names a thing, it can't give orders to a terminal.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { computer } from '../support/computer.ts';
import { ONE_ZOMBIE } from '../support/levels.ts';

const ORDERS = 'a\u001B[2J\u009B31m\u0007\u007F\u202Eb';
const RAW = /[^\P{Cc}\n]|\u202E/u;
const FILE = `${ORDERS}.xml`;

test.skipIf(process.platform === 'win32').each([
  [['lawn', 'solve', FILE, '--seed', ORDERS, '--csv']],
  [['lawn', 'solve', FILE, `no ${FILE}`, '--seed', ORDERS]],
  [['lawn', 'level', 'check', FILE, `no ${FILE}`]],
  [['lawn', 'level', 'list']],
  [['lawn', 'level', 'delete', ORDERS]],
  [['lawn', 'level', 'new', FILE, '--waves', '1']],
  [['lawn', 'share', FILE, '--site', ORDERS]],
  [
    ['lawn', '--level', FILE, '--seed', ORDERS],
    [ORDERS, `save ${ORDERS}.json`, `load ${ORDERS}`, 'p 0 2', 'saves'],
  ],
  [['lawn', '--continue', ORDERS]],
  [['lawn', 'campaign', ORDERS]],
  [['lawn', `--${ORDERS}`]],
  [
    ['rps', '--seed', ORDERS],
    [ORDERS, `player ${ORDERS}`],
  ],
  [['leaderboard', '--search', ORDERS]],
  [['player', ORDERS]],
  [['web', '--export', `${FILE}/site`]],
])('%j', async (args, lines = []) => {
  const pc = computer();
  pc.write(FILE, ONE_ZOMBIE);
  mkdirSync(join(pc.home, 'levels'), { recursive: true });
  for (const flags of [[], ['--json']]) {
    writeFileSync(join(pc.home, 'levels', FILE), ONE_ZOMBIE);
    const { stdout, stderr } = await pc.rpz([...args, ...flags], lines);
    expect(stdout + stderr).not.toBe('');
    expect(stdout + stderr).not.toMatch(RAW);
  }
});

test('JSON still holds the very text', async () => {
  const [{ state }] = await computer().json(['lawn', '--seed', ORDERS]);
  expect(state.seed).toBe(ORDERS);
});
