import { describe, expect, test } from 'vitest';
import { openStore } from '../../src/node/store/store.ts';
import { expectAccessible, newPage, openPage, openServed, SCREEN_SIZES, startServer } from '../support/browser.ts';
import { realComputer } from '../support/cli.ts';
import { firstScreen, MOST_KILOBYTES } from './first-screen.ts';
import { button, eventually, expectTurn, FIRST_LEVEL, levelAt, link, plant, press, SPRINT } from './lawn-page.ts';

const heading = (page) => eventually(() => page.getByRole('heading', { level: 1 }).innerText());

describe('getting about', () => {
  test('the first screen keeps to its budget, and the second press is a throw', async () => {
    const { url } = await startServer();
    const page = await newPage(url, { locale: 'it-IT' });
    const { kilobytes, text } = await firstScreen(page, url);
    expect(kilobytes).toBeLessThanOrEqual(MOST_KILOBYTES);
    expect(text).toContain('Difendi il prato');
    expect(text).not.toMatch(/api\/club|pyodide|cm-content|<LevelInfo/i);
    expect(await page.getByRole('link').count()).toBe(4);
    await link(page, 'Gioca una partita').click();
    await button(page, 'Spock').click();
    await page.locator('.duel-history li').waitFor();
    await page.goBack();
    await link(page, 'Continua (1 mano)').waitFor();
  });

  test('back, forward and reload return to the same screens and the same game', async () => {
    const { page } = await openServed();
    await link(page, 'More').click();
    await link(page, /^Levels/).click();
    await link(page, 'Three Waves').click();
    await button(page, 'Skip').click();
    await page.goBack();
    await heading(page).toBe('Choose a lawn');
    await page.reload();
    await heading(page).toBe('Choose a lawn');
    await page.goForward();
    await expectTurn(page, 1);
    expect(await page.title()).toBe('Three Waves · Rock Paper Zombies');
  });

  test("the last player is taken at a first visit, and a reload doesn't hand them the guest's game", async () => {
    const { page, url, home } = await openServed(FIRST_LEVEL);
    await button(page, 'Skip').click();
    await openStore(home).putSettings({ player: 'Ada' });
    await page.reload({ waitUntil: 'networkidle' });
    await expectTurn(page, 1);
    expect(await page.getByRole('banner').innerText()).toContain('Guest');
    const newcomer = await openPage(url);
    await eventually(() => newcomer.getByRole('banner').innerText()).toContain('Ada');
  });

  test('language, theme and mute change at once and are remembered', async () => {
    const { page } = await openServed(FIRST_LEVEL);
    for (const setting of ['Dark theme', 'Mute']) await button(page, setting).click();
    await page.getByRole('combobox', { name: 'Language' }).selectOption('Italiano');
    await button(page, 'Passa').waitFor();
    await page.reload();
    await button(page, 'Attiva i suoni').waitFor();
    await page.getByRole('gridcell', { name: 'Colonna 0, corsia 0: vuota' }).waitFor();
    expect(await page.evaluate(() => [document.documentElement.lang, document.documentElement.dataset.theme])).toEqual([
      'it',
      'dark',
    ]);
  });

  test('sounds are made until they are muted', async () => {
    const { page } = await openServed(SPRINT);
    const notes = await page.evaluateHandle(() => {
      const started = { count: 0 };
      const { start } = OscillatorNode.prototype;
      OscillatorNode.prototype.start = function (when) {
        started.count++;
        start.call(this, when);
      };
      return started;
    });
    const played = () =>
      notes.evaluate(async (started) => {
        await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
        return started.count;
      });
    await button(page, 'Mute').click();
    await plant(page, 'Sunflower', 0, 0);
    expect(await played()).toBe(0);
    await button(page, 'Turn sound on').click();
    await plant(page, 'Sunflower', 0, 1);
    expect(await played()).toBeGreaterThan(0);
  });

  test('an address that leads nowhere says why', async () => {
    const { page, url } = await openServed('#/constructor');
    await heading(page).toContain('nothing here');
    const causes = {
      '#/lawn/gone': 'no such game',
      '#/start/own/Nope': 'no level or file named "Nope"',
      [SPRINT.slice(0, -9)]: 'damaged or cut short',
      '#/s/%': 'not a share code',
    };
    for (const [address, cause] of Object.entries(causes)) {
      await page.goto(url + address);
      await eventually(() => page.getByRole('alert').innerText()).toContain(cause);
    }
  });
});

