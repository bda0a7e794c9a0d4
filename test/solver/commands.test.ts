import { describe, expect, test } from 'vitest';
import { computer } from '../support/computer.ts';

test.each(['0', '-1', 'soon', '1e9', '100000'])('lawn solve refuses --time %s', async (time) => {
  const { status, stderr } = await computer().rpz(['lawn', 'solve', 'level', '--time', time]);
  expect([status, stderr]).toEqual([2, expect.stringContaining('--time must be')]);
});

describe('lawn level generate', () => {
  test('prints a level that its moves win, the same for the same seed', async () => {
    const { rpz, json, write } = computer();
    const args = ['lawn', 'level', 'generate', '--difficulty', 'Hard', '--seed', '<a & "b">'];
    const [{ xml, moves, par }] = await json(args);
    expect((await rpz(args)).stdout).toBe(xml);
    const { state } = (await json(['lawn', '--level', write('fresh.xml', xml)], moves)).at(-1);
    expect(state.status).toBe('won');
    expect(state.turn).toBeLessThanOrEqual(par);
  });

  test('makes another each time without a seed, and refuses an unknown difficulty', async () => {
    const { rpz } = computer();
    expect((await rpz(['lawn', 'level', 'generate'])).stdout).not.toBe(
      (await rpz(['lawn', 'level', 'generate'])).stdout,
    );
    expect(await rpz(['lawn', 'level', 'generate', '--difficulty', 'hrad'])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('Did you mean hard?'),
    });
  });
});
