// Runs a bot's JavaScript file for the arena: script-worker FILE ROLE. ../performer.ts explains the roles.
import { realpathSync } from 'node:fs';
import { runAsMain } from './as-main.ts';
import { audition } from './audition.ts';

const [, , file = '', role] = process.argv;
// The bot sees the arguments that it would have if Node had started it directly.
process.argv.splice(1, Infinity, file);
const path = realpathSync(file);

if (role === 'function') void import('./serve.ts').then(({ serve }) => serve(path));
else {
  if (role === 'audition') audition(path);
  runAsMain(path);
}