describe('choosing a level', () => {
  test("a fresh level, one's own, and a pasted code", async () => {
    const terminal = realComputer();
    terminal.rpz(['lawn', 'level', 'new', '--name', 'My own', '--waves', '2']);
    const page = await openPage(`${(await startServer({ home: terminal.home })).url}#/levels`);
    for (const [name, title] of [
      ['Hard', 'Hard lawn'],
      ['My own', 'My own'],
    ]) {
      await page.getByRole('link', { name, exact: true }).click();
      await heading(page).toBe(title);
      await page.goBack();
    }
    await page.getByLabel('Share code or link').fill('rpz1-nonsense');
    await button(page, 'Open').click();
    await eventually(() => page.getByRole('alert').innerText()).toContain('damaged');
    await page.getByLabel('Share code or link').fill(`https://example.org/game/${SPRINT}`);
    await button(page, 'Open').click();
    await heading(page).toBe('Sprint');
  });

  test("today's puzzle ends with a result to paste", async () => {
    const { page } = await openServed('#/more', { permissions: ['clipboard-read', 'clipboard-write'] });
    await page.clock.setFixedTime('2026-03-01T23:30:00Z');
    await link(page, 'Long daily game').click();
    await heading(page).toBe('Long game 2026-03-01');
    await press(page, ...Array(60).fill('w'));
    await button(page, 'Copy result').click();
    await eventually(() => page.evaluate(() => navigator.clipboard.readText())).toMatch(
      /^Rock Paper Zombies 2026-03-01 ☆☆☆ lost on turn \d+$/,
    );
  });

  test('a play-test leads back in one click, even after a reload, and leaves no unfinished game', async () => {
    const { page } = await openServed(`${SPRINT}?back=%23%2Fsaves`);
    await button(page, 'Skip').click();
    await page.reload();
    await expectTurn(page, 1);
    await link(page, 'Back to the builder').click();
    await heading(page).toBe('Saves');
    await eventually(async () => {
      await page.reload();
      return page.locator('.records', { hasText: /Continue|No game/ }).innerText();
    }).toContain('No game is waiting');
  });
});

describe.each([
  ['desktop', 'light', 'en-GB'],
  ['phone', 'dark', 'it'],
  ['sideways', 'light', 'it'],
] as const)('on a %s screen, %s, in %s', (size, colorScheme, locale) => {
  const options = { viewport: SCREEN_SIZES[size], colorScheme, locale };

  test('every control of the lawn is in view, uncovered, with nothing to scroll', async () => {
    const name = 'A level with a very long name indeed, and more';
    const { page } = await openServed(
      levelAt(`name="${name}" par="99" tip="${name.repeat(9)}"`, '<Zombie type="basic"/>'),
      options,
    );
    await page.getByRole('grid').waitFor({ state: 'attached' });
    const found = await page.evaluate(() => {
      const controls = [...document.querySelectorAll('button, a')].filter((control) => control.checkVisibility());
      const unreachable = controls.filter((control) => {
        const { x, y, width, height, right, bottom } = control.getBoundingClientRect();
        const isInView = x >= 0 && y >= 0 && right <= innerWidth && bottom <= innerHeight;
        return (
          !isInView ||
          Math.min(width, height) < 24 ||
          !control.contains(document.elementFromPoint(x + width / 2, y + height / 2))
        );
      });
      const { scrollWidth: width, scrollHeight: height } = document.documentElement;
      return {
        controls: controls.length,
        unreachable: unreachable.map(({ outerHTML }) => outerHTML),
        page: { width, height },
      };
    });
    expect(found.controls).toBeGreaterThan(60);
    expect(found).toMatchObject({ unreachable: [], page: SCREEN_SIZES[size] });
  });

  test('axe finds nothing on any screen or dialog', async () => {
    const { page, url } = await openServed('', options);
    const check = async (shown) => {
      await page.locator(shown).first().waitFor();
      await expectAccessible(page);
    };
    await check('.game-card .button-primary');
    await page.locator('.header-player').click();
    await check('dialog');
    await press(page, 'Escape');

    await page.goto(url + FIRST_LEVEL);
    await check('.tile');
    await press(page, '1', 'Enter', 'h');
    await check('.advice .button-primary');
    for (const panel of ['v', 'a', 'm']) {
      await press(page, 'Escape', panel);
      await check('dialog');
    }
    await page.getByRole('button', { name: /^(Save|Salva)$/ }).click();
    await check('dialog form');
    await press(page, 'Enter');
    await page.locator('.toast').waitFor();
    await press(page, 'f');
    await check('.result');
    await page.locator('.result [href*=watch]').click();
    await check('.transport');

    await page.goto(url + SPRINT);
    await page.locator('.tray').waitFor();
    await press(page, 'w', 'w');
    await check('.alarm');
    await press(page, 's');
    await check('.result');
    await page.getByRole('button', { name: /^(Share game|Invia partita)$/ }).click();
    await check('.copyable');

    for (const [address, shown] of [
      ['levels', '.stop'],
      ['saves', '.record'],
      ['nowhere', '.dead-end'],
    ]) {
      await page.goto(`${url}#/${address}`);
      await check(shown);
    }
  });
});
