import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const RPZ = 'dist/rpz.cjs';

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? Number.NaN;
}

export function processorSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

/** A folder that is deleted when the benchmark ends. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'rpz-bench-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Milliseconds from starting `node ARGS`, with no input, until it first prints or until it exits. */
export async function timeNode(args: readonly string[], home: string, until: 'output' | 'exit'): Promise<number> {
  const startedAt = performance.now();
  const child = spawn(process.execPath, args, {
    env: { ...process.env, RPZ_HOME: home },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const printed = once(child.stdout, 'data').then(() => performance.now());
  const [status] = await once(child, 'close');
  if (status !== 0) throw new Error(`node ${args.join(' ')} exited with ${status}.`);
  return (until === 'exit' ? performance.now() : await printed) - startedAt;
}

/** Each job's median time. They take turns, so that a busy moment slows them all alike. */
export async function race(rounds: number, jobs: readonly (() => Promise<number>)[]): Promise<number[]> {
  const times = jobs.map((): number[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, job] of jobs.entries()) times[index]?.push(await job());
  }
  return times.map(median);
}

export function printRatio(what: string, time: number, baseline: string, baselineTime: number): void {
  const milliseconds = (value: number): string => `${Number(value.toPrecision(3))} ms`;
  console.log(
    `  ${what}: ${(time / baselineTime).toFixed(2)}× ${baseline} (${milliseconds(time)} against ${milliseconds(baselineTime)})`,
  );
}
