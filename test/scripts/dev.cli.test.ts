import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { expect, onTestFinished, test } from 'vitest';
import { scratch } from '../support/scratch.ts';

async function addressPrintedBy(child) {
  for await (const line of createInterface(child.stdout)) {
    const [address] = /http:\/\/127\.0\.0\.1:\d+/.exec(line) ?? [];
    if (address) return address;
  }
  throw new Error('It ended without giving its address.');
}

// It is ended as a process group, which Windows lacks.
test.skipIf(process.platform === 'win32')('npm run dev serves the source, over a store that works', async () => {
  const folder = scratch();
  const child = spawn(process.execPath, ['scripts/run.js', 'scripts/dev.ts', folder], {
    detached: true,
    env: { ...process.env, NO_COLOR: '1' },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  onTestFinished(() => void process.kill(-child.pid, 'SIGKILL'));
  const origin = await addressPrintedBy(child);

  const page = await (await fetch(origin)).text();
  expect(page).toMatch(/@vite\/client.*name="rpz-store" content="server"/s);
  const result = { kind: 'rps', id: 'match', player: 'Ada', won: true, mode: 'extra', opponent: 'rookie' };
  const answer = await fetch(`${origin}/api/v1/recordResult`, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json', Origin: origin },
    body: JSON.stringify([result]),
  });
  expect(await answer.json()).toMatchObject({ ok: true });
  expect(existsSync(join(folder, 'rpz.sqlite'))).toBe(true);
});
