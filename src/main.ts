#!/usr/bin/env node
import { dataFolder } from './node/data-folder.ts';
import { exitOnSignals } from './node/signals.ts';
import { run } from './terminal/run.ts';
import { wireServices } from './wiring.ts';

const services = wireServices(dataFolder(), __dirname);
exitOnSignals();
process.on('exit', services.close);
void run(process.argv.slice(2), services, process).then((status) => {
  process.exitCode = status;
});
