// A server in a process of its own, and what it costs, from Linux's /proc.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { sum } from '../../src/core/sum.ts';
import { RPZ } from '../timing.ts';

const TICKS_A_SECOND = 100;

export interface Served {
  readonly url: string;
  readonly pid: number;
  stop(): Promise<unknown>;
}

export async function serve(home: string, flags: readonly string[]): Promise<Served> {
  const args = [RPZ, 'club', 'serve', '--port', '0', '--crowd', '10000', '--json', ...flags];
  const child = spawn(process.execPath, args, {
    env: { ...process.env, RPZ_HOME: home },
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  process.on('exit', () => child.kill());
  const [line] = await once(createInterface(child.stdout), 'line');
  const stop = (): Promise<unknown> => {
    child.kill();
    return once(child, 'exit');
  };
  return { url: JSON.parse(line).url, pid: child.pid ?? 0, stop };
}

function familyOf(pid: number): number[] {
  return [pid, ...read(pid, `task/${pid}/children`).split(' ').filter(Boolean).map(Number)];
}

/** A child may end between being listed and being read. */
function read(pid: number, file: string): string {
  try {
    return readFileSync(`/proc/${pid}/${file}`, 'utf8');
  } catch {
    return '';
  }
}

/** Of a process and its children, those that have ended included. */
export function processorSecondsOf(pid: number): number {
  const ticks = (each: number): number[] =>
    read(each, 'stat')
      .replace(/^.*\) /, '')
      .split(' ')
      .slice(11, 15)
      .map(Number);
  return sum(familyOf(pid).flatMap(ticks)) / TICKS_A_SECOND;
}

/** Of a process and its children, with what they share counted once. */
export function megabytesOf(pid: number): number {
  return sum(familyOf(pid).map((each) => Number(/^Pss: +(\d+)/m.exec(read(each, 'smaps_rollup'))?.[1] ?? 0))) / 1024;
}
