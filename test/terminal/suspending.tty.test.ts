// Ctrl-Z and `fg`, in a shell with job control.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { botThat } from '../arena/bots.ts';
import { RPZ, realComputer } from '../support/cli.ts';
import { inTmux } from '../support/tmux.ts';

const inShell = (computer) => inTmux(computer, ['env', 'PS1=ready$ ', 'HISTFILE=', 'bash', '--norc', '--noprofile']);

/** With a parent in the same job, as `npm start` is. */
const UNDER_A_PARENT = `sh -c '"$@"; echo "[exit $?]"' sh "${process.execPath}" "${RPZ}"`;

test('a game stops with its parent, and goes on with the line that was being typed', async () => {
  const shell = inShell(realComputer());
  await shell.answers('ready$', `${UNDER_A_PARENT} lawn --name Ada`);
  await shell.sees('Sun 100');
  await shell.sees('\n>');
  shell.keys('sunflower 0', 'C-z');
  await shell.sees('Stopped');
  await shell.answers('ready$', 'fg');
  await shell.answers('> sunflower 0', ' 3');
  await shell.answers('Planted: Sunflower at (0, 3)', 'quit');
  await shell.sees('[exit 0]');
});

test('an arena stops, and then ends with no forfeit', async () => {
  const pc = realComputer();
  const ticking =
    "require('node:fs').writeFileSync('moves', String(moves)); setTimeout(() => console.log('rock'), 10);";
  const bot = pc.write('slow.js', botThat(ticking));
  const moves = join(pc.folder, pc.write('moves', '0'));
  const shell = inShell(pc);
  await shell.answers(
    'ready$',
    `${UNDER_A_PARENT} rps arena ${bot} random --throws 150 --matches 1 --timeout 30 --json`,
  );
  await expect.poll(() => Number(readFileSync(moves, 'utf8'))).toBeGreaterThan(0);
  shell.keys('C-z');
  await shell.sees('Stopped');
  await shell.answers('ready$', 'fg');
  await shell.sees('"forfeits":[]');
  await shell.sees('[exit 0]');
});
