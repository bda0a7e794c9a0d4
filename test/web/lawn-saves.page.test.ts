import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openPage, openServed, SCREEN_SIZES, startServer } from '../support/browser.ts';
import { realComputer } from '../support/cli.ts';
import {
  button,
  chooseFile,
  dialog,
  dropFile,
  eventually,
  expectTurn,
  link,
  onTile,
  packet,
  plant,
  playAs,
  press,
  SPRINT,
  taught,
} from './lawn-page.ts';

/** A computer with both the terminal and the page on it. */
async function openBoth(address, before = (_terminal) => {}) {
  const terminal = realComputer();
  before(terminal);
  const { url } = await startServer({ home: terminal.home });
  return { terminal, url, page: await openPage(url + address, { before: taught }) };
}

async function saveAs(page, name) {
  await button(page, 'Menu').click();
  await button(page, 'Save').click();
  await page.getByLabel('Name of the save').fill(name);
  await button(page, 'Save').click();
}

test('a game saved in the terminal goes on in the browser, and back', async () => {
  const { page, terminal } = await openBoth('#/saves', ({ rpz }) =>
    rpz(['lawn', '--name', 'Ada', '--seed', 'x'], ['place sunflower 0 1', 'skip', 'skip', 'undo', 'save There']),
  );
  await playAs(page, 'Ada');
  await button(page, 'Load: There').click();
  await expectTurn(page, 2);
  await press(page, 'r');
  await plant(page, 'Wall-nut', 5, 4);
  await saveAs(page, 'Back');
  await page.locator('.toast').waitFor();

  const [{ state }] = terminal.json(['lawn', '--name', 'Ada', '--load', 'Back']);
  expect(state.turn).toBe(4);
  expect(state.plants).toMatchObject([
    { type: 'sunflower', x: 0, y: 1 },
    { type: 'wallnut', x: 5, y: 4 },
  ]);
});

test('a downloaded save opens in the terminal, and in the page with its packet in hand', async () => {
  const { page, terminal, url } = await openBoth(SPRINT);
  await plant(page, 'Potato Mine', 6, 3);
  await button(page, 'Menu').click();
  await button(page, 'Save').click();
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Download').click()]);
  const file = join(terminal.folder, download.suggestedFilename());
  await download.saveAs(file);
  expect(terminal.json(['lawn', '--load', file])[0].state.plants).toMatchObject([{ type: 'potatomine', x: 6 }]);

  await page.goto(`${url}#/saves`);
  terminal.write('cut.json', readFileSync(file, 'utf8').slice(0, 200));
  await chooseFile(page, 'Open a file', join(terminal.folder, 'cut.json'));
  await eventually(() => page.getByRole('alert').innerText()).toContain('Can\'t open "cut.json"');
  await dropFile(page, file);
  await onTile(page, 6, 3).toContain('Potato Mine');
  expect(await packet(page, 'Potato Mine').getAttribute('aria-pressed')).toBe('true');
});

test("another game's save is replaced only when asked twice, and deleting asks first", async () => {
  const { page } = await openBoth(SPRINT, ({ rpz }) => rpz(['lawn'], ['skip', 'save Mine']));
  await plant(page, 'Sunflower', 0, 0);
  await saveAs(page, 'mine');
  await dialog(page).toContain('holds a different game');
  await button(page, 'Replace it').click();
  await page.locator('.toast').waitFor();
  await button(page, 'Menu').click();
  await link(page, 'Load').click();

  for (const name of ['Mine', 'Sprint']) {
    await button(page, `Delete: ${name}`).click();
    await button(page, 'Delete').click();
    await button(page, `Delete: ${name}`).waitFor({ state: 'detached' });
  }
  await page.getByText('Nothing is saved yet').waitFor();
  await button(page, 'Continue: Three Waves').click();
  await expectTurn(page, 1);
});

test('the names of players and saves stay text', async () => {
  const { page } = await openBoth(SPRINT);
  await playAs(page, '<b>Al</b>');
  await button(page, 'Playing as <b>Al</b>. Switch player').waitFor();
  await saveAs(page, '../<i>Città</i> 🌻');
  await page.locator('.toast').waitFor();
  await button(page, 'Menu').click();
  await link(page, 'Load').click();
  await page.getByRole('listitem').getByText('../<i>Città</i> 🌻', { exact: true }).waitFor();
  expect(await page.locator('b, i').count()).toBe(0);
});

test("a guest who gives a name keeps their game, and the next player doesn't take it", async () => {
  const { page } = await openBoth(SPRINT);
  await plant(page, 'Sunflower', 0, 0);
  await playAs(page, 'Ada');
  await expectTurn(page, 1);
  await playAs(page, 'Bob');
  await expectTurn(page, 0);
  await link(page, 'Home').click();
  await link(page, /Start the campaign/).waitFor();
  await playAs(page, 'ada');
  await link(page, /Continue.*Sprint, turn 1/).click();
  await onTile(page, 0, 0).toContain('Sunflower');
});

test('a game that the terminal has gone on with is continued from there', async () => {
  const { page, terminal } = await openBoth(SPRINT);
  await plant(page, 'Sunflower', 0, 0);
  await link(page, 'Home').click();
  await link(page, /Continue/).waitFor();
  terminal.rpz(['lawn', '--continue'], ['skip', 'skip']);
  await link(page, /Continue/).click();
  await expectTurn(page, 3);
});

test("the served saves screen offers no backup, and writes dates as the browser's region does", async () => {
  const { page } = await openBoth(SPRINT);
  await plant(page, 'Sunflower', 0, 0);
  await link(page, 'Home').click();
  await link(page, 'More').click();
  await link(page, 'Saves').click();
  await eventually(() => page.getByRole('listitem').innerText()).toMatch(/Turn 1 · \d+ [A-Z][a-z]+ \d{4}/);
  expect(await link(page, 'Backup').count()).toBe(0);
});

test('the reason why a code is refused comes into view, even from the foot of a phone screen', async () => {
  const { page } = await openServed('#/levels', { viewport: SCREEN_SIZES.phone });
  const code = page.getByLabel('Share code or link');
  await code.fill('hello');
  await code.evaluate((input) => input.scrollIntoView({ block: 'end' }));
  await press(page, 'Enter');
  const reason = page.getByRole('alert').filter({ hasText: 'not a share code' });
  const overhang = () => reason.evaluate((note) => note.getBoundingClientRect().bottom - innerHeight);
  await eventually(overhang).toBeLessThan(1);
});
