import { once } from 'node:events';
import { expect, test } from 'vitest';
import { codeOf, must, startClub } from '../support/club.ts';
import { numberRunner } from './samples.ts';

const standingsOf = async (client) =>
  (await must(client.bots())).rows.map((bot) => [bot.rank, bot.name, bot.rungs, bot.return, bot.pending]);

test('bots play the ladder and each other, and one that is replaced takes its results along', async () => {
  const club = await startClub({ runner: numberRunner() });
  const [ada, bob, cy] = [await club.member('Ada'), await club.member('Bob'), await club.member('Cy')];
  const enter = (member, source) => must(member.enterBot({ file: 'bot.py', source }));
  await Promise.all([enter(ada, '1'), enter(ada, '1'), enter(bob, '3'), enter(cy, '2')]);
  await expect
    .poll(() => standingsOf(ada))
    .toEqual([
      [1, 'Bob', 3, 240, 0],
      [2, 'Cy', 2, 120, 0],
      [3, 'Ada', 1, 0, 0],
    ]);
  await enter(bob, '0');
  await expect
    .poll(() => standingsOf(ada))
    .toEqual([
      [1, 'Cy', 2, 180, 0],
      [2, 'Ada', 1, 60, 0],
      [3, 'Bob', 0, -60, 0],
    ]);
  const { meetings, log } = await must(ada.bot({ member: ada.id }));
  expect(meetings.map(({ opponent, score }) => `${opponent} ${score}`)).toEqual([
    'rung 0 300',
    'rung 1 0',
    'rung 2 0',
    'Bob 100',
    'Cy -100',
  ]);
  expect(log).toBe('log of 1\uFFFD');
});

test('a bout that a stop cut short is played after the restart', async () => {
  const runner = numberRunner();
  let climbs = 0;
  const climb = async (bot, seed, stopping) => {
    if (climbs++ === 0) await once(stopping, 'abort');
    return runner.climb(bot, seed, stopping);
  };
  const club = await startClub({ runner: { ...runner, climb } });
  const ada = await club.member('Ada');
  await must(ada.enterBot({ file: 'bot.js', source: '2' }));
  await expect.poll(() => climbs).toBe(1);
  expect(await standingsOf(ada)).toEqual([[1, 'Ada', 0, 0, 1]]);
  await club.stop();
  club.skip(60);
  await club.start();
  await expect.poll(() => standingsOf(ada)).toEqual([[1, 'Ada', 2, 200, 0]]);
});

test('a bot is one file with a plain name, and needs a sandbox', async () => {
  const ada = await (await startClub({ runner: numberRunner() })).member('Ada');
  for (const file of ['../bot.py', 'a\\b.py', '.py', 'bot.sh', 'a\n.py', `${'a'.repeat(200)}.py`]) {
    expect.soft(await codeOf(ada.enterBot({ file, source: '1' })), file).toBe('not-a-bot-file');
  }
  const bob = await (await startClub()).member('Bob');
  expect(await codeOf(bob.enterBot({ file: 'bot.py', source: '1' }))).toBe('no-sandbox');
});
