// Runs a TypeScript file that imports the source: `node scripts/run.js FILE [ARGUMENT...]`. Node 20 can't by itself.
import { spawnSync } from 'node:child_process';
import { basename, resolve } from 'node:path';
import { build } from 'tsdown';
import { rawImports } from './raw-imports.js';

const [file, ...args] = process.argv.slice(2);
const name = basename(file, '.ts');
await build({
  config: false,
  logLevel: 'warn',
  entry: { [name]: resolve(file) },
  outDir: `.cache/run/${name}`,
  dts: false,
  deps: { skipNodeModulesBundle: true },
  plugins: [rawImports],
});
const { status } = spawnSync(process.execPath, [`.cache/run/${name}/${name}.mjs`, ...args], { stdio: 'inherit' });
process.exitCode = status ?? 1;
