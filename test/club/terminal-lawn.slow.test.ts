import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { localDate } from '../../src/app/tactics/days.ts';
import { formatMove } from '../../src/lawn/moves.ts';
import { dailyTactic } from '../../src/lawn/tactics/daily.ts';
import { must, startClub } from '../support/club.ts';
import { EASY_LEVEL, joined } from './terminal.ts';

const TO_THE_END = Array(40).fill('wait');
const winOf = async (pc, level) => (await pc.json(['lawn', 'watch', level]))[0].moves;
const namesOn = async (client, board) => (await must(client.board({ board }))).rows.map(({ name }) => name);

async function withAda(options) {
  const club = await startClub(options);
  return { club, ada: await joined(club.url, 'Ada'), bob: await club.member('Bob') };
}

describe('a finished game', () => {
  test("goes by itself to its player's boards, and to nobody else's", async () => {
    const { club, ada, bob } = await withAda();
    const win = await winOf(ada, 'first-pea');
    await ada.rpz(['lawn', '--level', 'first-pea', '--name', 'Eve'], win);
    await joined(club.url, 'Cy', ada);
    await ada.rpz(['lawn', '--level', 'first-pea'], win);
    expect(await namesOn(bob, 'first-pea')).toEqual([]);

    await ada.rpz(['player', 'rename', 'Ada', 'Countess']);
    const lines = await ada.json(['lawn', '--level', 'first-pea', '--name', 'Countess'], win);
    expect(lines).toHaveLength(win.length + 1);
    expect(await namesOn(bob, 'first-pea')).toEqual(['Ada']);
    expect(await ada.club('board', '1')).toMatchObject([{ rank: 1, name: 'Ada', turns: win.length, mowersUsed: 0 }]);

    expect((await ada.club('board', 'first-pea', '--watch', 'Ada')).error.code).toBe('moves-withheld');
    expect((await ada.club('board', 'first-pea', '--watch', 'ada', '--name', 'Ada')).moves).toEqual(win);
    expect((await ada.rpz(['club', 'board', 'first-pea'])).stdout).toContain('self-reported');
    expect((await ada.club('board', 'level')).error.code).toBe('no-such-board');
  });

  test("of today's puzzle counts its attempts, and a person hears their place", async () => {
    const { ada } = await withAda();
    const { line } = dailyTactic(localDate());
    await ada.rpz(['lawn', 'today', '--name', 'Ada'], Array(9).fill('skip'));
    const person = ada.sitDown(['lawn', 'today', '--name', 'Ada']);
    for (const move of line) await person.answers('> ', formatMove(move));
    await person.sees('You are number 1 in: rpz club board today:');
    expect(await ada.club('board', 'today')).toMatchObject([{ name: 'Ada', attempts: 2 }]);
  });

  test('waits while the club is away, and goes with the next command', async () => {
    const { club, ada } = await withAda();
    await club.stop();
    expect(await ada.rpz(['lawn', 'endless', '--name', 'Ada'], TO_THE_END)).toMatchObject({ status: 0, stderr: '' });
    await club.start();
    expect(await ada.club('board', 'endless')).toMatchObject([{ rank: 1, name: 'Ada' }]);
    expect(await ada.club('send')).toEqual({ ok: true, sent: 0 });
  });

  test("doesn't keep its command waiting for a club that never answers", async () => {
    const { club, ada } = await withAda();
    await club.stop();
    const silent = createServer(() => {}).listen(Number(new URL(club.url).port), '127.0.0.1');
    onTestFinished(() => void silent.closeAllConnections());
    expect((await ada.rpz(['lawn', 'endless', '--name', 'Ada'], TO_THE_END)).status).toBe(0);
    silent.close().closeAllConnections();
    await club.start();
    expect(await ada.club('send')).toEqual({ ok: true, sent: 1 });
  });

  test('is sent by hand from a save, unless it is unfinished or its level was edited', async () => {
    const { ada } = await withAda();
    const win = await winOf(ada, 'first-pea');
    await ada.rpz(['lawn', '--level', 'first-pea', '--name', 'Eve'], ['save early.json', ...win, 'save won.json']);
    const text = readFileSync(join(ada.folder, 'won.json'), 'utf8');
    ada.write('rich.json', text.replace(/sun=\\"\d+/, 'sun=\\"9000'));
    expect((await ada.club('send', 'early.json')).error.code).toBe('unfinished-game');
    expect((await ada.club('send', 'rich.json')).error.code).toBe('other-level');
    expect((await ada.club('send', 'none.json')).error.code).toBe('bad-save');
    expect(await ada.club('send', 'won.json')).toMatchObject({ ok: true, won: true, turns: win.length });
  });
});

test('a published level is played, liked and removed by its name', async () => {
  const { club, ada } = await withAda();
  await ada.rpz(['lawn', '--level', ada.write('porch.xml', EASY_LEVEL)], [...TO_THE_END, 'save won']);
  const { id } = await ada.club('publish', 'won');
  const name = `club:${id}`;

  const cy = await joined(club.url, 'Cy');
  await joined((await startClub()).url, 'Cy', cy);
  expect((await cy.json(['lawn', '--level', name], TO_THE_END))[0].state.level).toBe('Porch');
  expect((await cy.rpz(['lawn', 'level', 'expand', name])).stdout).toContain('author="Ada"');
  expect(await cy.club('like', name, '--club', club.url)).toMatchObject({ likes: 1 });
  expect(await ada.club('levels')).toMatchObject([{ id, name: 'Porch', author: 'Ada', tries: 1, wins: 1 }]);
  expect((await ada.club('board', name)).map(({ name }) => name)).toContain('Cy');

  expect((await cy.club('unpublish', name, '--club', club.url)).error.code).toBe('not-your-level');
  await ada.club('unpublish', id);
  expect(await cy.rpz(['lawn', '--level', name])).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/no such/),
  });
});
