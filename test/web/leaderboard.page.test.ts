import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { Database } from '../../src/node/store/database.ts';
import { recordResult } from '../../src/node/store/results.ts';
import { expectAccessible, openPage, SCREEN_SIZES } from '../support/browser.ts';
import { button, eventually, overflowsSideways, serveWithStore, textOf } from './rps-support.ts';

const match = (player, opponent = 'random', won = true) => ({ kind: 'rps', player, opponent, won, mode: 'extra' });
const level = (player, id, hinted = false) => {
  return { kind: 'lawn', player, source: { kind: 'built-in', id }, won: true, hinted, turns: 9, mowersUsed: 0 };
};

const RESULTS = [
  match('Ada'),
  match('Ada', 'mindreader'),
  match('Ada', 'rookie', false),
  match('Niccolò', 'rookie'),
  match('Niccolò', 'rookie'),
  match('Bob'),
  level('Bob', 'first-pea'),
  level('Bob', 'sunrise', true),
];

async function openBoard(results, options = {}) {
  const served = await serveWithStore();
  await new Database(join(served.home, 'rpz.sqlite')).write((sql) => {
    for (const [index, result] of results.entries()) recordResult(sql, { ...result, id: `game${index}` });
  });
  await served.store.putSettings({ player: results[0]?.player ?? null });
  return { ...served, page: await openPage(`${served.url}#/leaderboard`, options) };
}

const rowsOf = (page) =>
  page
    .locator('tbody tr')
    .evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.firstChild.textContent).join(' ')));

