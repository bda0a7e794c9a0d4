import { describe, expect, test } from 'vitest';
import { openServed, SCREEN_SIZES } from '../support/browser.ts';
import {
  advice,
  announced,
  button,
  dialog,
  eventually,
  expectTurn,
  FIRST_LEVEL,
  forecast,
  levelAt,
  link,
  onTile,
  packet,
  plant,
  press,
  SPRINT,
  taught,
  tile,
} from './lawn-page.ts';

const MOVING = { before: taught, reducedMotion: 'no-preference' } as const;

describe('playing', () => {
  test('a newcomer is taught through the first level, wins it, and is offered the second', async () => {
    const { page } = await openServed();
    await link(page, /Start the campaign/).click();
    await advice(page).toMatch(/fires along its own lane.*Pick a seed packet/);
    await packet(page, 'Peashooter').click();
    await advice(page).toContain('Now choose a tile');
    await tile(page, 0, 2).click();
    await advice(page).toContain('Skip lets one turn pass');
    await button(page, 'Skip').click();
    await advice(page).toContain('signs on the zombies');
    await button(page, 'Wait').click();
    await advice(page).toContain('Skipping wins from here');
    await button(page, 'Finish').click();

    await dialog(page).toContain('You won in 11 turns');
    await page.getByRole('img', { name: '3 of 3 stars' }).waitFor();
    await link(page, 'Next level').click();
    await page.getByRole('heading', { name: 'Sunrise' }).waitFor();
    await advice(page).not.toContain('Pick a seed packet');
    await link(page, 'Home').click();
    await link(page, 'More').click();
    await link(page, /Levels/).click();
    await link(page, /First Pea.*3 of 3 stars/).waitFor();
  });

  test('a lane that is about to fall is pointed out, and the loss can be undone', async () => {
    const { page } = await openServed(SPRINT, { before: taught });
    await button(page, 'Wait').click();
    await advice(page).toBe('Waited 1 turn: a zombie has arrived.');
    await press(page, 'w');
    await expectTurn(page, 9);
    await forecast(page).toContain('Lane 3 falls next turn, and the game with it!');
    await button(page, 'Skip').click();
    await dialog(page).toContain('The zombies got in on turn 10');
    await button(page.getByRole('dialog'), 'Undo').click();
    await expectTurn(page, 9);
  });

  test('undo, redo and restart move through the same game, and a wait is one step', async () => {
    const { page } = await openServed(SPRINT, { before: taught });
    await plant(page, 'Wall-nut', 4, 3);
    await button(page, 'Wait').click();
    await advice(page).toBe('Waited 3 turns: you can afford a new plant.');
    await button(page, 'Undo').click();
    await expectTurn(page, 1);
    await button(page, 'Redo').click();
    await onTile(page, 5, 3).toContain('Football Zombie');
    await button(page, 'Menu').click();
    await button(page, 'Restart').click();
    await onTile(page, 4, 3).toContain('empty');
    await press(page, 'Control+z');
    await advice(page).toBe('There is nothing to undo.');
    await press(page, 'r');
    await expectTurn(page, 1);
  });

  test('a refused move says why and takes no turn, and the shovel digs', async () => {
    const { page } = await openServed(SPRINT, { before: taught });
    await tile(page, 0, 0).click();
    await advice(page).toBe('Pick a seed packet or the shovel first.');
    await plant(page, 'Peashooter', 1, 1);
    await plant(page, 'Snow Pea', 2, 2);
    await advice(page).toBe('A Snow Pea costs 175 sun and you have 100.');
    expect(await packet(page, 'Snow Pea').getAttribute('aria-label')).toContain('too dear');
    await plant(page, 'Sunflower', 1, 1);
    await advice(page).toBe('There is already a Peashooter at (1, 1).');
    await expectTurn(page, 1);
    await plant(page, 'Shovel', 1, 1);
    await onTile(page, 1, 1).toContain('empty');
  });
});

describe('nothing hidden', () => {
  test('the next turn is shown for the placement under the pointer', async () => {
    const { page } = await openServed(SPRINT, { before: taught });
    await button(page, 'Skip').click();
    await forecast(page).toContain('Walking: 1 zombie.');
    await packet(page, 'Wall-nut').click();
    await tile(page, 8, 3).hover();
    await forecast(page).toContain('Bitten: Wall-nut at (8, 3).');
    expect(await page.locator('.crowd-label .mark-bites').count()).toBe(1);
    await tile(page, 8, 2).hover();
    await forecast(page).not.toContain('Bitten');
    expect(await page.locator('.arrow-walk').count()).toBe(1);
    await expectTurn(page, 1);
  });

  test('countdowns, crowds and the whole schedule can be read', async () => {
    const zombies = '<Zombie type="gargantuar" lane="0" count="7"/><Zombie type="bucket" lane="4" turn="9" count="2"/>';
    const { page } = await openServed(levelAt('', zombies, '<Plant type="sunflower" x="0" y="0"/>'), {
      before: taught,
    });
    await plant(page, 'Potato Mine', 3, 3);
    await onTile(page, 3, 3).toContain('armed in 2 turns');
    await onTile(page, 0, 0).toContain('gives sun in 3 turns');
    await onTile(page, 8, 0).toContain('7 × Gargantuar, health 35, steps in 3 turns');
    expect(await page.locator('.crowd-label .crowd').innerText()).toBe('×7');
    await button(page, 'Waves').click();
    await page.getByRole('row', { name: /in 8 turns.*2 Bucket Zombies in lane 4/i }).waitFor();
    await press(page, 'Escape', 'a');
    await dialog(page).toMatch(/Snow Pea\s+175 sun · health 10/);
  });
});

