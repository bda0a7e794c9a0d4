// Fingers, small screens, and what some browsers lack.
import { describe, expect, test } from 'vitest';
import { openPage, openServed } from '../support/browser.ts';
import { hostSite } from '../support/site.ts';
import { button, eventually, openMatch } from './rps-support.ts';

/** Input that carries its own time, so that no test has to keep a beat. */
async function handOn(page) {
  const devtools = await page.context().newCDPSession(page);
  let timestamp = Date.now() / 1000;
  const send = async (method, seconds, events) => {
    timestamp += seconds;
    for (const event of events) await devtools.send(method, { ...event, timestamp });
  };
  return {
    click: ({ x, y }, seconds) =>
      send(
        'Input.dispatchMouseEvent',
        seconds,
        ['mousePressed', 'mouseReleased'].map((type) => ({
          type,
          x: x + 20,
          y: y + 20,
          button: 'left',
          clickCount: 1,
        })),
      ),
    enter: (seconds) =>
      send('Input.dispatchKeyEvent', seconds, [
        { type: 'keyDown', key: 'Enter', text: '\r', windowsVirtualKeyCode: 13 },
        { type: 'keyUp', key: 'Enter' },
      ]),
  };
}

describe('a control that appears under the finger', () => {
  test.each(['click', 'enter'])('lets the result stay when a gesture is given every 0.7 s by %s', async (way) => {
    const { page, stored } = await openMatch({ bestOf: 5 }, { viewport: { width: 1440, height: 1200 } });
    const hand = await handOn(page);
    const rock = await button(page, 'Rock').boundingBox();
    await button(page, 'Rock').focus();
    const give = (seconds) => (way === 'click' ? hand.click(rock, seconds) : hand.enter(seconds));
    for (let rounds = 1; !(await stored()).finished; rounds++) {
      await give(0.7);
      await eventually(async () => (await stored()).played).toBe(rounds);
    }
    const result = page.locator('.duel-result');
    await result.waitFor();
    const address = page.url();
    for (const seconds of [0.7, 0.7, 0.7]) await give(seconds);
    expect([await result.isVisible(), await result.getAttribute('open'), page.url()]).toEqual([true, '', address]);
    await give(2);
    await result.waitFor({ state: 'detached' });
  });
});

test('Copy works without the clipboard of a secure site, in a dialog too', async () => {
  const before = () => Object.defineProperty(navigator, 'clipboard', { value: undefined });
  const { page } = await openMatch({ bestOf: null, throws: ['rock'] }, { before });
  await page.keyboard.press('f');
  await button(page, 'Copy the command').click();
  expect(await page.locator('.toast').innerText()).toBe('Copied.');
  expect(await page.locator(':focus').getAttribute('aria-label')).toBe('Copy the command');
  const command = await page.locator('code.grow').innerText();
  await page.keyboard.press('Escape');
  await page.getByRole('link', { name: 'New match' }).click();
  await page.getByLabel('Your name').press('Control+a');
  await page.keyboard.press('Control+v');
  expect(await page.getByLabel('Your name').inputValue()).toBe(command);
});

test('sound that has been interrupted is resumed by the next tap', async () => {
  const before = () => {
    Object.defineProperty(AudioContext.prototype, 'state', { get: () => 'interrupted' });
    AudioContext.prototype.resume = () => {
      document.body.dataset.resumed = 'true';
      return Promise.reject(new DOMException('The call goes on.', 'InvalidStateError'));
    };
  };
  const { page } = await openMatch({ bestOf: null }, { before });
  await eventually(async () => {
    await page.keyboard.press('1');
    return page.locator('body').getAttribute('data-resumed');
  }).toBe('true');
});

test('a browser that is too old is told so, and which ones will do', async () => {
  const { page } = await openServed('#/levels', { before: () => delete Map.groupBy });
  expect(await page.locator('body').innerText()).toMatch(/too old.*Safari 17\.5.*troppo vecchio/s);
  expect(await page.getByRole('button').count()).toBe(0);
});

