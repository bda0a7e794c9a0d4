import Module, { createRequire, register } from 'node:module';
import { extname } from 'node:path';
import { pathToFileURL } from 'node:url';
import { importModule, isCommonJs, readSource } from './source.ts';

/** Node's own way to run a source as CommonJS, and a file as the main module. They have no types in Node 20. */
interface Internals {
  _compile(source: string, path: string): void;
  _load(path: string, parent: null, isMain: boolean): void;
  registerHooks?(hooks: {
    load(url: string, context: object, next: (url: string, context: object) => unknown): unknown;
  }): void;
}

/** Runs a file as Node's main module: as CommonJS or as an ES module, whichever it is written as. */
export function runAsMain(path: string): void {
  const source = readSource(path);
  if (isCommonJs(path, source)) runCommonJs(path);
  else void runModule(path, source);
}

function runCommonJs(main: string): void {
  const { extensions } = createRequire(main);
  const loadAsUsual = extensions['.js'];
  for (const extension of ['.js', extname(main)]) {
    extensions[extension] = (module, path) => {
      const source = readSource(path);
      if (isCommonJs(path, source)) (module as unknown as Internals)._compile(source, path);
      else loadAsUsual?.(module, path);
    };
  }
  (Module as unknown as Internals)._load(main, null, true);
}

async function runModule(main: string, source: string): Promise<void> {
  const { href } = pathToFileURL(main);
  const loaded = { format: 'module', source, shortCircuit: true };
  // The first came with Node 22.15, and Node 26 deprecates the second.
  const { registerHooks } = Module as unknown as Internals;
  if (registerHooks) registerHooks({ load: (url, context, next) => (url === href ? loaded : next(url, context)) });
  else {
    const hook = `export const load = (url, context, next) =>
      url === ${JSON.stringify(href)} ? ${JSON.stringify(loaded)} : next(url, context);`;
    register(`data:text/javascript,${encodeURIComponent(hook)}`);
  }
  await importModule(href);
}
