// How the page keeps a game, in a real browser: with the server, and as an exported site.
import { once } from 'node:events';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { getMimeType } from 'hono/utils/mime';
import type { Page } from 'playwright-core';
import { describe, expect, onTestFinished, test } from 'vitest';
import { openStore } from '../../src/node/store/store.ts';
import { expectAccessible, openPage, openServed, startServer } from '../support/browser.ts';
import { realComputer } from '../support/cli.ts';

const START = '#/start/built-in/level?seed=picnic';
const SUB_PATH = '/games/rpz/';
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

/** The exported site on a host that only serves files, under a path. */
async function hostSite() {
  const { rpz, folder } = realComputer();
  const site = join(folder, 'site');
  expect(rpz(['web', '--export', site]).status).toBe(0);
  const host = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, 'http://host');
    const file = pathname.startsWith(SUB_PATH) ? pathname.slice(SUB_PATH.length) || 'index.html' : 'elsewhere';
    const body = await readFile(join(site, file)).catch(() => undefined);
    response
      .writeHead(body ? 200 : 404, { 'Content-Type': getMimeType(file) ?? '', 'Cache-Control': 'no-store' })
      .end(body);
  });
  await once(host.listen(0, '127.0.0.1'), 'listening');
  const stop = () => void host.close().closeAllConnections();
  onTestFinished(stop);
  return { url: `http://127.0.0.1:${host.address().port}${SUB_PATH}`, site, stop };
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
    await page.goto(`${url}#/builder`);
    await page.getByRole('button', { name: 'Share' }).click();
    expect(await page.getByLabel('Link', { exact: true }).inputValue()).toContain(`${url}#/s/rpz1-`);
  });

  test('a new version waits until it is asked for, and the game goes on in it', async () => {
    const { url, site } = await hostSite();
    const page = await openPage(url + START);
    await readyOffline(page);
    await skipTo(page, 0, 2);
    const edit = (file: string, change: (text: string) => string) =>
      writeFileSync(join(site, file), change(readFileSync(join(site, file), 'utf8')));
    edit('index.html', (html) => html.replace('<html', '<html data-new'));
    edit('sw.js', (script) => script.replace(/("?url"?:"index.html","?revision"?:")/, '$1new'));

    await page.reload();
    await skipTo(page, 2, 3);
    expect(await page.locator('html[data-new]').count()).toBe(0);
    await page.getByRole('button', { name: 'Update' }).click();
    await page.locator('html[data-new]').waitFor();
    await atTurn(page, 3);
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
    await page.goto(`${url}#/builder`);
    await page.getByText("This browser can't keep the draft").waitFor();
    await page.getByRole('button', { name: 'Save', exact: true }).click();
    await page.locator('.toast-problem').getByText("isn't kept").waitFor();
  });
});
