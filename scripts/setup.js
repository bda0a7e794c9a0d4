// Installs and builds whatever is missing or out of date, so that a fresh clone needs only `npm start` or `npm test`.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

const sourcesExcept = (...folders) =>
  readdirSync('src').flatMap((name) => (folders.includes(name) ? [] : `src/${name}`));

/** The parts of build.js: what each writes, and what it is made from. */
const PARTS = {
  command: { output: 'dist/rpz.cjs', sources: sourcesExcept('web') },
  library: { output: 'dist/lib', sources: ['src/core', 'src/rps', 'src/lawn'] },
  page: { output: 'dist/web', sources: [...sourcesExcept('terminal', 'node', 'club'), 'vite.config.ts', 'examples'] },
};
const COMMON_SOURCES = ['levels', 'scripts', 'package.json', 'package-lock.json'];

/** When the file, or anything in the folder, last changed; 0 if it is missing. */
function changedAt(path) {
  if (!existsSync(path)) return 0;
  const stats = statSync(path);
  const inside = stats.isDirectory() ? readdirSync(path).map((name) => changedAt(join(path, name))) : [];
  return Math.max(stats.mtimeMs, ...inside);
}

function isStale({ output, sources }) {
  return changedAt(output) < Math.max(...[...COMMON_SOURCES, ...sources].map(changedAt));
}

function run(message, ...args) {
  console.error(message);
  // Standard output is left to the game, whose caller may be reading JSON from it.
  const { status } = spawnSync(process.execPath, args, { stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

if (changedAt('node_modules/.package-lock.json') < changedAt('package-lock.json')) {
  run('Installing…', process.env.npm_execpath, 'ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund');
}

const stale = process.argv.includes('--no-build') ? [] : Object.keys(PARTS).filter((part) => isStale(PARTS[part]));
if (stale.length > 0) run('Building…', 'scripts/build.js', ...stale);
