#!/usr/bin/env node
// Wiring: hands the terminal what only Node can do. Anything slow to load comes in by `import()`, when it is needed.
import { version } from '../package.json';
import { dataFolder } from './node/data-folder.ts';
import { readFileUpTo, writeFileWhole } from './node/files.ts';
import { openStore } from './node/store/store.ts';
import { run } from './terminal/run.ts';

void run(process.argv.slice(2), {
  version,
  store: openStore(dataFolder()),
  readFile: readFileUpTo,
  writeFile: writeFileWhole,
});
