import { spawn, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { onTestFinished } from 'vitest';

export const RPZ = resolve('dist/rpz.cjs');
const HANG_MILLISECONDS = 90_000;

/** A folder that is deleted when the test ends. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'rpz-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  return folder;
}

/** A computer of its own for one test: a working folder, a data folder, and the built command. */
export function computer() {
  const folder = scratch();
  const home = join(folder, 'home');
  const env = { ...process.env, RPZ_HOME: home, LC_ALL: 'C.UTF-8', NO_COLOR: '' };

  /** Runs `rpz ARGS` with these lines piped in. */
  function rpz(args, lines = [], options = {}) {
    const { status, stdout, stderr } = spawnSync(process.execPath, [RPZ, ...args], {
      cwd: folder,
      input: lines.map((line) => `${line}\n`).join(''),
      encoding: 'utf8',
      timeout: HANG_MILLISECONDS,
      maxBuffer: 1 << 28,
      ...options,
      env: { ...env, ...options.env },
    });
    return { status, stdout, stderr };
  }

  return {
    folder,
    home,
    env,
    rpz,
    /** Every line that the command prints with `--json`, parsed. */
    json: (args, lines = []) => jsonLines(rpz([...args, '--json'], lines).stdout),
    /** Starts the command, and leaves its pipes to the caller. */
    start(args) {
      const child = spawn(process.execPath, [RPZ, ...args], { cwd: folder, env, timeout: HANG_MILLISECONDS });
      onTestFinished(() => void child.kill('SIGKILL'));
      return child;
    },
    write(name, content) {
      writeFileSync(join(folder, name), content);
      return name;
    },
  };
}

export function jsonLines(text) {
  return text
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));
}
