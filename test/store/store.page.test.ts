// How the page keeps a game, in a real browser: with the server, and as an exported site.
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { openStore } from '../../src/node/store/store.ts';
import { expectAccessible, openPage, openServed, startServer } from '../support/browser.ts';
import { realComputer } from '../support/cli.ts';
import { hostSite, releaseAnother } from '../support/site.ts';

const START = '#/start/built-in/level?seed=picnic';
const NO_CONNECTION = /net::ERR_|fetching the script/;

const atTurn = (page: Page, turn: number) => page.getByText(`Turn ${turn}`, { exact: true }).waitFor();

async function skipTo(page: Page, from: number, to: number) {
  await atTurn(page, from);
  for (let turn = from; turn < to; turn++) await page.keyboard.press('s');
  await atTurn(page, to);
}

async function turnsKept(home: string) {
  return (await openStore(home).listGames(null)).map(({ played }) => played);
}

const readyOffline = (page: Page) =>
  expect
    .poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state), { timeout: 60_000 })
    .toBe('activated');

describe('served by rpz web', () => {
  test('moves wait while the server is away, even across a closed tab, and the browser keeps no store', async () => {
    const { page, home, port, stop } = await openServed(START, { expectedErrors: NO_CONNECTION });
    await skipTo(page, 0, 1);
    await stop();
    await skipTo(page, 1, 3);
    await page.getByText('Your moves are waiting').waitFor();
    await expectAccessible(page);

    const second = await startServer({ home, port });
    await page.getByText('Your moves are waiting').waitFor({ state: 'detached' });
    await expect.poll(() => turnsKept(home), { timeout: 30_000 }).toEqual([3]);

    await second.stop();
    await skipTo(page, 3, 5);
    await page.getByText('Your moves are waiting').waitFor();
    const [address, profile] = [page.url(), page.context()];
    const asked = page.waitForEvent('dialog');
    await page.close({ runBeforeUnload: true });
    await Promise.all([page.waitForEvent('close'), (await asked).accept()]);

    await startServer({ home, port });
    const next = await profile.newPage();
    await next.goto(address);
    await atTurn(next, 5);
    expect(await turnsKept(home)).toEqual([5]);
    const inBrowser = () => Promise.all([indexedDB.databases(), navigator.serviceWorker.getRegistrations()]);
    expect(await next.evaluate(inBrowser)).toEqual([[], []]);
  });

  test('a reload finds the moves that the server had not yet answered', async () => {
    const { page, home } = await openServed(START, { expectedErrors: NO_CONNECTION });
    await skipTo(page, 0, 1);
    await expect.poll(() => turnsKept(home), { timeout: 30_000 }).toEqual([1]);
    await page.evaluate(() => Object.assign(window, { fetch: () => new Promise(() => {}) }) && 0);
    await skipTo(page, 1, 4);
    await page.reload();
    await atTurn(page, 4);
    expect(await turnsKept(home)).toEqual([4]);
  });

  test('a data folder that fails is told of until it works again, and then has the whole game', async () => {
    const home = join(realComputer().folder, 'home');
    writeFileSync(home, 'a file in its way');
    const { url } = await startServer({ home });
    const page = await openPage(url + START, { expectedErrors: /status of 500/ });
    await skipTo(page, 0, 2);
    const notice = page.getByText(/nothing is being kept.*not a folder/);
    await notice.waitFor();
    rmSync(home);
    await skipTo(page, 2, 3);
    await notice.waitFor({ state: 'detached' });
    await expect.poll(() => turnsKept(home), { timeout: 30_000 }).toEqual([3]);
  });
});