/** Controls that a finger can't be sure of, and text that its box or the screen cuts. */
function misfits() {
  const shown = [...(document.querySelector('dialog[open]') ?? document.body).querySelectorAll('*')].filter(
    (element) =>
      element.checkVisibility() && !element.closest('.visually-hidden, svg, .hero, .duel-sentences, .ranking-opponent'),
  );
  const isSmall = (element) => {
    // A row of the leaderboard is all link, and a key is all radio button.
    const { offsetWidth, offsetHeight } = element.closest('tr, label') ?? element;
    return element.matches('a, button, input') && Math.min(offsetWidth, offsetHeight) < 44;
  };
  const isCut = (element) => {
    const { textOverflow, clipPath, display } = getComputedStyle(element);
    const hasText = [...element.childNodes].some((node) => node instanceof Text && node.data.trim());
    if (!hasText || textOverflow === 'ellipsis' || clipPath !== 'none') return false;
    const { left, right } = element.getBoundingClientRect();
    const box = element.parentElement.closest('.button, .panel, body').getBoundingClientRect();
    const spills = display !== 'inline' && element.scrollWidth > element.clientWidth + 1;
    return spills || left < box.left || right > box.right;
  };
  const breaksAWord = (node) =>
    [...(node.data ?? '').matchAll(/\p{L}+/gu)].some(({ 0: word, index }) => {
      const range = new Range();
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      return new Set([...range.getClientRects()].map(({ top }) => top)).size > 1;
    });
  const isBroken = (element) => !element.matches('code') && [...element.childNodes].some(breaksAWord);
  return shown
    .filter((element) => isSmall(element) || isCut(element) || isBroken(element))
    .map(({ outerHTML }) => outerHTML.slice(0, 150));
}

test.each([
  { width: 320, height: 568 },
  { width: 667, height: 375 },
])('in Italian at %o nothing is cut, and every control takes a finger', async (viewport) => {
  const page = await openPage((await hostSite()).url, { viewport, locale: 'it', hasTouch: true });
  const check = async (shown) => {
    await page.locator(shown).first().waitFor();
    expect.soft(await page.evaluate(misfits), shown).toEqual([]);
  };
  const tap = (name) => page.getByText(name, { exact: true }).or(button(page, name)).last().click();
  await tap('Altro');
  await check('.more');
  await page.getByRole('link', { name: 'Sasso, carta' }).press('Enter');
  await page.getByRole('radio', { name: 'Altro' }).check();
  await page.getByLabel('Al meglio di quante mani?').fill('31');
  await page.getByLabel('Il tuo nome').fill('Massimiliano');
  await check('.duel-form');
  await page.keyboard.press('Enter');
  await check('.duel-history-empty');
  await eventually(async () => {
    await page.keyboard.press('1');
    return page.locator('.duel-result').count();
  }).toBe(1);
  await check('.duel-habit-bar');
  await page.keyboard.press('Escape');
  await check('.duel-over');
  await page.keyboard.press('f');
  await check('.duel-proof');
  await page.keyboard.press('Escape');
  await tap('Nuova partita');
  await check('.duel-opponents');
  await page.locator('.header-player').click();
  await check('.known-player');
  await page.keyboard.press('Escape');
  await page.locator('.header-home').click();
  await check('.home-backup');
  await tap('Altro');
  await page.getByRole('link', { name: 'Classifica' }).press('Enter');
  await check('.ranking-table');
  await tap('Le mie statistiche');
  await check('.profile-games');
  await page.keyboard.press('Escape');
  await page.locator('.profile').waitFor({ state: 'detached' });
  await page.locator('.header-home').click();
  await tap('Altro');
  await page.getByRole('link', { name: 'I tuoi dati' }).press('Enter');
  await check('.data-counts');
  await page.evaluate(() => location.assign('#/my-levels'));
  await check('a[href="#/builder"]');
});
