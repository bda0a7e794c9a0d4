// What only a real terminal shows. Questions and answers are in prompts.test.ts.
import { expect, test } from 'vitest';
import { realComputer } from '../support/cli.ts';
import { inTerminal } from '../support/tmux.ts';

test('a newcomer wins the first level from the menu, which then offers the second', async () => {
  const pc = realComputer();
  const [{ moves }] = pc.json(['lawn', 'watch', 'first-pea']);
  const terminal = inTerminal(pc);
  await terminal.answers('Choose', '2');
  await terminal.answers('Tip:', moves[0]);
  await terminal.answers('Type "finish"', 'finish');
  await terminal.answers('All three stars!', 'quit');
  await terminal.answers('level 2: Sunrise', 'q');
  await terminal.sees('[exit 0]');
});

test('a lawn game has colour, tab completion and history, and Ctrl-C keeps it', async () => {
  const pc = realComputer();
  const terminal = inTerminal(pc, ['lawn', '--name', 'Ada']);
  await terminal.sees('\n>');
  terminal.keys('pl', 'Tab');
  await terminal.sees('place');
  terminal.keys('sunf', 'Tab');
  await terminal.answers('sunflower', '0 0');
  await terminal.sees('S = 5');
  await terminal.sees('\n>');
  terminal.keys('Up', 'Enter');
  await terminal.sees('already a Sunflower at (0, 0)');
  expect(terminal.screen('-e')).toContain('\x1b[31mThere is already');
  terminal.keys('C-c');
  await terminal.sees('[exit 130]');
  expect(pc.json(['lawn', '--name', 'Ada', '--continue'])[0].state.turn).toBe(1);
});

test('NO_COLOR is honoured', async () => {
  const pc = realComputer();
  const terminal = inTerminal({ ...pc, env: { ...pc.env, NO_COLOR: '1' } }, ['lawn', '--name', 'Ada']);
  await terminal.sees('You can plant');
  expect(terminal.screen('-e')).not.toContain('\x1b');
});
