import { type LaunchOptions, launch } from 'puppeteer-core';
import { findFirefox, requireChromium } from '../../../scripts/find-program.js';
import { CHROMIUM_FLAGS } from '../../support/chromium.ts';
import type { Driver } from './driver.ts';

export const launchChromium = () =>
  drive({ executablePath: requireChromium(), args: [...CHROMIUM_FLAGS, '--no-sandbox', '--accept-lang=en-GB'] });

export const launchFirefox = () =>
  drive({ browser: 'firefox', executablePath: findFirefox(), extraPrefsFirefox: { 'intl.accept_languages': 'en-GB' } });

async function drive(options: LaunchOptions): Promise<Driver> {
  // The test's own limit ends a hang.
  const browser = await launch({ ...options, timeout: 0 });
  const page = await browser.newPage();
  page.setDefaultTimeout(0);
  return {
    load: async (url) => void (await page.goto(url)),
    reload: async () => void (await page.reload()),
    evaluate: (expression) => page.evaluate(expression),
    click: (x, y) => page.mouse.click(x, y),
    type: (text) => page.keyboard.type(text),
    resize: (size) => page.setViewport(size),
    screenshot: async () => Buffer.from(await page.screenshot({ captureBeyondViewport: false })),
    close: () => browser.close(),
  };
}
