// Builds dist/. With arguments (`command`, `library`, `page`), builds only those parts.
import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { build } from 'tsdown';
import { ALIASES } from './aliases.js';
import { licences } from './licences.js';
import { rawImports } from './raw-imports.js';

// Vite and Workbox would otherwise make a development build for any caller that has set it, as the test runner has.
process.env.NODE_ENV = 'production';

const common = {
  alias: ALIASES,
  checks: { ineffectiveDynamicImport: false, legacyCjs: false, pluginTimings: false },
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

/** Plays the start of each game, so that the launcher keeps the bytecode of what that needs. */
function addLauncher() {
  cpSync('src/launcher.cjs', 'dist/rpz.cjs');
  rmSync('dist/compiled', { recursive: true, force: true });
  const env = { ...process.env, RPZ_HOME: mkdtempSync(join(tmpdir(), 'rpz-')), RPZ_KEEP_BYTECODE: '1' };
  for (const language of readdirSync('src/i18n').filter((name) => !name.includes('.'))) {
    for (const game of ['rps', 'lawn'])
      execFileSync(process.execPath, ['dist/rpz.cjs', game, '--name', 'Ada', '--lang', language], { env });
  }
  rmSync(env.RPZ_HOME, { recursive: true });
}

/** Commander loads this for subcommands that are programs of their own, and we have none. */
const withoutChildProcess = {
  name: 'without-child-process',
  transform: {
    filter: { id: /commander.lib.command\.js$/ },
    handler: (code) => code.replace("require('node:child_process')", 'undefined'),
  },
};

const PARTS = {
  command: async () => {
    const plugins = [rawImports, withoutChildProcess, licences()];
    // CommonJS, with the small dependencies inlined, is what Node starts fastest.
    const bundle = (entry, output) =>
      build({
        ...common,
        entry,
        plugins,
        format: 'cjs',
        dts: false,
        hash: false,
        deps: { alwaysBundle: (name) => !UNBUNDLED.includes(name), onlyBundle: false },
        outputOptions: { dynamicImportInCjs: false, ...output },
      });
    // All that a game's launch needs is one file. The workers have chunks of their own, so as not to load that.
    const games = { name: 'games', test: /src.(wiring|terminal.(run|rps.play|lawn.play))\.ts$/ };
    await bundle({ main: 'src/main.ts' }, { codeSplitting: { groups: [games] }, comments: false });
    await bundle(Object.fromEntries(workers), { chunkFileNames: 'workers-[name].cjs' });
    copyPython();
    addLauncher();
  },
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
