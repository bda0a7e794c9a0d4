// The built command in processes of its own, for what only they show: signals, workers, bots and real pipes.
import { spawn, spawnSync } from 'node:child_process';
import { resolve } from 'node:path';
import { onTestFinished } from 'vitest';
import { asInput, jsonLines } from './lines.ts';
import { scratchUser } from './scratch.ts';

export const RPZ = resolve('dist/rpz.cjs');
const HANG_MILLISECONDS = 90_000;

export function realComputer() {
  const user = scratchUser();
  const { folder, env } = user;

  /** Runs `rpz ARGS` with these lines piped in. */
  function rpz(args, lines = [], options = {}) {
    const { status, stdout, stderr } = spawnSync(process.execPath, [RPZ, ...args], {
      cwd: folder,
      input: asInput(lines),
      encoding: 'utf8',
      timeout: HANG_MILLISECONDS,
      maxBuffer: 1 << 28,
      ...options,
      env: { ...env, ...options.env },
    });
    return { status, stdout, stderr };
  }

  return {
    ...user,
    rpz,
    /** Every line that the command prints with `--json`, parsed. */
    json: (args, lines = []) => jsonLines(rpz([...args, '--json'], lines).stdout),
    /** Starts the command, and leaves its pipes to the caller. */
    start(args) {
      const child = spawn(process.execPath, [RPZ, ...args], { cwd: folder, env, timeout: HANG_MILLISECONDS });
      onTestFinished(() => void child.kill('SIGKILL'));
      return child;
    },
  };
}
