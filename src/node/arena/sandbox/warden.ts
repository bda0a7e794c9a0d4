// The kernel's limits are for one process at a time, and a bot can shrug off a refusal. This looks at the whole.
import type { ChildProcess } from 'node:child_process';
import { readdirSync, readFileSync, statfsSync, statSync } from 'node:fs';
import type { Readable } from 'node:stream';
import type { Fault } from '../../../rps/arena/bout.ts';
import { INFO_DESCRIPTOR } from './bubblewrap.ts';
import { LIMITS, MEGABYTE, overLimit } from './limits.ts';
import { SCRATCH } from './views.ts';

const MILLISECONDS_BETWEEN_ROUNDS = 100;
const ROUNDS_FOR_ONE_AT_REST = 10;
/** An empty file takes no space, but does take the kernel's memory. */
const MOST_SCRATCH_FILES = 10_000;

export class Warden {
  readonly #timer: NodeJS.Timeout;
  /** The sandbox's root folder, as seen from outside. */
  #root: string | undefined;
  /** Set while the bot waits for an opponent. There may be dozens of those. */
  isResting = false;

  constructor(child: ChildProcess, onExcess: (fault: Fault) => void) {
    let info = '';
    (child.stdio[INFO_DESCRIPTOR] as Readable | undefined)?.setEncoding('utf8').on('data', (text: string) => {
      info += text;
      const pid = /"child-pid": *(\d+)\D/.exec(info)?.[1];
      if (pid) this.#root = `/proc/${pid}/root`;
    });
    let rounds = 0;
    this.#timer = setInterval(() => {
      if (this.isResting && ++rounds % ROUNDS_FOR_ONE_AT_REST !== 0) return;
      const fault = this.inspect();
      if (fault) onExcess(fault);
    }, MILLISECONDS_BETWEEN_ROUNDS).unref();
  }

  inspect(): Fault | undefined {
    try {
      return this.#root === undefined ? undefined : excessIn(this.#root);
    } catch {
      // It is still being built, or has just gone.
      return undefined;
    }
  }

  stop(): void {
    clearInterval(this.#timer);
  }
}

function excessIn(root: string): Fault | undefined {
  // Until the sandbox is built, its root is still ours.
  if (statSync(`${root}/proc`).dev === statSync('/proc').dev) return undefined;
  // The first process is bubblewrap's own.
  const pids = readdirSync(`${root}/proc`).filter((name) => /^\d+$/.test(name) && name !== '1');
  const read = (file: string): string => pids.map((pid) => readIfAlive(`${root}/proc/${pid}`, file)).join('');
  const status = read('status');
  if (total(status, 'Threads') > LIMITS.processes) return overLimit('processes');

  const isTooMuch = (kilobytes: number): boolean => kilobytes * 1024 > LIMITS.memory * MEGABYTE;
  if (isTooMuch(total(status, 'RssAnon|RssShmem|VmSwap'))) {
    // That counts a page for each process that shares it. The fair figure is slow to read, and a bot can withhold it.
    const shares = read('smaps_rollup');
    const isWithheld = shares.split('Pss_Anon:').length < status.split('RssAnon:').length;
    if (isWithheld || isTooMuch(total(shares, 'Pss_Anon|Pss_Shmem|SwapPss'))) return overLimit('memory');
  }
  const { files, ffree } = statfsSync(root + SCRATCH);
  return files - ffree > MOST_SCRATCH_FILES ? overLimit('scratch') : undefined;
}

function readIfAlive(folder: string, file: string): string {
  try {
    const text = readFileSync(`${folder}/${file}`, 'latin1');
    if (!/^State:\s+Z/m.test(text)) return text;
    // Its first thread has ended, and only another can tell of its memory.
    return readFileSync(`${folder}/task/${readdirSync(`${folder}/task`).at(-1)}/${file}`, 'latin1');
  } catch {
    return '';
  }
}

function total(text: string, fields: string): number {
  let sum = 0;
  for (const [, value] of text.matchAll(new RegExp(`^(?:${fields}):\\s+(\\d+)`, 'gm'))) sum += Number(value);
  return sum;
}
