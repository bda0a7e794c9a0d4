// From a bot as it was named to how it is started.
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, delimiter, dirname, join } from 'node:path';
import type { Fault } from '../../rps/arena/bout.ts';
import type { BotSource, FileSource } from '../../rps/arena/tournament.ts';
import { removeFolder } from '../files.ts';
import { filesOf, languageOf, partsBeside } from './finding/programs.ts';
import type { InsideBot } from './inside-bots.ts';
import { COMPILER, compile, JAVA_FLAGS, laySources, makeClassFolder, readJava } from './java.ts';
import type { Recipe } from './launch.ts';
import { isWithin, realPathOf } from './paths.ts';
import { findJava, findPython } from './runtimes.ts';
import { confine } from './sandbox/bubblewrap.ts';
import { commandView } from './sandbox/command-view.ts';
import { OpenCopies } from './sandbox/readable.ts';
import { insideOf, javaView, nodeView, ownView, pythonView, SCRATCH, type View } from './sandbox/views.ts';

export type Prepared =
  | InsideBot
  | { readonly kind: 'process'; readonly recipe: Recipe }
  | { readonly kind: 'broken'; readonly fault: Fault };

/** The first lets each match load the bot's modules afresh. */
const NODE_FLAGS = ['--experimental-vm-modules', '--disable-warning=ExperimentalWarning'];

/** Prepares the bots of one run, and keeps what that makes in a temporary folder. */
export class Workshop {
  readonly #builtFolder: string;
  readonly #isSandboxed: boolean;
  readonly #prepared = new Map<string, Promise<Prepared>>();
  readonly #copies = new OpenCopies(() => this.#newFolder());
  #folder: string | undefined;

  constructor(builtFolder: string, isSandboxed: boolean) {
    this.#builtFolder = realPathOf(builtFolder);
    this.#isSandboxed = isSandboxed;
  }

  prepare(source: BotSource): Promise<Prepared> {
    const key = JSON.stringify(source);
    const prepared = this.#prepared.get(key) ?? this.#prepare(source).catch(unpreparable);
    this.#prepared.set(key, prepared);
    return prepared;
  }

