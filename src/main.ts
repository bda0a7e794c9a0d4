#!/usr/bin/env node
import { dataFolder } from './node/data-folder.ts';
import { EXIT } from './terminal/failure.ts';
import { run } from './terminal/run.ts';
import { wireServices } from './wiring.ts';

process.on('SIGINT', () => process.exit(EXIT.interrupted));
void run(process.argv.slice(2), wireServices(dataFolder(), __dirname), process).then((status) => {
  process.exitCode = status;
});
