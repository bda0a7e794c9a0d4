// What the page costs a visitor: the bytes of its first screen, and the frames from a click to its paint.
import { type Browser, chromium, type Page } from 'playwright-core';
import { requireChromium } from '../scripts/find-program.js';
import { ALL_LANES } from '../src/lawn/board.ts';
import { classicLevel } from '../src/lawn/level/level.ts';
import { makeCode } from '../src/lawn/share.ts';
import { openStore } from '../src/node/store/store.ts';
import { serve } from '../src/server/serve.ts';
import { firstScreen, MOST_KILOBYTES } from '../test/web/first-screen.ts';
import { median, scratchFolder } from './timing.ts';

const MOST_FRAMES = 3;
const FRAME_MS = 1000 / 60;
/** The browser reports no event that is painted sooner than this. */
const SHORTEST_REPORTED_MS = 16;
const WAVE = 300;
const TURNS_TO_ARRIVE = 5;
const ROUNDS = 7;
const SETTLE_MS = 1200;

interface Latency {
  /** To the next paint, as the browser's Event Timing reports it for the slowest of press, release and click. */
  readonly paint: number;
  /** To the start of the frame after the one that draws the last change to the lawn. */
  readonly whole: number;
}

/** In milliseconds. */
async function timeClick(page: Page, selector: string): Promise<Latency> {
  await page.hover(selector);
  await page.waitForTimeout(SETTLE_MS / 4);
  const latency = await page.evaluateHandle(
    ([durationThreshold, watchMs]) => {
      const seen = { paint: durationThreshold, whole: 0 };
      const paints = new PerformanceObserver((entries) => {
        for (const { interactionId, duration } of entries.getEntries()) {
          if (interactionId) seen.paint = Math.max(seen.paint, duration);
        }
      });
      paints.observe({ type: 'event', durationThreshold });
      const watchLawn = ({ timeStamp }: Event): void => {
        const note = (): void => {
          seen.whole = Math.round(performance.now() - timeStamp);
        };
        const changes = new MutationObserver(() => requestAnimationFrame(() => requestAnimationFrame(note)));
        changes.observe(document.querySelector('.cast'), { subtree: true, childList: true, characterData: true });
        setTimeout(() => [paints, changes].map((observer) => observer.disconnect()), watchMs);
      };
      addEventListener('click', watchLawn, { capture: true, once: true });
      return seen;
    },
    [SHORTEST_REPORTED_MS, SETTLE_MS],
  );
  await page.mouse.down();
  await page.mouse.up();
  await page.waitForTimeout(SETTLE_MS);
  return latency.jsonValue();
}

function summarize(times: readonly number[]): string {
  const middle = median(times);
  return `${Math.ceil(middle / FRAME_MS)} frames (median ${middle} ms, slowest ${Math.max(...times)} ms)`;
}

/** Clicks with the whole wave on the lawn, two shooters in each lane, and sound and motion on. */
async function crowdedClicks(browser: Browser, url: string): Promise<Record<string, Latency[]>> {
  const planted = ALL_LANES.flatMap((y) => (['snowpea', 'peashooter'] as const).map((type, x) => ({ type, x, y })));
  const level = { ...classicLevel('Crowd', [WAVE]), sun: 1000, planted };
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  await page.addInitScript(() => localStorage.setItem('rpz.taught', 'true'));
  await page.goto(`${url}#/s/${makeCode({ level, seed: 'bench' })}`);
  await page.click('.packet');
  for (let turn = 0; turn < TURNS_TO_ARRIVE; turn++) await page.keyboard.press('s');
  await page.waitForTimeout(SETTLE_MS);

  const clicks = { plant: '[data-tile="2 2"]', skip: '.action-skip', undo: '.action-undo' };
  const times: Record<string, Latency[]> = { plant: [], skip: [], undo: [] };
  for (let round = 0; round < ROUNDS; round++) {
    for (const name of ['plant', 'undo', 'skip', 'undo'] as const)
      times[name].push(await timeClick(page, clicks[name]));
  }
  return times;
}

const home = scratchFolder();
const served = await serve(openStore(home), 'dist/web', [0]);
if (!served.ok) throw new Error(`The page could not be served: ${served.error.code}.`);
const browser = await chromium.launch({ executablePath: requireChromium(), args: ['--disable-background-networking'] });
try {
  const page = await browser.newPage();
  const { kilobytes } = await firstScreen(page, served.value.url);
  await page.close();
  console.log(`first screen: ${kilobytes.toFixed(1)} KB gzipped (target: at most ${MOST_KILOBYTES})`);
  if (kilobytes > MOST_KILOBYTES) process.exitCode = 1;

  console.log(`click to paint with a wave of ${WAVE} (target: at most ${MOST_FRAMES} frames)`);
  for (const [name, times] of Object.entries(await crowdedClicks(browser, served.value.url))) {
    console.log(`  ${name}: ${summarize(times.map(({ paint }) => paint))}`);
    console.log(`    with every zombie redrawn: ${summarize(times.map(({ whole }) => whole))}`);
  }
} finally {
  await browser.close();
  await served.value.close();
}
