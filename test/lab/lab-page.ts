import { once } from 'node:events';
import { createServer } from 'node:net';
import type { Page } from 'playwright-core';
import { onTestFinished } from 'vitest';

export const CHROMEBOOK = { width: 1366, height: 650 };

/** Chrome tries to keep the colours of code that is typed over, with a style that the policy refuses. */
export const TYPING_OVER = /Applying inline style/;

export const editor = (page: Page) => page.locator('.bench-code .cm-content');
export const button = (page: Page, name) => page.getByRole('button', { name, exact: true });

export async function newBot(page: Page, language, game = 'Rock-Paper-Scissors') {
  await page.getByRole('radio', { name: game }).click();
  await page.getByRole('radio', { name: language }).click();
  await button(page, 'Start writing').click();
  await editor(page).waitFor();
}

export async function write(page: Page, ...lines) {
  await editor(page).focus();
  await page.keyboard.press('Control+a');
  await page.keyboard.insertText(lines.join('\n'));
}

/** Runs the code, and waits for the words that it should come to. */
export async function run(page: Page, lines, outcome) {
  await write(page, ...lines);
  await page.keyboard.press('Control+Enter');
  await page.locator('.bench').getByText(outcome).waitFor();
  await page.locator('.bench-trials .button-primary').waitFor();
}

export const markedLine = (page: Page) => page.locator('.cm-line:has(.cm-lintRange-error)').textContent();
export const printed = (page: Page) => page.locator('.bench-output pre').textContent();

/** A port on loopback that counts whoever connects. */
export async function listener() {
  const heard = { connections: 0, address: '' };
  const server = createServer((socket) => {
    heard.connections++;
    socket.destroy();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  heard.address = `127.0.0.1:${server.address().port}`;
  return heard;
}

/** Chromium tells of a request that its policy has refused, though none is sent. */
export const refusalsOf = ({ address }) => new RegExp(`Content Security Policy|${address}`);
