import { type ChildProcess, type ChildProcessWithoutNullStreams, spawn, spawnSync } from 'node:child_process';
import { dirname, extname, join } from 'node:path';
import type { BotSource } from '../../rps/arena/tournament.ts';

export type OutsideSource = Exclude<BotSource, { kind: 'built-in' }>;

const IS_WINDOWS = process.platform === 'win32';

/** Elsewhere than on Windows a child leads a process group of its own, out of reach of the terminal's Ctrl-C. */
export const APART = { detached: !IS_WINDOWS, windowsHide: true };

/** The program and its options, for each kind of file. */
const INTERPRETERS: Readonly<Record<string, () => readonly [string, ...string[]]>> = {
  '.js': () => [process.execPath, join(__dirname, 'script-worker.cjs')],
  '.mjs': () => [process.execPath],
  '.cjs': () => [process.execPath],
  // Unbuffered, so that a forgotten flush is no forfeit, and with no __pycache__ left in the student's folder.
  '.py': () => [python(), '-u', '-B'],
  // These two nearly halve the time to start, and keep a bot to one core.
  '.java': () => ['java', '-XX:+UseSerialGC', '-XX:TieredStopAtLevel=1'],
};

export function isBotFile(path: string): boolean {
  return extname(path).toLowerCase() in INTERPRETERS;
}

let foundPython: string | undefined;

function python(): string {
  const names = IS_WINDOWS ? ['py', 'python', 'python3'] : ['python3', 'python'];
  foundPython ??= names.find((name) => spawnSync(name, ['--version'], { windowsHide: true }).status === 0);
  return foundPython ?? 'python3';
}

/** Starts a file in its own folder, or a command in the system's shell. */
export function launch(source: OutsideSource, seed: string): ChildProcessWithoutNullStreams {
  // Python would otherwise order its sets differently in every run.
  const options = { ...APART, env: { ...process.env, RPZ_SEED: seed, PYTHONHASHSEED: seed } };
  if (source.kind === 'command') return spawn(source.command, { ...options, shell: true });
  const [program, ...flags] = INTERPRETERS[extname(source.path).toLowerCase()]?.() ?? [source.path];
  return spawn(program, [...flags, source.path], { ...options, cwd: dirname(source.path) });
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
