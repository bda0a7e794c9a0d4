// What the page says and does while its store is away.
import { expect, test } from 'vitest';
import { expectAccessible, openPage, startServer } from '../support/browser.ts';
import { hostSite } from '../support/site.ts';
import { button, eventually, openMatch, textOf } from './rps-support.ts';

const NO_CONNECTION = { expectedErrors: /net::ERR_|Failed to load/ };
const UNREADABLE = /can't be read now/;

test("with the server stopped every screen says that it can't be read, and comes right by itself", async () => {
  const opened = await openMatch({ bestOf: null, throws: Array(20).fill('rock') }, NO_CONNECTION);
  const { page, url, home, port, store } = opened;
  const match = new URL(page.url()).hash;
  const verdict = { kind: 'lawn', source: { kind: 'built-in', id: 'first-pea' }, turns: 1, mowersUsed: 0 };
  await store.recordResult({ id: 'won', player: 'Ada', won: true, hinted: false, ...verdict });
  const go = (address) => page.evaluate((hash) => location.assign(hash), address);
  const shown = () => eventually(() => page.locator('main').innerText());
  const screens = {
    '#/': /Next level/,
    '#/saves': /No game is waiting/,
    '#/history': /No game has been finished/,
    '#/my-levels': /My levels/,
    '#/leaderboard/lawn': /Ada/,
    '#/rps': /Random, 20 rounds/,
    '#/tactics': /Daily puzzles/,
    '#/lawn/elsewhere': /no such game/,
    '#/rps/elsewhere': /no such match/,
    '#/start/own/Picnic': /no level or file/,
    '#/levels': /3\/\d+/,
  };
  for (const [address, whenRight] of Object.entries(screens)) {
    await go(address);
    await shown().toMatch(whenRight);
  }

  await opened.stop();
  for (const [address, whenRight] of Object.entries(screens)) {
    await go(address);
    await shown().toSatisfy((text) => UNREADABLE.test(text) && (address === '#/my-levels' || !whenRight.test(text)));
  }
  expect(await page.locator('main .stars').count()).toBe(0);
  await expectAccessible(page);
  const second = await startServer({ home, port });
  await shown().toMatch(screens['#/levels']);

  await go(match);
  await button(page, 'Rock').waitFor();
  await second.stop();
  await button(page, 'Rock').click();
  await button(page, 'How it read you').click();
  await page.getByRole('dialog').getByText(UNREADABLE).waitFor();
  const third = await startServer({ home, port });
  await eventually(() => textOf(page, '.duel-habits')).toContain('Rock 21 times in 21');

  // A screen that this page has never fetched.
  await third.stop();
  await go('#/builder');
  await shown().toMatch(UNREADABLE);
  await startServer({ home, port });
  await button(page, 'Share').waitFor();
  expect(page.url()).toBe(`${url}#/builder`);
});

test('moves made after the browser has dropped its database are there after a reload', async () => {
  const before = () => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...args) {
      window.connection = this;
      return transaction.apply(this, args);
    };
  };
  const start = `${(await hostSite()).url}#/start/built-in/level`;
  const page = await openPage(start, { serviceWorkers: 'block', before });
  const turn = () => eventually(() => page.locator('.hud-turn').innerText());
  await turn().toBe('Turn 0');
  await page.keyboard.press('s');
  const dropped = await page.evaluateHandle(() => window.connection);
  await dropped.evaluate((connection) => connection.close());
  await page.keyboard.press('s');
  await page.waitForFunction((old) => window.connection !== old, dropped);

  // For a while it can't even be opened again.
  await page.evaluate(() => {
    window.connection.close();
    indexedDB.open = () => {
      throw new DOMException('Connection to Indexed Database server lost.', 'UnknownError');
    };
  });
  await page.keyboard.press('s');
  await page.getByText("storage isn't answering").waitFor();
  await page.keyboard.press('s');
  await Promise.all([page.waitForEvent('load'), button(page, 'Reload').click()]);
  await turn().toBe('Turn 4');
});
