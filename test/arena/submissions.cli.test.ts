import { resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { playSubmission } from '../../src/node/arena/submissions.ts';

const BUILT = resolve('dist');
const settings = { mode: 'regular', throws: 100, matches: 2, timeout: 30, seed: '1' };
const always = (gesture) => ({ file: '../my bot.js', source: `console.log('up'); const play = () => '${gesture}';` });

describe.skipIf(process.platform !== 'linux')('a submitted source', { tags: 'bubblewrap' }, () => {
  test('meets another, each with its own log', async () => {
    const rival = { file: 'rival.js', source: 'function play(mine) {\n  return mine.length < 50 ? "rock" : nope;\n}' };
    const { value } = await playSubmission(BUILT, always('paper'), rival, { settings });
    expect(value.standings.bots).toMatchObject([{ name: 'bot', return: { mean: 1000 }, forfeits: 0 }]);
    expect(value.standings.forfeits[0]).toMatchObject({ bot: 'rival', fault: { file: 'rival.js', line: 2 } });
    expect(value.logs).toEqual({ bot: expect.stringMatching(/^(up\n)+$/), rival: expect.stringContaining('nope') });
  });

  test('is stopped when told to', async () => {
    const stopping = new AbortController();
    const hung = { file: 'hung.js', source: 'function play() { for (;;); }' };
    const trial = playSubmission(BUILT, hung, 'ladder', { settings, signal: stopping.signal });
    setImmediate(() => stopping.abort(new Error('enough')));
    await expect(trial).rejects.toThrow('enough');
  });
});
