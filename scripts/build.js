// Builds dist/. With arguments (`command`, `library`, `page`), builds only those parts.
import { cpSync, readdirSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { build } from 'tsdown';
import { ALIASES } from './aliases.js';
import { licences } from './licences.js';
import { rawImports } from './raw-imports.js';

// Vite and Workbox would otherwise make a development build for any caller that has set it, as the test runner has.
process.env.NODE_ENV = 'production';

const common = {
  alias: ALIASES,
  checks: { legacyCjs: false, pluginTimings: false },
  config: false,
  logLevel: 'warn',
  clean: false,
  plugins: [rawImports],
  target: 'node20.19',
};

const workers = readdirSync('src', { recursive: true })
  .filter((file) => /^(node|club)\b.*-worker\.ts$/.test(file))
  .map((file) => [basename(file, '.ts'), join('src', file)]);

/** These look for files or optional packages at run time. They and what the library imports are the `dependencies`. */
const UNBUNDLED = ['libsql', 'tinypool', 'pg', 'pino', 'rate-limiter-flexible', 'ws'];

/** What runs Python bots. The part that the page shares stands in app/. */
function copyPython() {
  cpSync('src/node/arena/python', 'dist/python', { recursive: true });
  cpSync('src/app/bots/function_bot.py', 'dist/python/rpz_arena/function_bot.py');
}

const PARTS = {
  // CommonJS, with the small dependencies inlined, is what Node starts fastest.
  command: () =>
    build({
      ...common,
      entry: { rpz: 'src/main.ts', ...Object.fromEntries(workers) },
      plugins: [rawImports, licences()],
      format: 'cjs',
      hooks: { 'build:done': copyPython },
      dts: false,
      hash: false,
      deps: { alwaysBundle: (name) => !UNBUNDLED.includes(name), onlyBundle: false },
      outputOptions: { dynamicImportInCjs: false },
    }),
  library: () =>
    build({
      ...common,
      entry: { rps: 'src/rps/index.ts', lawn: 'src/lawn/index.ts' },
      outDir: 'dist/lib',
      platform: 'neutral',
      dts: true,
    }),
  page: async () => (await import('vite')).build(),
};

const chosen = process.argv.slice(2);
if (chosen.length === 0) rmSync('dist', { recursive: true, force: true });
for (const part of chosen.length > 0 ? chosen : Object.keys(PARTS)) await PARTS[part]();
