// The preview is always what Enter or a click does, however the pointer, the keys and hints take turns.
import { expect, test } from 'vitest';
import { openServed } from '../support/browser.ts';
import {
  advice,
  button,
  eventually,
  expectTurn,
  forecast,
  onTile,
  packet,
  press,
  SPRINT,
  taught,
  tile,
} from './lawn-page.ts';

/** Does something that should make the previewed move, sees that it did, and takes it back. */
async function expectPreviewMade(page, act) {
  await forecast(page).toContain('Planted');
  const shown = await page.getByRole('region', { name: 'Next turn' }).innerText();
  const [, name, x, y] = shown.match(/Planted: (.+?) at \((\d), (\d)\)/);
  await act();
  await onTile(page, x, y).toContain(name);
  await press(page, 'u');
  await expectTurn(page, 0);
  return `${x} ${y}`;
}

test('Enter plants where the preview is, whether a hint, the mouse or the keys put it there', async () => {
  const { page } = await openServed('#/start/built-in/first-pea', { before: taught });
  const enter = () => press(page, 'Enter');
  await expectTurn(page, 0);

  await press(page, 'ArrowUp', 'ArrowUp', 'h');
  await advice(page).toContain('lane 2');
  expect(await expectPreviewMade(page, enter)).toMatch(/ 2$/);

  await tile(page, 5, 4).hover();
  await press(page, '1');
  expect(await expectPreviewMade(page, enter)).toBe('5 4');

  await press(page, 'ArrowUp');
  expect(await expectPreviewMade(page, enter)).toBe('5 3');

  await button(page, 'Skip').click();
  await press(page, 'u');
  await tile(page, 2, 0).hover();
  expect(await expectPreviewMade(page, () => press(page, 'Space'))).toBe('2 0');

  await press(page, 'h');
  await advice(page).toContain('lane 2');
  await tile(page, 7, 4).hover();
  await button(page, 'Do it').hover();
  expect(await expectPreviewMade(page, () => button(page, 'Do it').click())).toMatch(/ 2$/);
});

test('a move that is not previewed is not made, and a refusal is told beforehand', async () => {
  const { page } = await openServed(SPRINT, { before: taught });
  const clickInPlace = () => page.mouse.down().then(() => page.mouse.up());
  await packet(page, 'Snow Pea').click();
  await tile(page, 5, 4).hover();
  await press(page, 'ArrowUp');
  await forecast(page).toContain('Snow Pea at (5, 3)');
  await clickInPlace();
  await expectTurn(page, 0);
  expect(await expectPreviewMade(page, clickInPlace)).toBe('5 4');

  await page.mouse.move(0, 0);
  await forecast(page).not.toContain('Planted');
  await eventually(() => page.locator('.tile:focus').count()).toBe(0);

  await press(page, 'ArrowUp', 'Enter', 'ArrowUp');
  await forecast(page).toContain('A Snow Pea costs 175 sun and you have 25.');
  await press(page, '1', 'u');
  await button(page, 'Skip').hover();
  await forecast(page).not.toContain('Planted');
});
