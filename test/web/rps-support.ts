import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { MatchSession } from '../../src/app/match-session.ts';
import { openStore } from '../../src/node/store/store.ts';
import { GESTURES, outcome } from '../../src/rps/gestures.ts';
import { openPage, startServer } from '../support/browser.ts';

const PATIENCE = { timeout: 30_000, interval: 25 };

export const eventually = (read) => expect.poll(read, PATIENCE);
export const button = (scope, name) => scope.getByRole('button', { name, exact: true });
export const textOf = async (page: Page, selector) =>
  (await page.locator(selector).innerText()).replace(/\s+/g, ' ').trim();
export const scoreOf = async (page: Page) => (await page.locator('.duel-score b').allTextContents()).join('-');
const matchIdOf = (page: Page) => page.url().split('/').at(-1);
export const overflowsSideways = (page: Page) => page.evaluate(() => document.documentElement.scrollWidth > innerWidth);

/** A server, and the test's own way into its data. */
export async function serveWithStore() {
  const server = await startServer();
  return { ...server, store: openStore(server.home) };
}

/** Opens a seeded match, in which the player has already made `throws`. */
export async function openMatch({ player = 'Ada', throws = [], ...setup } = {}, pageOptions = {}) {
  const served = await serveWithStore();
  const keeping = { store: served.store, onTrouble: (problem) => expect.fail(problem.code) };
  const defaults = { mode: 'extra', bestOf: 3, opponent: 'random', seed: 'page' };
  const session = await MatchSession.start(keeping, player, { ...defaults, ...setup });
  for (const gesture of throws) session.play(gesture);
  await session.kept();
  await served.store.putSettings({ player });
  const page = await openPage(`${served.url}#/rps/${session.id}`, pageOptions);
  await page.locator('.duel-throws').waitFor();
  return { ...served, page, ...peeking(page, served.store) };
}

/** Plays with a look at the store, where the sealed throw is. */
export function peeking(page: Page, store) {
  const stored = () => store.getGame(matchIdOf(page));
  const sealed = async () => {
    const shown = await page.locator('.duel-history li').count();
    await eventually(async () => (await stored())?.played).toBeGreaterThanOrEqual(shown);
    return JSON.parse((await stored()).head).sealed;
  };
  const gestureFor = async (result) => {
    const { gesture } = await sealed();
    return GESTURES.find((own) => outcome(own, gesture) === result);
  };
  const buttonFor = async (result) =>
    page.locator('.duel-throws button').nth(GESTURES.indexOf(await gestureFor(result)));
  const play = async (...results) => {
    for (const result of results) {
      const { played } = await stored();
      await page.keyboard.press(String(GESTURES.indexOf(await gestureFor(result)) + 1));
      await eventually(async () => (await stored()).played).toBe(played + 1);
    }
  };
  return { stored, sealed, buttonFor, play };
}
