import { expect, test } from 'vitest';
import { openServed } from '../support/browser.ts';
import {
  announced,
  button,
  dialog,
  eventually,
  expectTurn,
  onTile,
  packet,
  positionAt,
  press,
  taught,
  tile,
} from './lawn-page.ts';

const MOVING = { before: taught, reducedMotion: 'no-preference' } as const;

test('the next turn is drawn on the lawn, follows the aim, and is then acted out', async () => {
  const address = positionAt(
    'sun="500"',
    'peashooter 0 0, torchwood 1 0, garlic 4 2, wallnut 3 3, springbean 3 4, spikeweed 6 4',
    'screendoor 6 0, basic 4 2, vaulter 3 3, football 4 4',
  );
  const { page } = await openServed(address, MOVING);
  const classesOf = (selector) =>
    eventually(() =>
      page.locator(selector).evaluateAll((all) => all.map(({ classList }) => [...classList].slice(-1)[0]).sort()),
    );
  await classesOf('.arrow').toEqual(['arrow-flight', 'arrow-sidestep', 'arrow-vault', 'arrow-walk']);
  expect(await page.locator('.toll').allInnerTexts()).toEqual(['−3', '−2']);

  await press(page, '0');
  await tile(page, 0, 4).hover();
  await eventually(() => page.locator('.blasted').count()).toBe(4);
  await packet(page, 'Shovel').click();
  await tile(page, 3, 4).hover();
  await classesOf('.arrow').toEqual(['arrow-sidestep', 'arrow-vault', 'arrow-walk']);

  await press(page, 's');
  await onTile(page, 4, 1).toContain('Basic Zombie');
  await onTile(page, 2, 3).toContain('pole lost');
  await onTile(page, 6, 4).toContain('Football Zombie, health 18');
  await announced(page).toContain('Sidestepped: Basic Zombie into lane 1');
  await classesOf('.effect').toEqual(
    expect.arrayContaining(['blazing', 'effect-pole', 'effect-sprung', 'effect-earth']),
  );
  expect(await page.locator('.leaping').count()).toBe(3);
});

test('moves are counted down, the game then plays itself out, and one undo goes back to the last choice', async () => {
  const { page } = await openServed(positionAt('sun="375" moves="2" mowers=""', '', 'dodger 8 2'), MOVING);
  await page.getByText('2 moves left').waitFor();
  await press(page, 's');
  await page.getByText('1 move left').waitFor();
  await press(page, 'x', 'Enter');
  await onTile(page, 0, 2).toContain('Threepeater');
  await dialog(page).toMatch(/You (won|lost)/);
  const ending = await page.locator('.hud-turn').innerText();

  await press(page, 'Escape');
  await button(page, 'Undo').click();
  await expectTurn(page, 1);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await button(page, 'Redo').click();
  await eventually(() => page.locator('.hud-turn').innerText()).toBe(ending);
});
