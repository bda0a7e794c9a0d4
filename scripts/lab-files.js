import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { zipSync } from 'fflate';
import { build } from 'vite';
import { LAB_FOLDER } from '../src/web/lab/lab-files.ts';
import { ALIASES } from './aliases.js';

const MODULE = 'virtual:lab-files';
const PYODIDE = ['pyodide.mjs', 'pyodide.asm.mjs', 'pyodide.asm.wasm', 'pyodide-lock.json', 'python_stdlib.zip'];

/** One classic script, in development too: the worker can't fetch its imports. */
async function bundleWorker() {
  const { output } = await build({
    configFile: false,
    logLevel: 'warn',
    resolve: { alias: ALIASES },
    build: {
      write: false,
      modulePreload: false,
      rolldownOptions: {
        input: 'src/web/lab/worker/main.ts',
        output: { format: 'iife' },
        checks: { pluginTimings: false },
      },
    },
  });
  return Buffer.from(output[0].code);
}

/** Packed, so that it is small in the package and on a host that compresses nothing. The date keeps its hash still. */
function packPython() {
  const entry = (name) => [readFileSync(`node_modules/pyodide/${name}`), { level: name.endsWith('.zip') ? 0 : 4 }];
  return zipSync(Object.fromEntries(PYODIDE.map((name) => [name, entry(name)])), { mtime: new Date(2000, 0) });
}

/** Gives the page the addresses and sizes of the bots' worker and of Python. */
export function labFiles() {
  const served = new Map();
  let python;
  let isBuild;
  return {
    name: 'lab-files',
    configResolved({ command }) {
      isBuild = command === 'build';
    },
    configureServer({ middlewares }) {
      middlewares.use(({ url }, response, next) => (served.has(url) ? response.end(served.get(url)) : next()));
    },
    resolveId: (source) => (source === MODULE ? `\0${MODULE}` : null),
    async load(id) {
      if (id !== `\0${MODULE}`) return null;
      const declare = (constant, name, source) => {
        const hash = createHash('sha256').update(source).digest('hex').slice(0, 8);
        const fileName = LAB_FOLDER + name.replace('.', `-${hash}.`);
        if (isBuild) this.emitFile({ type: 'asset', fileName, source });
        else served.set(`/${fileName}`, source);
        return `export const ${constant} = { url: '${fileName}', bytes: ${source.length} };`;
      };
      python ??= packPython();
      // Not named .zip, which schools' filters often refuse.
      return declare('WORKER', 'worker.js', await bundleWorker()) + declare('PYTHON', 'pyodide.bin', python);
    },
  };
}
