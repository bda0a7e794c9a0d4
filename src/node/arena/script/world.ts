import { Console } from 'node:console';
import { createRequire, isBuiltin } from 'node:module';
import { basename, dirname, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import vm from 'node:vm';
import { seededRandom } from '../../../core/random.ts';
import { importModule, isCommonJs, readSource } from './source.ts';

export type Play = (...args: unknown[]) => unknown;
type Exports = Record<string, unknown> | undefined;

const TOP_LEVEL_PLAY = "(typeof play === 'function' ? play : undefined)";
const PLAY_EXPORT = '__topLevelPlay';
const COMMON_JS_NAMES = ['exports', 'require', 'module', '__filename', '__dirname'];
// It has no type in Node 20. With it a context's globals are as quick to reach as any others.
const { DONT_CONTEXTIFY } = vm.constants as unknown as { DONT_CONTEXTIFY: vm.Context };

const sources = new Map<string, { readonly text: string; readonly isCommonJs: boolean }>();
let log: Console | undefined;

/** What one match has to itself: the bot's globals, its own modules, and its random numbers. */
export class World {
  readonly globals = vm.createContext(DONT_CONTEXTIFY) as typeof globalThis;
  readonly #main: string;
  readonly #process: NodeJS.Process;
  readonly #required = new Map<string, { exports: Exports; play?: unknown }>();
  readonly #imported = new Map<string, Promise<vm.Module>>();

  constructor(main: string, seed: string) {
    this.#main = main;
    const { globals } = this;
    const env = { ...process.env, RPZ_SEED: seed };
    this.#process = Object.create(process, { env: { value: env }, stdout: { get: () => process.stderr } });
    globals.Math.random = seededRandom(seed).fraction;
    Object.assign(globals, { process: this.#process, global: globals });
    this.#lend('console', () => (log ??= new Console(process.stderr)));
    for (const name of Object.getOwnPropertyNames(globalThis)) {
      if (!(name in globals)) this.#lend(name, () => Reflect.get(globalThis, name));
    }
  }

  /** The names of the bot's own files that have been loaded. */
  static files(): string[] {
    return [...sources.keys()].map((path) => basename(path));
  }

  /** Runs the file, and gives its `play`. */
  async load(): Promise<Play | undefined> {
    const path = this.#main;
    const { exports, play } = sourceAt(path).isCommonJs ? this.#requireOwn(path) : await this.#runModule(path);
    const byDefault = exports?.default as Exports;
    return [exports?.play, play, byDefault?.play, exports, byDefault].find(
      (it): it is Play => typeof it === 'function',
    );
  }

  /** Installed packages are loaded once, as usual. */
  #isOwn(path: string): boolean {
    return !isBuiltin(path) && !/node_modules|\.node$/.test(relative(this.#main, path));
  }

  /** Many of Node's globals load code when they are first read. */
  #lend(name: string, get: () => unknown): void {
    const set = (value: unknown): unknown => Object.defineProperty(this.globals, name, { value, writable: true });
    Object.defineProperty(this.globals, name, { get, set, configurable: true });
  }

  #require(name: string, from: string): unknown {
    if (/^(node:)?process$/.test(name)) return this.#process;
    const require = createRequire(from);
    const path = require.resolve(name);
    if (!this.#isOwn(path) || !(path.endsWith('.json') || sourceAt(path).isCommonJs)) return require(name);
    return this.#requireOwn(path).exports;
  }

  #requireOwn(path: string): { exports: Exports; play?: unknown } {
    const known = this.#required.get(path);
    if (known) return known;
    const { text } = sourceAt(path);
    const isJson = path.endsWith('.json');
    const module: { exports: Exports; play?: unknown } = { exports: isJson ? this.globals.JSON.parse(text) : {} };
    this.#required.set(path, module);
    if (isJson) return module;
    const run = vm.compileFunction(`${text}\n;return ${TOP_LEVEL_PLAY}`, COMMON_JS_NAMES, {
      filename: path,
      parsingContext: this.globals,
    });
    const require = Object.assign((name: string) => this.#require(name, path), {
      resolve: createRequire(path).resolve,
    });
    module.play = run.call(module.exports, module.exports, require, module, path, dirname(path));
    return module;
  }

  async #runModule(path: string): Promise<{ exports: Exports; play: unknown }> {
    const exports = (await this.#evaluated(path, path)).namespace as Exports;
    return { exports, play: exports?.[PLAY_EXPORT] };
  }

  async #evaluated(name: string, from: string): Promise<vm.Module> {
    const module = await this.#import(name, from);
    if (module.status === 'unlinked') await module.link((next, { identifier }) => this.#import(next, identifier));
    await module.evaluate();
    return module;
  }

  #import(name: string, from: string): Promise<vm.Module> {
    const path = isBuiltin(name) ? name : createRequire(from).resolve(name);
    const module = this.#imported.get(path) ?? this.#makeModule(path, from);
    this.#imported.set(path, module);
    return module;
  }

  async #makeModule(path: string, from: string): Promise<vm.Module> {
    const context = this.globals;
    if (this.#isOwn(path) && !path.endsWith('.json') && !sourceAt(path).isCommonJs) {
      return new vm.SourceTextModule(`${sourceAt(path).text}\n;export const ${PLAY_EXPORT} = ${TOP_LEVEL_PLAY};`, {
        context,
        identifier: path,
        initializeImportMeta: (meta) =>
          Object.assign(meta, { url: pathToFileURL(path).href, filename: path, dirname: dirname(path) }),
        importModuleDynamically: (name) => this.#evaluated(name, path),
      });
    }
    const exports =
      this.#isOwn(path) || isBuiltin(path) ? exportsOf(this.#require(path, from)) : await importFile(path);
    const module = new vm.SyntheticModule(
      Object.keys(exports),
      () => {
        for (const [name, value] of Object.entries(exports)) module.setExport(name, value);
      },
      { context },
    );
    return module;
  }
}

function importFile(path: string): Promise<object> {
  return importModule(pathToFileURL(path).href);
}

function exportsOf(required: unknown): object {
  // Reading `process.stdin` would take the arena's pipe.
  const names = [];
  for (const name in required as object) if (name !== 'stdin') names.push(name);
  return { ...Object.fromEntries(names.map((name) => [name, Reflect.get(Object(required), name)])), default: required };
}

function sourceAt(path: string): { readonly text: string; readonly isCommonJs: boolean } {
  const text = sources.get(path)?.text ?? readSource(path);
  const source = sources.get(path) ?? { text, isCommonJs: isCommonJs(path, text) };
  sources.set(path, source);
  return source;
}
