import { expect, test } from 'vitest';
import { openServed } from '../support/browser.ts';
import { eventually, positionAt, press, taught } from './lawn-page.ts';

const BUSY = positionAt(
  'name="Guardia del corpo" sun="1000" par="100" moves="12"',
  'threepeater 0 1, snowpea 0 3, garlic 4 1, sunflower 5 2, potatomine 5 3, wallnut 3 0, cherrybomb 7 4, peashooter 0 4',
  `football 4 1, dodger 4 1, basic 5 2, bucket 5 2, gargantuar 5 3, basic 5 3, newspaper 5 3, vaulter 3 0,
   dodger 6 2, digger 6 2, screendoor 6 3, basic 6 3, basic 7 4, football 7 3, bucket 8 4, bucket 8 4, bucket 8 4`,
);

/** Runs in the page. Within a dialog if one is open, and otherwise on the lawn's screen. */
function faults(smallestTile) {
  const screen = document.querySelector('dialog[open]') ?? document.querySelector('.lawn');
  const shown = (selector) => [...screen.querySelectorAll(selector)].filter((it) => it.checkVisibility());
  const box = (it) => it.getBoundingClientRect();
  const named = (fault) => (it) => `${fault}: ${it.ariaLabel ?? it.textContent}`;

  const small = shown('button, a').filter(
    (it) => Math.round(Math.min(box(it).width, box(it).height)) < (it.matches('.tile') ? smallestTile : 44),
  );
  const cut = shown('h1, h2, .hud p, .button, .packet, .sun-counter, .dialog-body, th').filter(
    (it) => it.scrollWidth > it.clientWidth + 1 || box(it).right > innerWidth,
  );
  const numbers = shown('.label :is(.health, span.mark, .hit, .crowd, .deaths)').map((it) => {
    const text = new Range();
    text.selectNodeContents(it);
    const { x, y, width, height } = box(text);
    return { it, middle: [x + width / 2, y + height / 2] };
  });
  const covered = numbers.filter(({ it, middle: [x, y] }) =>
    numbers.some(
      ({ it: other }) =>
        other !== it && x > box(other).left && x < box(other).right && y > box(other).top && y < box(other).bottom,
    ),
  );
  const { scrollWidth, scrollHeight } = document.documentElement;
  return [
    ...small.map(named('small')),
    ...cut.map(named('cut')),
    ...covered.map(({ it }) => named('covered')(it)),
    ...(scrollWidth > innerWidth || scrollHeight > innerHeight ? ['the page scrolls'] : []),
  ];
}

// A screen that is too small for 9 × 5 tiles of 44 px has them as large as it can.
const SCREENS = [
  [320, 568, 37],
  [320, 640, 44],
  [360, 640, 44],
  [390, 844, 44],
  [844, 390, 44],
  [768, 1024, 44],
  [1024, 768, 44],
  [1440, 900, 44],
];

test('a busy lawn with twelve plants, in Italian, has nothing cut, covered or too small to touch', async () => {
  const { page } = await openServed(BUSY, { before: taught, locale: 'it' });
  await page.locator('.toll').first().waitFor();
  const found = [];
  for (const [width, height, smallestTile] of SCREENS) {
    await page.setViewportSize({ width, height });
    found.push(...(await page.evaluate(faults, smallestTile)).map((fault) => `${width} × ${height} ${fault}`));
  }
  await page.setViewportSize({ width: 320, height: 568 });
  for (const panel of ['v', 'a', 'm']) {
    await press(page, panel);
    await page.getByRole('dialog').waitFor();
    found.push(...(await page.evaluate(faults)).map((fault) => `dialog ${panel} ${fault}`));
    await press(page, 'Escape');
    await page.getByRole('dialog').waitFor({ state: 'detached' });
  }
  expect(found).toEqual([]);
});

test('a forecast too long for its place opens in full, without losing the aim', async () => {
  const viewport = { width: 360, height: 640 };
  const { page } = await openServed(BUSY, { before: taught, viewport, hasTouch: true, isMobile: true });
  const text = page.getByRole('region', { name: 'Next turn' }).getByRole('paragraph');
  const hidden = () => text.evaluate((it) => it.scrollHeight - it.clientHeight);
  await page.getByRole('button', { name: /^Wall-nut/ }).tap();
  await page.locator('[data-tile="2 2"]').tap();
  await eventually(hidden).toBeGreaterThan(0);
  await page.getByRole('button', { name: 'Read it all' }).tap();
  await eventually(hidden).toBe(0);
  expect(await text.innerText()).toMatch(/^Planted: Wall-nut at \(2, 2\)\.\s*$/m);
});
