import { gzipSync } from 'node:zlib';
import type { Page } from 'playwright-core';

export const MOST_KILOBYTES = 65;

/** Everything that a first visit's home screen fetches, each response gzipped by itself. */
export async function firstScreen(page: Page, url: string): Promise<{ kilobytes: number; text: string }> {
  const fetched: Promise<Buffer>[] = [];
  page.on('response', (response) => fetched.push(response.body()));
  // On a busy machine the network can fall idle before the script has run, so the last things are asked for by name.
  const last = [/\.woff2$/, /\/listTries$/, /\/tufts-/].map((address) => page.waitForResponse(address));
  await Promise.all([...last, page.goto(url, { waitUntil: 'networkidle' })]);
  await page.evaluate(() => document.fonts.ready);
  const bodies = await Promise.all(fetched);
  return { kilobytes: bodies.reduce((sum, body) => sum + gzipSync(body).length, 0) / 1000, text: bodies.join('') };
}
