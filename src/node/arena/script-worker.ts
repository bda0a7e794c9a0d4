// Runs a bot's .js file as CommonJS or as an ES module, whichever it is written as. Node itself would go by the nearest
// package.json, which in a folder handed in by a class is nobody's choice.
import { readFileSync, realpathSync } from 'node:fs';
import Module, { createRequire, register } from 'node:module';
import { pathToFileURL } from 'node:url';
import { compileFunction } from 'node:vm';

/** Node's own way to run a source as CommonJS, and a file as the main module. They have no types in Node 20. */
interface Internals {
  _compile(source: string, path: string): void;
  _load(path: string, parent: null, isMain: boolean): void;
  registerHooks?(hooks: {
    load(url: string, context: object, next: (url: string, context: object) => unknown): unknown;
  }): void;
}

function isCommonJs(source: string): boolean {
  try {
    compileFunction(source.replace(/^\uFEFF?#!/, '//'));
    return true;
  } catch {
    return false;
  }
}

function runCommonJs(main: string): void {
  const { extensions } = createRequire(main);
  const loadAsUsual = extensions['.js'];
  extensions['.js'] = (module, path) => {
    const source = readFileSync(path, 'utf8');
    if (isCommonJs(source)) (module as unknown as Internals)._compile(source, path);
    else loadAsUsual?.(module, path);
  };
  (Module as unknown as Internals)._load(main, null, true);
}

async function runModule(main: string): Promise<void> {
  const { href } = pathToFileURL(main);
  // The first came with Node 22.15, and Node 26 deprecates the second.
  const { registerHooks } = Module as unknown as Internals;
  if (registerHooks) {
    registerHooks({
      load: (url, context, next) => next(url, url === href ? { ...context, format: 'module' } : context),
    });
  } else {
    const hook = `export const load = (url, context, next) =>
      next(url, url === ${JSON.stringify(href)} ? { ...context, format: 'module' } : context);`;
    register(`data:text/javascript,${encodeURIComponent(hook)}`);
  }
  // In a string, because the build turns every `import()` that it sees into a `require()`.
  await new Function('url', 'return import(url)')(href);
}

// The bot sees the arguments that it would have if Node had started it directly.
process.argv.splice(1, 1);
const path = realpathSync(process.argv[1] ?? '');
if (isCommonJs(readFileSync(path, 'utf8'))) runCommonJs(path);
else void runModule(path);
