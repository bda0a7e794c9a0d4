import { describe, expect, test } from 'vitest';
import { computer } from '../support/computer.ts';

test.each(['0', '-1', 'soon', '1e9', '100000'])('lawn solve refuses --time %s', async (time) => {
  const { status, stderr } = await computer().rpz(['lawn', 'solve', 'level', '--time', time]);
  expect([status, stderr]).toEqual([2, expect.stringContaining('--time must be')]);
});

describe('lawn solve --census', () => {
  const oneMove = (sun) =>
    `<LevelInfo mowers="" moves="1" sun="${sun}" plants="peashooter"><Zombie type="basic" x="8" y="2"/></LevelInfo>`;

  test('counts the lines and the wins, in every form of output', async () => {
    const { rpz, json, write } = computer();
    const [won, lost] = [write('won.xml', oneMove(100)), write('lost.xml', oneMove(0))];
    const solve = ['lawn', 'solve', '--census', '--seed', '1'];
    // A skip, or a Peashooter on any of 45 tiles. It wins from anywhere in the zombie's lane.
    expect(await json([...solve, won, lost])).toMatchObject([
      [
        { verdict: 'winnable', lines: 46, wins: 9 },
        { verdict: 'unwinnable', lines: 1, wins: 0 },
      ],
    ]);
    expect((await rpz([...solve, won])).stdout).toContain('Winning lines: 9 of 46.');
    expect((await rpz([...solve, won, lost])).stdout).toMatch(/Lines +Wins\n.* 46 +9\n/);
    expect((await rpz([...solve, lost, '--csv'])).stdout).toMatch(/,lines,wins\n.*unwinnable,,,,1,0\n/);
    expect((await json(['lawn', 'solve', won]))[0]).not.toHaveProperty('lines');
  });

  test('names a level that has no move limit', async () => {
    expect(await computer().rpz(['lawn', 'solve', 'first-pea', '--census'])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('first-pea has no move limit'),
    });
  });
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