describe('the leaderboard', () => {
  it('invites the first player to each game', async () => {
    const { page } = await openBoard([]);
    await page.getByRole('link', { name: 'Play a match' }).waitFor();
    await expectAccessible(page);
    await page.getByRole('radio', { name: 'The lawn' }).check();
    await page.getByRole('link', { name: 'Defend the lawn' }).waitFor();
  });

  it('ranks both games, tells wins apart by opponent, and keeps ranks and the address in a search', async () => {
    const { page } = await openBoard(RESULTS);
    await eventually(() => rowsOf(page)).toEqual(['1 Ada 2 3 1 0 1', '1 Niccolò 2 2 0 2 0', '3 Bob 1 1 1 0 0']);
    await page.getByLabel('Find a player').pressSequentially('COLO');
    await eventually(() => rowsOf(page)).toEqual(['1 Niccolò 2 2 0 2 0']);
    await page.getByLabel('Find a player').fill('b');
    await page.reload();
    await eventually(() => rowsOf(page)).toEqual(['3 Bob 1 1 1 0 0']);
    await eventually(() => page.locator('#announcer').textContent()).toBe('Players found: 1.');

    await page.getByRole('radio', { name: 'The lawn' }).check();
    await eventually(() => rowsOf(page)).toEqual(['1 Bob 1 2 2']);
    await page.getByLabel('Find a player').fill('%');
    await page.getByText('No player\'s name contains "%".').waitFor();
    await page.getByLabel('Find a player').fill('nic');
    await page.getByRole('link', { name: 'Niccolò' }).click();
    await page.getByRole('dialog', { name: 'Niccolò' }).waitFor();
    await page.goBack();
    await page.getByRole('dialog').waitFor({ state: 'detached' });
  });

  it('gives no trophy or medal without a win', async () => {
    const { page } = await openBoard([match('Ada', 'random', false), level('Bob', 'sunrise')]);
    const prizes = () => page.locator('.podium .art, .ranking-medal[data-rank]').count();
    await eventually(() => rowsOf(page)).toEqual(['1 Ada 0 1 0 0 0']);
    expect([await prizes(), await textOf(page, '.podium')]).toEqual([0, '1 ? 2 ? 3 ?']);
    await page.getByRole('radio', { name: 'The lawn' }).check();
    await eventually(prizes).toBe(2);
  });

  it('leaves no trace of a closed profile for Back, and gives the focus back to its row', async () => {
    const { page, url } = await openBoard(RESULTS);
    await page.getByRole('link', { name: 'Home' }).click();
    await page.getByRole('link', { name: 'More' }).click();
    await page.getByRole('link', { name: 'Leaderboard' }).click();
    const closings = [() => page.keyboard.press('Escape'), () => button(page, 'Close').click(), () => page.goBack()];
    for (const close of closings) {
      await page.getByRole('link', { name: 'Niccolò' }).press('Enter');
      await page.getByRole('dialog').waitFor();
      await close();
      await eventually(() => page.locator(':focus').innerText()).toBe('Niccolò');
    }
    await page.goBack();
    expect(page.url()).toBe(`${url}#/more`);

    await page.goto(`${url}#/leaderboard/rps?player=Bob`);
    await button(page, 'Close').click();
    expect(page.url()).toBe(`${url}#/leaderboard/rps`);
  });

  it("shows, renames and removes a player by keyboard, and the page's player follows", async () => {
    const { page, store } = await openBoard(RESULTS);
    await store.recordRound({ gameId: 'free', index: 0, player: 'Ada', mode: 'extra', result: 'draw', throws: null });
    await page.getByRole('link', { name: 'My statistics' }).press('Enter');
    expect(await textOf(page, '.profile-games > :first-child')).toBe(
      'Rock, Paper, Scissors Matches won 2 of 3 Random 1 of 1 Rookie 0 of 1 Mindreader 1 of 1 ' +
        'Rounds 1 Wins 0 0% Draws 1 100% Losses 0 0%',
    );

    await button(page, 'Rename').press('Enter');
    const rename = async (name) => {
      await page.getByLabel('New name').fill(name);
      await page.keyboard.press('Enter');
    };
    await rename(' ');
    await page.getByRole('alert').getByText('A name has 1 to 40 characters.').waitFor();
    await rename('BOB');
    await page.getByRole('alert').getByText('There is already a player named "BOB".').waitFor();
    await expectAccessible(page);
    await rename('Grace');
    await page.getByRole('dialog', { name: 'Grace' }).waitFor();
    await eventually(() => rowsOf(page)).toContain('1 Grace 2 3 1 0 1');
    expect([await textOf(page, '.header-player'), (await store.getSettings()).player]).toEqual(['Grace', 'Grace']);

    await button(page, 'Remove').press('Enter');
    await button(page, 'Cancel').press('Enter');
    expect(await store.listPlayers()).toContain('Grace');
    await button(page, 'Remove').press('Enter');
    await button(page.getByRole('dialog', { name: 'Remove this player?' }), 'Remove').press('Enter');
    await eventually(() => rowsOf(page)).toEqual(['1 Niccolò 2 2 0 2 0', '2 Bob 1 1 1 0 0']);
    expect([await textOf(page, '.header-player'), (await store.getSettings()).player]).toEqual(['Guest', null]);
  });

  it.each([
    ['desktop', 'dark', 'it-IT'],
    ['phone', 'light', 'it-IT'],
    ['sideways', 'dark', 'en-GB'],
  ])('keeps odd names as text on the %s screen, and satisfies axe (%s, %s)', async (size, colorScheme, locale) => {
    const names = ['世'.repeat(40), 'W'.repeat(40), '<b>Al</b>', '=1+1', "O'Neil; --", 'a/b?c=d&e#f%'];
    const options = { viewport: SCREEN_SIZES[size], colorScheme, locale, hasTouch: true };
    const { page } = await openBoard(
      names.map((name) => match(name)),
      options,
    );
    await eventually(async () => (await page.locator('tbody a').allTextContents()).sort()).toEqual(names.toSorted());
    expect(await overflowsSideways(page)).toBe(false);
    expect(await page.locator('.ranking-board').evaluate((it) => it.scrollWidth > it.clientWidth)).toBe(false);
    await expectAccessible(page);
    for (const name of names) {
      await page.getByRole('link', { name }).tap();
      const profile = page.getByRole('dialog', { name });
      expect(await profile.evaluate((it) => it.scrollWidth > it.clientWidth)).toBe(false);
      if (name === names[0]) await expectAccessible(page);
      await profile.getByRole('button').first().tap();
    }
  });

  it('asks for one page of 10,000 players, and once more for all that is typed while it waits', async () => {
    const { page } = await openBoard(Array.from({ length: 10_000 }, (_, index) => match(`Player ${index}`)));
    await eventually(() => page.locator('tbody tr').count()).toBe(50);
    await button(page, 'Show more').click();
    await eventually(() => page.locator('tbody tr').count()).toBe(100);

    const asked = [];
    await page.route('**/api/v1/leaderboard', (route) => asked.push(route) > 1 && route.continue());
    await page.getByLabel('Find a player').press('r');
    await eventually(() => asked.length).toBe(1);
    await page.keyboard.type(' 9999', { delay: 40 });
    await asked[0].continue();
    await eventually(() => rowsOf(page)).toEqual(['1 Player 9999 1 1 1 0 0']);
    expect(asked.map((route) => route.request().postDataJSON()[0])).toEqual([
      { game: 'rps', search: 'r', limit: 51 },
      { game: 'rps', search: 'r 9999', limit: 51 },
    ]);
  });

  it("says that the server is away, not that there is nobody, and recovers when it's back", async () => {
    const { page } = await openBoard(RESULTS, { expectedErrors: /Failed to load/ });
    await page.locator('tbody').waitFor();
    await page.route('**/api/**', (route) => route.abort());
    await page.getByLabel('Find a player').fill('bob');
    await page.locator('.ranking').getByText("the game's server isn't answering").waitFor();
    await page.unrouteAll();
    await eventually(() => rowsOf(page)).toEqual(['3 Bob 1 1 1 0 0']);
  });
});
