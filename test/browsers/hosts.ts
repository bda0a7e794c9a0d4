// The ways to host the page. Each test gets a new port, and with it empty storage in a browser that is shared.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { onTestFinished } from 'vitest';
import { RPZ } from '../support/cli.ts';
import { scratchUser } from '../support/scratch.ts';
import { hostSite } from '../support/site.ts';

async function served(...command: string[]) {
  const child = spawn(process.execPath, [RPZ, ...command, '--json', '--port', '0'], {
    env: scratchUser().env,
    // A club logs every request.
    stdio: ['ignore', 'pipe', command[0] === 'club' ? 'ignore' : 'inherit'],
  });
  const exited = once(child, 'exit');
  onTestFinished(async () => {
    child.kill();
    await exited;
  });
  for await (const line of createInterface(child.stdout)) return JSON.parse(line).url;
  throw new Error(`rpz ${command[0]} ended without giving its address.`);
}

export const HOSTS = {
  served: () => served('web', '--no-open'),
  exported: async () => (await hostSite()).url,
  club: () => served('club', 'serve'),
};
