// Draws the installed app's icons from the page's own: `node scripts/draw-icons.js`, after changing icon.svg.
import { readFileSync } from 'node:fs';
import { chromium } from 'playwright-core';
import { requireChromium } from './find-program.js';

const svg = readFileSync('src/web/public/icon.svg', 'utf8');
const [, background] = /<rect[^>]* fill="([^"]+)"/.exec(svg);
const browser = await chromium.launch({ executablePath: requireChromium() });
for (const size of [192, 512]) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  // The margin is what a phone may cut off to give the icon its own shape.
  await page.setContent(`<body style="margin: 11vw; overflow: hidden; background: ${background}">${svg}</body>`);
  await page.screenshot({ path: `src/web/public/icon-${size}.png` });
}
await browser.close();
