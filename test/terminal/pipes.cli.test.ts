import { once } from 'node:events';
import { expect, test } from 'vitest';
import { realComputer } from '../support/cli.ts';
import { QUIET } from '../support/levels.ts';

test('a pipe gets no colour, even where CI is set', () => {
  const { stdout } = realComputer().rpz(['lawn'], ['skip'], { env: { CI: 'true' } });
  expect(stdout).toContain('Turn 1 ');
  expect(stdout).not.toContain('\x1b');
});

test('each line is answered as soon as it is read, and Ctrl-C exits 130', async () => {
  const child = realComputer().start(['lawn', '--json']);
  await once(child.stdout, 'data');
  child.stdin.write('skip\n');
  expect(JSON.parse(await once(child.stdout, 'data')).state.turn).toBe(1);
  child.kill('SIGINT');
  expect((await once(child, 'exit'))[0]).toBe(130);
});

test('a finished match exits although input has not ended', async () => {
  const child = realComputer().start(['rps', '--json', '--best-of', '1', '--seed', 's']);
  child.stdin.write('rock\n'.repeat(30));
  expect((await once(child, 'exit'))[0]).toBe(0);
});

test('a closed pipe ends the program quietly', async () => {
  const pc = realComputer();
  const child = pc.start(['lawn', '--level', pc.write('quiet.xml', QUIET)]);
  const errors = child.stderr.toArray();
  child.stdin.write('skip\n'.repeat(5000));
  await once(child.stdout, 'data');
  child.stdout.destroy();
  expect([(await once(child, 'exit'))[0], (await errors).join('')]).toEqual([0, '']);
});

test('an endless line is refused, and the next is played', () => {
  const [, refused, played] = realComputer().json(['lawn'], ['x'.repeat(20_000_000), 'skip\r']);
  expect([refused.error.code, played.state.turn]).toEqual(['too-long', 1]);
});
