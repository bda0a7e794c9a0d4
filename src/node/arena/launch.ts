import { type ChildProcess, type ChildProcessWithoutNullStreams, spawn, spawnSync } from 'node:child_process';
import { type Sandbox, spawnInSandbox } from './sandbox/bubblewrap.ts';

const IS_WINDOWS = process.platform === 'win32';

/** Elsewhere than on Windows a child leads a process group of its own, out of reach of the terminal's Ctrl-C. */
export const APART = { detached: !IS_WINDOWS, windowsHide: true };

/** performer.ts explains them. */
export type Role = 'audition' | 'protocol' | 'function';

/** How to start a bot. */
export interface Recipe {
  /** A program with its arguments, or a line for the system's shell. */
  readonly command: readonly [string, ...string[]] | string;
  readonly cwd: string;
  readonly env: Readonly<Record<string, string>>;
  /** If so, its role is the last argument. */
  readonly hasHarness: boolean;
  /** By which to find its own lines in a stack trace. */
  readonly programNames: readonly string[];
  readonly sandbox?: Sandbox | undefined;
}

export function launch(recipe: Recipe, role: Role, seed: string): ChildProcessWithoutNullStreams {
  const { command, cwd, sandbox } = recipe;
  // Python would otherwise order its sets differently in every run.
  const env = { ...recipe.env, RPZ_SEED: seed, PYTHONHASHSEED: seed };
  const words = typeof command === 'string' ? ['/bin/sh', '-c', command] : [...command];
  if (recipe.hasHarness) words.push(role);
  if (sandbox) return spawnInSandbox(sandbox, words, cwd, env);
  const options = { ...APART, cwd, env: { ...process.env, ...env } };
  if (typeof command === 'string') return spawn(command, { ...options, shell: true });
  return spawn(command[0], words.slice(1), options);
}

/** Ends a launched process and all that it has started. */
export function killFamily({ pid, exitCode }: ChildProcess): void {
  if (pid === undefined) return;
  if (IS_WINDOWS) {
    // Windows may already have given the number of a finished process to another.
    if (exitCode === null) spawnSync('taskkill', ['/pid', String(pid), '/t', '/f'], { windowsHide: true });
    return;
  }
  try {
    process.kill(-pid, 'SIGKILL');
  } catch {
    // The whole group has gone already.
  }
}
