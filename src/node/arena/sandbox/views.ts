// What a sandboxed bot may see, a purpose at a time.
import { readdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, join, relative } from 'node:path';
import type { FileSource } from '../../../rps/arena/tournament.ts';
import { isGarbled, isWithin, realPathOf, statsOf } from '../paths.ts';
import type { Java, Python } from '../runtimes.ts';
import { LIMITS } from './limits.ts';

export const SCRATCH = '/tmp';
/** It lies in the scratch space, so that a bot can write beside its files, as many do. */
const OWN_FOLDER = join(SCRATCH, 'bot');
/** Each is a mount of its own. */
const MOST_OWN_ENTRIES = 200;

export interface View {
  /** Installed software, at its own paths. What isn't there is left out. */
  readonly software?: readonly string[];
  /** Files and folders that the bot must be able to read whatever their permissions: at their own paths, or another. */
  readonly files?: readonly (string | readonly [outside: string, inside: string])[];
  /** Symbolic links, which lead only to what can be seen anyway. */
  readonly links?: readonly (readonly [outside: string, inside: string])[];
  readonly emptyFolders?: readonly string[];
  readonly writable?: readonly string[];
  /** Folders for the front of its PATH. */
  readonly programs?: readonly string[];
  readonly env?: Readonly<Record<string, string>>;
}

const LIBRARY_PARTS = ['lib', 'lib32', 'lib64', 'libexec'];
const partsOf = (prefix: string, parts: readonly string[]): string[] => parts.map((part) => join(prefix, part));

/** Not all of /usr, where a container often keeps its own work, nor of /etc. */
export function systemView(): View {
  const settings = readdirSync('/etc').filter((name) =>
    /^(ld\.so|alternatives$|localtime$|java|python|perl$)/.test(name),
  );
  return {
    software: [
      ...['/usr', '/usr/local', '/'].flatMap((prefix) => partsOf(prefix, ['bin', ...LIBRARY_PARTS])),
      ...['/usr/share', '/nix/store', '/etc/crypto-policies'],
      ...partsOf('/usr/local/share', ['perl', 'lua']),
      ...partsOf('/etc', settings),
    ],
    programs: ['/usr/local/bin', '/usr/bin', '/bin'],
    env: {
      HOME: SCRATCH,
      LANG: 'C.UTF-8',
      // Numeric libraries would start a thread for each core.
      OMP_NUM_THREADS: '1',
      OPENBLAS_NUM_THREADS: '1',
    },
  };
}

/** Whether a folder is where people keep their work, and so can't be shown whole. */
export function holdsOthersWork(folder: string, bots: readonly string[] = []): boolean {
  return [process.cwd(), homedir(), ...bots].some((path) => isWithin(realPathOf(path), realPathOf(folder)));
}

/** A program with the libraries that were installed beside it. */
export function installationOf(program: string): string[] {
  const real = realPathOf(program);
  const prefix = dirname(dirname(real));
  if (basename(dirname(real)) === 'shims' && !holdsOthersWork(prefix)) return [prefix];
  const libraries = basename(dirname(real)) === 'bin' && !holdsOthersWork(prefix) ? partsOf(prefix, LIBRARY_PARTS) : [];
  return [program, real, ...libraries];
}

export function pythonView({ program, prefixes, modules, added, userBase }: Python, bots: readonly string[]): View {
  const isFit = (folder: string): boolean => !holdsOthersWork(folder, bots);
  const installed = prefixes.flatMap((prefix) => partsOf(prefix, ['bin', 'pyvenv.cfg', ...LIBRARY_PARTS]));
  return {
    software: [...[...installed, ...modules].filter(isFit), ...installationOf(program)],
    programs: [dirname(program)],
    env: {
      PYTHONUNBUFFERED: '1',
      ...(modules.some((folder) => userBase !== '' && isWithin(folder, userBase)) && { PYTHONUSERBASE: userBase }),
      ...(added.some(isFit) && { PYTHONPATH: added.filter(isFit).join(':') }),
    },
  };
}

/** With the packages that Node would find from a script at that path. */
export function nodeView(builtFolder: string, script: string, node = process.execPath): View {
  let packages: string | undefined;
  for (let folder = script; !packages && folder !== dirname(folder); ) {
    folder = dirname(folder);
    if (statsOf(join(folder, 'node_modules'))?.isDirectory()) packages = join(folder, 'node_modules');
  }
  return {
    software: installationOf(node),
    files: [builtFolder, ...(packages ? [[packages, '/node_modules'] as const] : [])],
    programs: [dirname(node)],
    // Each thread's stack counts as memory.
    env: { NODE_OPTIONS: '--v8-pool-size=1' },
  };
}

export function javaView({ home }: Java): View {
  return {
    software: [home, realPathOf(home), ...installationOf(join(home, 'bin', 'java'))],
    programs: [join(home, 'bin')],
    // It would size its heap and its threads by the whole machine's.
    env: {
      JAVA_TOOL_OPTIONS: `-XX:MaxRAM=${LIMITS.memory}m -XX:MaxRAMPercentage=75 -XX:ActiveProcessorCount=1 -XX:-UsePerfData`,
    },
  };
}

export function insideOf({ path: main, folder }: FileSource, path: string): string {
  return join(OWN_FOLDER, relative(folder?.path ?? dirname(main), path));
}

/** A loose file is only itself. */
export function ownView(source: FileSource): View {
  const mapped = (path: string): readonly [string, string] => [path, insideOf(source, path)];
  if (!source.folder) return { emptyFolders: [OWN_FOLDER], files: [mapped(source.path)] };
  const view = {
    emptyFolders: [] as string[],
    files: [] as (readonly [string, string])[],
    links: [] as (readonly [string, string])[],
  };
  const lay = (folder: string): void => {
    const entries = readdirSync(folder, { withFileTypes: true }).filter(({ name }) => !isGarbled(join(folder, name)));
    if (entries.length > MOST_OWN_ENTRIES) return void view.files.push(mapped(folder));
    view.emptyFolders.push(insideOf(source, folder));
    for (const entry of entries) {
      const path = join(folder, entry.name);
      if (entry.isSymbolicLink()) view.links.push(mapped(path));
      else if (entry.isDirectory() && isWithin(source.path, path)) lay(path);
      else if (entry.isDirectory() || entry.isFile()) view.files.push(mapped(path));
    }
  };
  lay(source.folder.path);
  return view;
}
