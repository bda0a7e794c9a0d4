// scripts/test.js on a computer that has no tmux, and whose apt-get only says how it was called.
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { scratch } from '../support/scratch.ts';
import { inTmux } from '../support/tmux.ts';

const RUN_TTY_TESTS = [process.execPath, 'scripts/test.js', 'tty'];
const NOTICE = 'will install these system packages with apt-get: tmux\n';

function barePath() {
  const folder = scratch();
  writeFileSync(join(folder, 'apt-get'), '#!/bin/sh\necho "called: apt-get $*"', { mode: 0o755 });
  writeFileSync(join(folder, 'sudo'), '#!/bin/sh\n[ "$1" = -n ] && shift\nexec "$@"', { mode: 0o755 });
  return folder;
}

const attended = () =>
  inTmux({ folder: resolve('.'), env: process.env }, ['env', '-i', `PATH=${barePath()}`, ...RUN_TTY_TESTS]);

test('on a terminal it asks first; refused, it installs nothing and names what it leaves out', async () => {
  const terminal = attended();
  await terminal.sees(NOTICE);
  await terminal.answers('Install them?', '');
  await terminal.sees('Left out, because they need tmux:');
  await terminal.sees('test/scripts/system-programs.tty.test.ts');
  await terminal.sees('[exit 0]');
  expect(terminal.screen()).not.toContain('called:');
});

test('allowed, it installs what it listed', async () => {
  const terminal = attended();
  await terminal.answers('Install them?', 'y');
  await terminal.sees('called: apt-get -qq install -y --no-install-recommends tmux\n');
});

test('in CI it asks nothing, and fails rather than leave a test out', () => {
  const [node, ...args] = RUN_TTY_TESTS;
  const { status, stderr } = spawnSync(node, args, { env: { PATH: barePath(), CI: 'true' }, encoding: 'utf8' });
  expect(stderr).toContain(NOTICE);
  expect(stderr).toMatch(/called: apt-get -qq install.*these are missing: tmux/s);
  expect(status).toBe(1);
});
