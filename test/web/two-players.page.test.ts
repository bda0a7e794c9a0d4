import { expect, test } from 'vitest';
import { expectAccessible, openServed, SCREEN_SIZES } from '../support/browser.ts';
import { button, eventually, overflowsSideways, scoreOf, textOf } from './rps-support.ts';

async function sitDown(options) {
  const { page } = await openServed('#/rps', options);
  await page.getByRole('link', { name: 'A friend' }).click();
  await page.getByLabel('First player').fill('Ada');
  await page.getByLabel('Second player').fill('<b>Bob</b>');
  await button(page, 'Play').click();
  await page.getByRole('group', { name: 'Ada throws.' }).waitFor();
  return page;
}

/** All that the second player could see or hear, but for where the buttons are. */
const lookOf = (page) =>
  page.evaluate(() => {
    const copy = document.body.cloneNode(true);
    const buttons = [...copy.querySelectorAll('.duel-throws button')];
    for (const each of buttons) each.remove();
    // A picture's ids are given out in the order of the buttons.
    const looks = buttons.map(({ outerHTML }) => outerHTML.replace(/P\d+-\d+/g, 'id'));
    return [copy.innerHTML, looks.sort(), document.activeElement.tagName];
  });

test('on a phone two take turns, a held throw leaves no trace, and a reload loses nothing', async () => {
  const afterThrowing = async (gesture) => {
    const page = await sitDown({ viewport: SCREEN_SIZES.phone, hasTouch: true, isMobile: true });
    await button(page, gesture).tap();
    await eventually(() => textOf(page, '[aria-live]:has-text("has thrown")')).toContain('Ada has thrown.');
    return page;
  };
  const otherLook = await lookOf(await afterThrowing('Spock'));
  const page = await afterThrowing('Rock');
  expect(await lookOf(page)).toEqual(otherLook);
  expect(await overflowsSideways(page)).toBe(false);
  await expectAccessible(page);

  await page.reload();
  await button(page.getByRole('group', { name: '<b>Bob</b> throws.' }), 'Paper').tap();
  await eventually(() => textOf(page, '.duel-call')).toBe('Paper covers Rock <b>Bob</b> wins the round.');
  expect(await scoreOf(page)).toBe('0-1');
});

test('at a keyboard either throws first, once, and a rematch keeps count', async () => {
  const page = await sitDown();
  for (const key of '8611') await page.keyboard.press(key);
  expect(await scoreOf(page)).toBe('1-0');
  await page.keyboard.press('9');
  const result = page.getByRole('dialog', { name: 'Ada wins the match, 2 - 0!' });
  await result.getByText('Matches: Ada 1 - 0 <b>Bob</b>').waitFor();
  await expectAccessible(page);
  await button(result, 'Play again').click();
  await eventually(() => scoreOf(page)).toBe('0-0');
});
