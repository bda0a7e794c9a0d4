// Hands the terminal what only Node can do. Anything slow to load comes in by `import()`, when it is needed.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { version } from '../package.json';
import type { Hosting } from './app/hosting.ts';
import { readFileUpTo, writeFileWhole } from './node/files.ts';
import { openStore } from './node/store/store.ts';
import type { Services } from './terminal/services.ts';

/** `builtFolder` holds the page and the workers. */
export function wireServices(dataFolder: string, builtFolder: string): Services & { close(): void } {
  const store = openStore(dataFolder);
  const clubs = join(dataFolder, 'clubs');

  async function hosting(): Promise<Hosting> {
    const page = join(builtFolder, 'web');
    const [{ serve }, { exportSite }, { openBrowser }] = await Promise.all([
      import('./server/serve.ts'),
      import('./node/export-site.ts'),
      import('./node/open-browser.ts'),
    ]);
    return {
      serve: (ports) => serve(store, page, ports),
      exportSite: (folder, site) => exportSite(page, folder, site),
      openBrowser,
    };
  }

  return {
    version,
    store,
    close: store.close,
    readFile: readFileUpTo,
    writeFile: writeFileWhole,
    openArena: async () => (await import('./node/arena/host.ts')).openArena(builtFolder),
    hosting,
    clubHosting: async () => (await import('./club/hosting.ts')).clubHosting(dataFolder, builtFolder, version),
    hasClubs: () => existsSync(clubs),
    clubShelf: async (name) => (await import('./node/private-shelf.ts')).privateShelf(join(clubs, name)),
    solverPool: async () =>
      (await import('./node/solver/pool.ts')).openSolverPool(join(builtFolder, 'solve-worker.cjs')),
  };
}
