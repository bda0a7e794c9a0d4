import { setTimeout as pause } from 'node:timers/promises';
import type { BrowserContext } from 'playwright-core';

const LAG_MS = Number(process.env.RPZ_TEST_LAG ?? 0);

/** With RPZ_TEST_LAG, timers, frames, requests and chunks all come late, so that a race is lost every time. */
export async function addLag(context: BrowserContext) {
  if (!LAG_MS) return;
  await context.route('**/assets/*.js', (route) => pause(LAG_MS).then(() => route.fallback()));
  await context.addInitScript((lag) => {
    const { fetch, setTimeout: later } = window;
    window.setTimeout = (work, delay = 0, ...args) => later(work, delay + lag, ...args);
    window.requestAnimationFrame = (work) => later(() => work(performance.now()), lag);
    window.cancelAnimationFrame = clearTimeout;
    window.fetch = (...args) => new Promise((resolve) => later(resolve, lag)).then(() => fetch(...args));
  }, LAG_MS);
}
