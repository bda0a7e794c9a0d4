import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { onTestFinished } from 'vitest';
import { RPZ } from '../../support/cli.ts';

/** Keeps `rpz club ARGS` running, as a service manager does. Whatever it logs as an error goes to `errors`. */
export function service(args, env, errors) {
  let child = null;
  let isUp = false;
  let isWanted = true;

  function start() {
    child = spawn(process.execPath, [RPZ, 'club', ...args, '--json'], { env });
    child.stdout.on('data', (line) => {
      isUp = JSON.parse(line).ok !== false;
    });
    createInterface(child.stderr).on('line', (line) => line.includes('"level":"error"') && errors.push(line));
    child.on('exit', (status, signal) => {
      if (isUp && signal !== 'SIGKILL') errors.push(`${args[0]} ended by itself, with ${status}`);
      isUp = false;
      if (isWanted) start();
    });
  }

  async function kill() {
    child.kill('SIGKILL');
    await once(child, 'exit');
  }

  start();
  onTestFinished(() => {
    isWanted = false;
    return kill();
  });
  return { kill, isUp: () => isUp };
}