describe('every way of playing', () => {
  test('by keyboard alone, with each turn announced', async () => {
    const { page } = await openServed();
    const start = link(page, /Start the campaign/);
    await start.waitFor();
    for (let presses = 0; presses < 10 && !(await start.evaluate((it) => it.matches(':focus'))); presses++)
      await press(page, 'Tab');
    await press(page, 'Enter');
    await expectTurn(page, 0);
    await press(page, '1', 'ArrowUp', 'ArrowRight', 'ArrowDown', 'Enter');
    await announced(page).toBe('Turn 1, 0 sun. Planted: Peashooter at (1, 2). Arriving: Basic Zombie in lane 2.');
    await press(page, 'f');
    await dialog(page).toContain('You won');
    await press(page, 'Enter');
    await page.getByRole('heading', { name: 'Sunrise' }).waitFor();
  });

  test('by touch, one tap previews and a second plants', async () => {
    const { page } = await openServed(SPRINT, {
      before: taught,
      hasTouch: true,
      isMobile: true,
      viewport: SCREEN_SIZES.phone,
    });
    await packet(page, 'Peashooter').tap();
    await tile(page, 2, 1).tap();
    await forecast(page).toContain('Planted: Peashooter at (2, 1).');
    await tile(page, 0, 3).tap();
    await forecast(page).toContain('Planted: Peashooter at (0, 3).');
    await expectTurn(page, 0);
    await tile(page, 0, 3).tap();
    await onTile(page, 0, 3).toContain('Peashooter');
    await onTile(page, 2, 1).toContain('empty');
  });

  test('on an upright screen the arrow keys go the way that they point', async () => {
    const { page } = await openServed(SPRINT, { before: taught, viewport: SCREEN_SIZES.phone });
    await expectTurn(page, 0);
    await press(page, '1', 'ArrowUp', 'ArrowUp', 'ArrowRight', 'Enter');
    await onTile(page, 2, 3).toContain('Sunflower');
  });

  test('with reduced motion nothing moves, and without it things do', async () => {
    const { page } = await openServed(FIRST_LEVEL, { before: taught });
    await plant(page, 'Peashooter', 0, 2);
    await press(page, 's');
    await expectTurn(page, 2);
    const animations = () => page.evaluate(() => document.getAnimations().length);
    expect(await animations()).toBe(0);
    await page.emulateMedia({ reducedMotion: 'no-preference' });
    await eventually(animations).toBeGreaterThan(0);
  });
});

describe('faults that games like this have had', () => {
  test('a double click on a tile or on Skip is one move, and a later click counts', async () => {
    const { page } = await openServed(SPRINT, MOVING);
    await packet(page, 'Sunflower').dblclick();
    await tile(page, 0, 0).dblclick();
    await expectTurn(page, 1);
    await advice(page).not.toContain('already');
    await button(page, 'Skip').dblclick();
    await expectTurn(page, 2);
    await button(page, 'Skip').click();
    await expectTurn(page, 3);
  });

  test('undo in the middle of an animation leaves the position before the move', async () => {
    const { page } = await openServed(FIRST_LEVEL, MOVING);
    await plant(page, 'Peashooter', 0, 2);
    await press(page, 'f', 'u');
    await expectTurn(page, 1);
    await onTile(page, 8, 2).toContain('Basic Zombie, health 10');
    expect(await page.locator('.effect, dialog').count()).toBe(0);
    await press(page, 's');
    await onTile(page, 8, 2).toContain('Basic Zombie, health 8');
  });

  test('a wait is shown turn by turn, up to the result', async () => {
    const { page } = await openServed(FIRST_LEVEL, MOVING);
    await plant(page, 'Peashooter', 0, 2);
    const turnsSeen = page.locator('.hud-turn').evaluate(
      (shown) =>
        new Promise((resolve) => {
          const seen = new Set();
          const note = () => seen.add(shown.textContent).has('Turn 11') && resolve(seen.size);
          new MutationObserver(note).observe(shown, { characterData: true, childList: true, subtree: true });
          document.dispatchEvent(new KeyboardEvent('keydown', { key: 'f', bubbles: true }));
        }),
    );
    expect(await turnsSeen).toBe(10);
    await dialog(page).toContain('You won');
  });

  test('a reload keeps the game, its undo and the packet in hand', async () => {
    const { page } = await openServed(SPRINT, { before: taught });
    await plant(page, 'Wall-nut', 4, 3);
    await press(page, 's', 's', 'u');
    await packet(page, 'Potato Mine').click();
    await page.reload();
    await expectTurn(page, 2);
    await onTile(page, 4, 3).toContain('Wall-nut');
    expect(await packet(page, 'Potato Mine').getAttribute('aria-pressed')).toBe('true');
    await press(page, 'r');
    await expectTurn(page, 3);
  });
});
