// The sandbox: bubblewrap for what a bot can see, and prlimit for what it can take.
import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync, readlinkSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Writable } from 'node:stream';
import type { SandboxProblem } from '../../../app/bots/host.ts';
import { isWithin, onPath, statsOf } from '../paths.ts';
import { LIMITS, MEGABYTE } from './limits.ts';
import type { OpenCopies } from './readable.ts';
import { seccompFilter } from './seccomp.ts';
import { installationOf, SCRATCH, systemView, type View } from './views.ts';

/** All that is needed to build one, as often as wanted. */
export interface Sandbox {
  readonly mounts: readonly string[];
  readonly env: Readonly<Record<string, string>>;
}

export const INFO_DESCRIPTOR = 3;
const FILTER_DESCRIPTOR = 4;
const MOST_OPEN_FILES = 256;
/** Far above the ids that systems and containers give out. */
const SPARE_USERS = [0x7800_0000, 0x7f00_0000] as const;
const PACKAGES = { bwrap: 'bubblewrap', prlimit: 'util-linux', setpriv: 'util-linux' };

/** The kernel lets the machine's root have any number of processes, so then each bot runs as a user of its own. */
function isRoot(): boolean {
  return process.getuid?.() === 0 && /^\s*0\s+0\s+4294967295/.test(readFileSync('/proc/self/uid_map', 'latin1'));
}

function toolNames(): (keyof typeof PACKAGES)[] {
  return isRoot() ? ['bwrap', 'prlimit', 'setpriv'] : ['bwrap', 'prlimit'];
}

const tools = new Map<string, string>();

function tool(name: keyof typeof PACKAGES): string {
  if (!tools.has(name)) tools.set(name, onPath(name) ?? name);
  return tools.get(name) ?? name;
}

/** Found by building one. */
export async function sandboxProblem(): Promise<SandboxProblem | undefined> {
  if (process.platform !== 'linux') return { code: 'not-linux' };
  const missing = toolNames().find((name) => !onPath(name));
  if (missing) return { code: 'missing-program', program: missing, package: PACKAGES[missing] };
  const trial = spawnInSandbox(confine([]), ['/bin/sh', '-c', '(echo built)'], SCRATCH, {});
  let [output, detail] = ['', ''];
  trial.stdout.on('data', (text) => (output += text));
  trial.stderr.on('data', (text) => (detail += text));
  trial.stdio[INFO_DESCRIPTOR]?.on('data', () => {});
  await once(trial, 'close').catch(({ message }: Error) => (detail = message));
  return output === 'built\n' ? undefined : { code: 'refused', detail: detail.trim() };
}

/** `copies` stand in for files that the bot's user couldn't read. */
export function confine(given: readonly View[], copies?: OpenCopies): Sandbox {
  const open = isRoot() ? copies : undefined;
  const inside = toolNames().slice(1);
  const views = [...given, systemView(), { software: inside.flatMap((name) => installationOf(tool(name))) }];
  const all = <T>(part: (view: View) => readonly T[] | undefined): T[] => views.flatMap((view) => part(view) ?? []);

  const installed = [...new Set(all((view) => view.software))].filter((path) => statsOf(path));
  const software = installed.filter((path) => !installed.some((other) => other !== path && isWithin(path, other)));
  const files = all((view) => view.files?.map((file) => (typeof file === 'string' ? ([file, file] as const) : file)));
  const mounts = new Mounts();
  for (const path of all((view) => view.emptyFolders)) mounts.folder(path);
  for (const path of software) {
    const isRuntime = given.some((view) => view.software?.includes(path));
    mounts.add(path, '--ro-bind', (isRuntime && open?.ofSoftware(path)) || path);
  }
  for (const [outside, path] of files.toSorted(([, a], [, b]) => a.length - b.length)) {
    if (mounts.covers(path)) continue;
    mounts.add(path, '--ro-bind', open?.ofFiles(outside) ?? outside);
  }
  for (const [outside, path] of all((view) => view.links)) mounts.add(path, '--symlink', readlinkSync(outside));
  for (const path of all((view) => view.writable)) mounts.add(path, '--bind', path);

  const PATH = [...new Set(all((view) => view.programs))].join(':');
  return { mounts: mounts.args, env: Object.assign({ PATH }, ...views.map((view) => view.env)) };
}

/** Bubblewrap's arguments for a tree of files. */
class Mounts {
  readonly args = ['--perms', '1777', '--size', String(LIMITS.scratch * MEGABYTE), '--tmpfs', SCRATCH];
  readonly #folders = new Set(['/', SCRATCH]);
  readonly #mounted: string[] = [];

  covers(path: string): boolean {
    return this.#mounted.some((mounted) => isWithin(path, mounted));
  }

  /** Bubblewrap would make it by itself, but closed to another user. Only those in the scratch space can be written to. */
  folder(path: string): void {
    if (this.#folders.has(path)) return;
    this.folder(dirname(path));
    this.#folders.add(path);
    this.args.push('--perms', '0777', '--dir', path);
  }

  add(path: string, kind: string, from: string): void {
    this.folder(dirname(path));
    this.#mounted.push(path);
    this.args.push(kind, from, path);
  }
}

/** It leads a process group of its own. Ending that ends everything in the sandbox, and so does our own end. */
export function spawnInSandbox(
  sandbox: Sandbox,
  command: readonly string[],
  cwd: string,
  env: Readonly<Record<string, string>>,
): ChildProcessWithoutNullStreams {
  const filter = seccompFilter();
  const user = isRoot() ? randomInt(...SPARE_USERS) : undefined;
  // One more than the limit, for the warden to see it passed. Bubblewrap's own counts too, if it is the same user's.
  const processes = LIMITS.processes + (user ? 1 : 2);
  const args = [
    ...['pid', 'net', 'ipc', 'uts', 'cgroup-try'].map((kind) => `--unshare-${kind}`),
    ...['--hostname', 'sandbox', '--die-with-parent', '--cap-drop', 'ALL'],
    ...(user ? ['--cap-add', 'CAP_SETUID', '--cap-add', 'CAP_SETGID'] : ['--unshare-user']),
    ...['--info-fd', String(INFO_DESCRIPTOR), ...(filter ? ['--seccomp', String(FILTER_DESCRIPTOR)] : [])],
    ...sandbox.mounts,
    ...['--proc', '/proc', '--dev', '/dev', '--remount-ro', '/dev', '--remount-ro', '/', '--chdir', cwd, '--'],
    ...(user ? [tool('setpriv'), `--reuid=${user}`, `--regid=${user}`, '--clear-groups', '--inh-caps=-all'] : []),
    ...[tool('prlimit'), `--data=${LIMITS.memory * MEGABYTE}`, `--nproc=${processes}`, `--nofile=${MOST_OPEN_FILES}`],
    ...['--core=0', '--', ...command],
  ];
  // The host's variables are kept from bubblewrap itself, whose own a bot could read.
  const child = spawn(tool('bwrap'), args, {
    cwd: '/',
    env: { ...sandbox.env, ...env },
    detached: true,
    stdio: ['pipe', 'pipe', 'pipe', 'pipe', filter ? 'pipe' : 'ignore'],
  });
  (child.stdio[FILTER_DESCRIPTOR] as Writable | null)?.on('error', () => {}).end(filter);
  return child as ChildProcessWithoutNullStreams;
}