describe('exported', () => {
  test('works under a path, can be installed, and plays on offline after one visit', async () => {
    const { url, stop } = await hostSite();
    const page = await openPage(url, { expectedErrors: NO_CONNECTION });
    await readyOffline(page);
    const devtools = await page.context().newCDPSession(page);
    const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
    // A test's profile is a private one, and that alone stands in the way.
    expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
    expect(JSON.parse((await devtools.send('Page.getAppManifest')).data).start_url).toBe('./');

    stop();
    await page.goto(`${url}?from=a-friend${START}`);
    await skipTo(page, 0, 3);
    await page.reload();
    await atTurn(page, 3);
    await page.goto(`${url}#/today`);
    await page.getByRole('heading', { name: /^Puzzle of/ }).waitFor();
    await page.goto(`${url}#/builder`);
    await page.getByRole('button', { name: 'Share' }).click();
    expect(await page.getByLabel('Link', { exact: true }).inputValue()).toContain(`${url}#/s/rpz1-`);
  });

  test('a new version waits until it is asked for, and games go on in it and in the tabs that stay behind', async () => {
    const { url, site } = await hostSite();
    const page = await openPage(url + START);
    await page.locator('.toast').getByText('Ready to work offline').waitFor();
    await readyOffline(page);
    await skipTo(page, 0, 2);
    const behind = await page.context().newPage();
    await behind.goto(url);
    await behind.getByText('Ready to work offline').waitFor();
    releaseAnother(site);

    await page.reload();
    await skipTo(page, 2, 3);
    expect(await page.locator('html[data-new]').count()).toBe(0);
    await page.getByRole('button', { name: 'Update' }).click();
    await page.locator('html[data-new]').waitFor();
    await atTurn(page, 3);

    await behind.getByRole('link', { name: 'Continue' }).click();
    await atTurn(behind, 3);
    await behind.keyboard.press('h');
    await behind.locator('.advice .button-primary').waitFor();
    expect(await behind.locator('html[data-new]').count()).toBe(0);
  });

  test('the browser is asked to keep the data, and the page says when to back it up', async () => {
    const before = () => {
      if (!navigator.storage) return;
      navigator.storage.persist = async () => {
        document.body.dataset.asked = 'true';
        return false;
      };
    };
    const page = await openPage(`${(await hostSite()).url}#/start/built-in/first-pea`, { before });
    await atTurn(page, 0);
    expect(await page.locator('[data-asked]').count()).toBe(0);
    await page.keyboard.press('s');
    await page.locator('[data-asked]').waitFor();
    await expect.poll(() => page.keyboard.press('w').then(() => page.locator('.result').count())).toBe(1);
    await page.keyboard.press('Escape');
    await page.getByRole('link', { name: 'Home' }).click();
    await page.getByRole('link', { name: 'Time to back up' }).click();
    await page.getByText('Safari does after a week').waitFor();
    await page.getByRole('button', { name: 'Download everything' }).click();
    await page.getByText('Last backup:').waitFor();
    await page.getByRole('link', { name: 'Home' }).click();
    await page.getByRole('link', { name: 'More' }).waitFor();
    expect(await page.getByText('Time to back up').count()).toBe(0);
  });

  test('two tabs on one game end with a game each', async () => {
    const page = await openPage((await hostSite()).url + START, { serviceWorkers: 'block' });
    await skipTo(page, 0, 1);
    await page.reload();
    await atTurn(page, 1);
    const other = await page.context().newPage();
    await other.goto(page.url());
    await atTurn(other, 1);
    await skipTo(page, 1, 2);
    await skipTo(other, 1, 4);
    await expect.poll(() => other.url() === page.url(), { timeout: 30_000 }).toBe(false);
    await Promise.all([page.reload(), other.reload()]);
    await Promise.all([atTurn(page, 2), atTurn(other, 4)]);
  });

  test('all the data can be downloaded, and brought back in another browser', async () => {
    const { url } = await hostSite();
    const page = await openPage(url + START, { serviceWorkers: 'block' });
    await skipTo(page, 0, 2);
    const game = page.url();
    await page.getByRole('link', { name: 'Home' }).click();
    await page.getByRole('link', { name: 'More' }).click();
    await page.getByRole('link', { name: 'Your data' }).click();
    const downloaded = page.waitForEvent('download');
    await page.getByRole('button', { name: 'Download everything' }).click();
    const file = await (await downloaded).path();

    const other = await openPage(`${url}#/data`, { serviceWorkers: 'block', colorScheme: 'dark' });
    const bringBack = async (text: Buffer) => {
      const chooser = other.waitForEvent('filechooser');
      await other.getByRole('button', { name: 'Bring a backup back' }).click();
      await (await chooser).setFiles({ name: 'backup.json', mimeType: 'application/json', buffer: text });
    };
    await bringBack(readFileSync(file).subarray(0, 200));
    await other.getByRole('alert').getByText('cut short').waitFor();
    await expectAccessible(other);
    await bringBack(readFileSync(file));
    await other.locator('.toast').getByText('The backup has been added').waitFor();
    await other.goto(game);
    await atTurn(other, 2);
  });

  test('where storage is refused it plays, and says that nothing is kept', async () => {
    const before = () => {
      for (const storage of ['indexedDB', 'localStorage', 'sessionStorage']) {
        const get = () => {
          throw new DOMException('Access is denied for this document.', 'SecurityError');
        };
        Object.defineProperty(window, storage, { get });
      }
    };
    const { url } = await hostSite();
    const page = await openPage(url + START, { serviceWorkers: 'block', before });
    await skipTo(page, 0, 2);
    await page.getByText(/nothing is being kept.*permission is denied/).waitFor();
    await expectAccessible(page);
    await page.keyboard.press('m');
    await page.getByRole('button', { name: 'Save', exact: true }).click();
    await page.getByLabel('Name of the save').press('Enter');
    await page.locator('.toast-problem').getByText('a save goes when the page closes').waitFor();
    await page.goto(`${url}#/data`);
    await page.getByText('leaderboard go when the page closes').waitFor();
    await page.goto(`${url}#/builder`);
    await page.getByText("This browser can't keep the draft").waitFor();
    await page.getByRole('button', { name: 'Save', exact: true }).click();
    await page.locator('.toast-problem').getByText("isn't kept").waitFor();
  });
});
