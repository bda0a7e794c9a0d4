// Real Chromium against the built product. Whatever a test starts here ends with that test.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { AxeBuilder } from '@axe-core/playwright';
import { type Browser, type BrowserContextOptions, chromium, type Page } from 'playwright-core';
import { afterAll, expect, onTestFinished } from 'vitest';
import { requireChromium } from '../../scripts/find-program.js';
import { RPZ } from './cli.ts';
import { scratch } from './scratch.ts';

const QUIET = ['--disable-quic', '--disable-background-networking', '--disable-component-update', '--disable-sync'];
const ACTION_MS = 30_000;

export const SCREEN_SIZES = {
  desktop: { width: 1440, height: 900 },
  phone: { width: 390, height: 844 },
  sideways: { width: 844, height: 390 },
};

let browser: Promise<Browser> | undefined;
afterAll(async () => (await browser)?.close());

function launch() {
  return chromium.launch({ executablePath: requireChromium(), args: QUIET });
}

/** `rpz web` on a free port, with a data folder of its own unless it is given one. */
export async function startServer({ home = scratch(), port = 0 } = {}) {
  const child = spawn(process.execPath, [RPZ, 'web', '--no-open', '--json', '--port', `${port}`], {
    env: { ...process.env, RPZ_HOME: home },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(child, 'exit');
  const stop = async () => {
    child.kill();
    await exited;
  };
  onTestFinished(stop);
  for await (const line of createInterface(child.stdout)) {
    const served: { url: string; port: number } = JSON.parse(line);
    if (!served.url) throw new Error(`rpz web said ${line}`);
    return { url: served.url, port: served.port, home, stop };
  }
  throw new Error('rpz web ended without giving its address.');
}

interface PageOptions extends BrowserContextOptions {
  /** Console errors that the test brings about on purpose. */
  expectedErrors?: RegExp;
  /** Runs in each document before the page's own scripts. */
  before?: () => void;
}

/**
 * Opens an address in a fresh profile: on a desktop, in English and with reduced motion, unless told otherwise.
 * The test fails if any tab of the profile logs an error, throws, or asks anything of another host.
 */
export async function openPage(url: string, { expectedErrors, before, ...options }: PageOptions = {}): Promise<Page> {
  browser ??= launch();
  const defaults = { viewport: SCREEN_SIZES.desktop, locale: 'en-GB', reducedMotion: 'reduce' } as const;
  const context = await (await browser).newContext({ ...defaults, ...options });
  context.setDefaultTimeout(ACTION_MS);
  if (before) await context.addInitScript(before);

  const faults: string[] = [];
  context.on('console', (message) => {
    if (message.type() === 'error' && !expectedErrors?.test(message.text())) faults.push(message.text());
  });
  context.on('weberror', (thrown) => faults.push(`Uncaught: ${thrown.error().stack}`));
  context.on('request', (request) => {
    const { protocol, host } = new URL(request.url());
    if (/^(http|ws)/.test(protocol) && host !== new URL(url).host) faults.push(`A request to ${request.url()}`);
  });
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });

  const page = await context.newPage();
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
  // The legacy mode stays in the page, where the usual one opens a second tab for each check.
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
  );
  expect(found).toEqual([]);
}
