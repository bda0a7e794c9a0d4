// Draws the picture of the site's link previews: `node scripts/draw-preview.js`, after changing the art in it.
import { chromium } from 'playwright-core';
import { createServer } from 'vite';
import { requireChromium } from './find-program.js';

const server = await createServer({ configFile: 'vite.config.ts', server: { host: '127.0.0.1' } });
await server.listen();
const browser = await chromium.launch({ executablePath: requireChromium() });
const page = await browser.newPage({ viewport: { width: 1200, height: 630 }, reducedMotion: 'reduce' });
await page.goto(`${server.resolvedUrls.local[0]}preview/card.html`, { waitUntil: 'networkidle' });
await page.screenshot({ path: 'src/web/public/preview.png' });
await Promise.all([browser.close(), server.close()]);