  clear(): void {
    if (this.#folder !== undefined) removeFolder(this.#folder);
  }

  async #prepare(source: BotSource): Promise<Prepared> {
    if (source.kind === 'built-in' || source.kind === 'rung') return source;
    if (source.kind === 'command') {
      const { command } = source;
      const recipe = { command, cwd: process.cwd(), env: {}, hasHarness: false, programNames: [] };
      return { kind: 'process', recipe: this.#confined(recipe, () => commandView(command, this.#builtFolder)) };
    }
    const language = languageOf(source.path);
    if (language === 'java') return this.#java(source);
    if (language === 'python') return this.#python(source);
    const harness = join(this.#builtFolder, 'script-worker.cjs');
    const command = [process.execPath, ...NODE_FLAGS, harness, this.#seen(source, source.path)] as const;
    return this.#started(source, command, () => [nodeView(this.#builtFolder, source.path)]);
  }

  #python(source: FileSource): Prepared {
    const python = findPython(this.#builtFolder);
    if (!python) return notInstalled('python3');
    const { path, folder } = source;
    const harness = join(this.#builtFolder, 'python');
    const ownership = folder?.hasOtherBots === false ? 'own' : 'shared';
    const bot = [this.#seen(source, path), ownership, this.#seen(source, folder?.path ?? dirname(path))];
    // Unbuffered, so that a forgotten flush is no forfeit, and with no __pycache__ left in the student's folder.
    const command = [python.program, '-u', '-B', join(harness, 'start.py'), ...bot] as const;
    return this.#started(source, command, () => [pythonView(python, [path]), { files: [harness] }]);
  }

  async #java(source: FileSource): Promise<Prepared> {
    const java = findJava();
    if (!java) return notInstalled('java');
    const jvm = [java.program, ...JAVA_FLAGS] as const;
    const own = this.#filesOf(source);
    const main = readJava(source.path);
    const others = own.filter((path) => path !== source.path && languageOf(path) === 'java').map(readJava);
    const libraries = own.filter((path) => /\.jar$/i.test(path)).map((path) => this.#seen(source, path));
    const classPath = [...libraries, this.#seen(source, dirname(source.path))];

    const build = async (neighbours: readonly string[], isWhole: boolean): Promise<Prepared> => {
      const bench = this.#newFolder();
      const [sources, classes] = [join(bench, 'sources'), makeClassFolder(join(bench, 'classes'))];
      const laid = laySources([main, ...others, ...neighbours.map(readJava)], sources);
      // A neighbour's class could stand in for one of Java's, so they are looked at only if the bot needs them.
      const visible = isWhole ? classPath : [...libraries, classes];
      const paths = ['-d', classes, '-sourcepath', sources, '-cp', visible.join(delimiter)];
      const compiler = [...jvm, ...COMPILER, ...paths, ...(isWhole ? laid : laid.slice(0, 1))] as const;
      const fault = await compile(
        this.#started(source, compiler, () => [javaView(java), { files: [sources], writable: [classes] }]).recipe,
      );
      if (fault) return { kind: 'broken', fault };
      const command = [...jvm, '-cp', [classes, ...classPath].join(delimiter), main.mainClass] as const;
      const { recipe } = this.#started(source, command, () => [javaView(java), { files: [classes] }]);
      return { kind: 'process', recipe: { ...recipe, programNames: laid.map((path) => basename(path)) } };
    };

    const first = await build([], false);
    const isShort =
      first.kind === 'broken' && /: error: (cannot find symbol|package )/.test(JSON.stringify(first.fault));
    return isShort ? build(source.folder || this.#isSandboxed ? [] : partsBeside(source.path), true) : first;
  }

  #started(source: FileSource, command: Recipe['command'], views: () => View[]): { kind: 'process'; recipe: Recipe } {
    const language = languageOf(source.path);
    const programs = source.folder ? this.#filesOf(source) : [source.path, ...partsBeside(source.path)];
    const recipe: Recipe = {
      command,
      cwd: this.#seen(source, dirname(source.path)),
      env: language === 'python' ? { RPZ_SCRATCH: this.#isSandboxed ? SCRATCH : this.#newFolder() } : {},
      hasHarness: language !== 'java',
      programNames: programs.filter((path) => languageOf(path) === language).map((path) => basename(path)),
    };
    return { kind: 'process', recipe: this.#confined(recipe, () => [...views(), ownView(source)]) };
  }

  #confined(recipe: Recipe, views: () => View[]): Recipe {
    return this.#isSandboxed ? { ...recipe, sandbox: confine(views(), this.#copies) } : recipe;
  }

  /** Where the bot finds one of its own paths. */
  #seen(source: FileSource, path: string): string {
    return this.#isSandboxed ? insideOf(source, path) : path;
  }

  #filesOf({ path, folder }: FileSource): string[] {
    if (!folder) return [path];
    // A link could lead to another student's work.
    const isOwn = (file: string): boolean => isWithin(realPathOf(file), realPathOf(folder.path));
    return filesOf(folder.path).filter((file) => !this.#isSandboxed || isOwn(file));
  }

  #newFolder(): string {
    this.#folder ??= realPathOf(mkdtempSync(join(tmpdir(), 'rpz-arena-')));
    return mkdtempSync(join(this.#folder, 'bot-'));
  }
}

function notInstalled(program: string): Prepared {
  return { kind: 'broken', fault: { code: 'cannot-start', program, cause: `spawn ${program} ENOENT` } };
}

/** One student's odd files mustn't stop the class. */
function unpreparable(error: unknown): Prepared {
  if (!(error instanceof Error && 'code' in error)) throw error;
  return { kind: 'broken', fault: { code: 'exited', status: 1, lastWords: error.message } };
}
