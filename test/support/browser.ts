// Real Chromium against the built product. Whatever a test starts here ends with that test.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { type Browser, type BrowserContextOptions, chromium, type Page } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';
import { requireChromium } from '../../scripts/find-program.js';
import { openStore } from '../../src/node/store/store.ts';
import { serve } from '../../src/server/serve.ts';
import { CHROMIUM_FLAGS } from './chromium.ts';
import { addLag } from './lag.ts';
import { scratch } from './scratch.ts';

const require = createRequire(import.meta.url);
const ACTION_MS = 60_000;
const AXE = readFileSync(require.resolve('axe-core/axe.min.js'), 'utf8');

export const SCREEN_SIZES = {
  desktop: { width: 1440, height: 900 },
  phone: { width: 390, height: 844 },
  sideways: { width: 844, height: 390 },
};

/** One for all the tests of a worker. Playwright ends it when the worker ends. */
let browser: Promise<Browser> | undefined;

function launch() {
  return chromium.launch({ executablePath: requireChromium(), args: CHROMIUM_FLAGS });
}

/** The server of `rpz web`, inside this process, on a free port and a data folder of its own unless it is given them. */
export async function startServer({ home = scratch(), port = 0 } = {}) {
  const store = openStore(home);
  const serving = await serve(store, 'dist/web', [port]);
  if (!serving.ok) throw new Error(serving.error.code);
  let stopped: Promise<void> | undefined;
  const stop = () => (stopped ??= serving.value.close().then(store.close));
  onTestFinished(stop);
  return { url: serving.value.url, port: serving.value.port, home, stop };
}

interface PageOptions extends BrowserContextOptions {
  /** Console errors and requests that the test brings about on purpose. */
  expectedErrors?: RegExp;
  /** Runs in each document before the page's own scripts. */
  before?: () => void;
}

/**
 * An empty tab in a fresh profile, for the site at `url`: on a desktop, in English and with reduced motion, unless told otherwise.
 * The test fails if any tab of the profile logs an error, throws, or asks anything of another host.
 */
export async function newPage(url: string, { expectedErrors, before, ...options }: PageOptions = {}): Promise<Page> {
  browser ??= launch();
  const defaults = { viewport: SCREEN_SIZES.desktop, locale: 'en-GB', reducedMotion: 'reduce' } as const;
  const context = await (await browser).newContext({ ...defaults, ...options });
  context.setDefaultTimeout(ACTION_MS);
  await addLag(context);
  if (before) await context.addInitScript(before);

  const faults: string[] = [];
  context.on('console', (message) => {
    if (message.type() === 'error' && !expectedErrors?.test(message.text())) faults.push(message.text());
  });
  context.on('weberror', (thrown) => faults.push(`Uncaught: ${thrown.error().stack}`));
  context.on('request', (request) => {
    const { protocol, host } = new URL(request.url());
    const fault = `A request to ${request.url()}`;
    if (/^(http|ws)/.test(protocol) && host !== new URL(url).host && !expectedErrors?.test(fault)) faults.push(fault);
  });
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });

  return context.newPage();
}

export async function openPage(url: string, options?: PageOptions): Promise<Page> {
  const page = await newPage(url, options);
  await page.goto(url);
  return page;
}

/** Starts a server and opens one of its screens, such as `#/builder`. */
export async function openServed(address = '', options: PageOptions = {}) {
  const server = await startServer();
  return { ...server, page: await openPage(server.url + address, options) };
}

/** Fails on anything that axe finds on the screen as it is now. */
export async function expectAccessible(page: Page) {
  // Once for a document: loading axe costs more than a check.
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(`${AXE};0`);
  const found = await page.evaluate(async () => {
    const { violations } = await axe.run({ resultTypes: ['violations'] });
    return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
  });
  expect(found).toEqual([]);
}
