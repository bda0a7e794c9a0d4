import { dataFolder } from './node/data-folder.ts';
import { exitOnSignals } from './node/signals.ts';
import { run } from './terminal/run.ts';
import { wireServices } from './wiring.ts';

const services = wireServices(dataFolder(), __dirname);
exitOnSignals();
process.on('exit', services.close);
let mustExit = false;
const dropRequests = (): void => {
  mustExit = true;
};
void run(process.argv.slice(2), { ...services, dropRequests }, process).then((status) => {
  process.exitCode = status;
  if (mustExit) process.stdout.write('', () => process.exit());
});
