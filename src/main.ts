#!/usr/bin/env node
// Wiring: hands the terminal what only Node can do. Anything slow to load comes in by `import()`, when it is needed.
import { join } from 'node:path';
import { version } from '../package.json';
import type { Hosting } from './app/hosting.ts';
import { dataFolder } from './node/data-folder.ts';
import { readFileUpTo, writeFileWhole } from './node/files.ts';
import { openStore } from './node/store/store.ts';
import { EXIT } from './terminal/failure.ts';
import { run } from './terminal/run.ts';
import type { Services } from './terminal/services.ts';

const store = openStore(dataFolder());

async function hosting(): Promise<Hosting> {
  const page = join(__dirname, 'web');
  const [{ serve }, { exportSite }, { openBrowser }] = await Promise.all([
    import('./server/serve.ts'),
    import('./node/export-site.ts'),
    import('./node/open-browser.ts'),
  ]);
  return { serve: (ports) => serve(store, page, ports), exportSite: (folder) => exportSite(page, folder), openBrowser };
}

const services: Services = {
  version,
  store,
  readFile: readFileUpTo,
  writeFile: writeFileWhole,
  openArena: async () => (await import('./node/arena/host.ts')).arenaHost,
  hosting,
  solverPool: async () => (await import('./node/solver/pool.ts')).openSolverPool(join(__dirname, 'solve-worker.cjs')),
};

process.on('SIGINT', () => process.exit(EXIT.interrupted));
void run(process.argv.slice(2), services, process).then((status) => {
  process.exitCode = status;
});
