// Installs and builds whatever is missing or out of date, so that a fresh clone needs only `npm start` or `npm test`.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

/** When the file, or anything in the folder, last changed; 0 if it is missing. */
function changedAt(path) {
  if (!existsSync(path)) return 0;
  const stats = statSync(path);
  const inside = stats.isDirectory() ? readdirSync(path).map((name) => changedAt(join(path, name))) : [];
  return Math.max(stats.mtimeMs, ...inside);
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

const sourcesChangedAt = Math.max(...['src', 'levels', 'scripts', 'package.json', 'vite.config.ts'].map(changedAt));
if (['dist/rpz.cjs', 'dist/lib', 'dist/web'].some((output) => changedAt(output) < sourcesChangedAt)) {
  run('Building…', 'scripts/build.js');
}

if (process.argv.includes('--tests')) await import('./test-programs.js');
