import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { expectAccessible, openPage, openServed, SCREEN_SIZES } from '../support/browser.ts';
import { CLASSROOM_HOST } from '../support/chromium.ts';
import { must, startClub } from '../support/club.ts';
import { button, chooseFile, dialog, eventually, FIRST_LEVEL, link, plant, SPRINT, taught } from './lawn-page.ts';

const MARKUP = '<b>Bob</b>';
/** A browser logs every refusal, and every try at a club that is away. */
const expectedErrors = /Failed to load resource|WebSocket connection/;

const see = (page, text) => page.getByText(text).first().waitFor();
const status = (page) => eventually(() => page.locator('.club-status > p').innerText());
const linkShown = (page) => page.getByRole('dialog').getByRole('textbox', { name: 'Link' }).inputValue();

async function join(address, name, options = {}) {
  const page = await openPage(address, { expectedErrors, before: taught, ...options });
  await page.getByLabel('Your name').fill(name);
  await page.keyboard.press('Enter');
  await see(page, 'Open duels');
  return page;
}

async function winInLane(page, lane) {
  await plant(page, 'Peashooter', 0, lane);
  await eventually(() => page.keyboard.press('w').then(() => page.getByRole('dialog').count())).toBe(1);
}

test("on plain HTTP a friend's link takes one name and one press, and the duel outlasts a reload and a restart", async () => {
  const club = await startClub({ page: true, invite: 'green pea' });
  const ada = await join(`${club.url.replace('127.0.0.1', CLASSROOM_HOST)}#/club/join/green%20pea`, 'Ada');
  expect(await ada.evaluate(() => isSecureContext)).toBe(false);
  await link(ada, 'New duel').click();
  await button(ada, 'Make the link').click();
  const bob = await openPage(await linkShown(ada), { expectedErrors, viewport: SCREEN_SIZES.phone });
  await see(bob, 'Ada challenges you');
  await bob.keyboard.type(`${MARKUP}\n`);
  await button(bob, 'Rock').click();
  await status(ada).toBe(`${MARKUP} has thrown. Your throw`);
  await bob.reload();
  await eventually(() => button(bob, 'Rock').getAttribute('aria-pressed')).toBe('true');

  await club.stop();
  await ada.keyboard.press('2');
  await status(ada).toMatch(/Reconnecting/);
  await club.start();
  await see(bob, 'You lose the round.');
  await expectAccessible(bob);

  await link(ada, 'Home').click();
  await link(ada, `Your throw against ${MARKUP}`).click();
  await button(ada, 'Spock').click();
  await status(ada).toBe(`Waiting for ${MARKUP}`);
  await club.pass(61);
  await dialog(ada).toMatch(/Victory.*<b>Bob<\/b> didn't throw in time.*Not rated.*1 won, 0 lost.*Ada\s+0\s+1\s+0/s);
  await bob.getByRole('dialog').getByRole('button', { name: 'Rematch' }).click();
  await ada.getByRole('dialog').getByRole('button', { name: 'Accept the rematch' }).waitFor();
  await ada.keyboard.press('Escape');
  await link(ada, 'Home').click();
  await link(ada, `${MARKUP} wants a rematch`).click();
  await button(ada, 'Rock').click();
  await status(bob).toBe('Ada has thrown. Your throw');
  await eventually(() => ada.url()).toBe(bob.url());
});

test('a win waits for the club in the browser, and an own level is published from its result', async () => {
  const club = await startClub({ page: true });
  const page = await join(`${club.url}#/club`, 'Ada');
  await page.route('**/games', (route) => route.abort());
  await page.goto(club.url + FIRST_LEVEL);
  await winInLane(page, 2);
  await dialog(page).toMatch(/1 game waits here/);
  await page.unroute('**/games');
  await page.reload();
  await link(page, 'Club board: number 1 of 1').click();
  await see(page, /Attempts and hints are self-reported/);
  await link(page, 'Watch: Ada').click();
  await page.getByRole('heading', { name: /First Pea/ }).waitFor();

  await page.goto(`${club.url}${SPRINT}?back=%23/builder`);
  await winInLane(page, 3);
  await button(page, 'Publish in the club').click();
  await page.getByRole('button', { name: /^Like/ }).click();
  await link(page, 'Levels').click();
  await eventually(() => page.locator('.club-level').innerText()).toMatch(/Sprint.*By Ada.*Record.*Like · 1/s);
  await link(page, 'Play Sprint').click();
  await winInLane(page, 3);
  await link(page, 'Club board: number 1 of 1').waitFor();
});

test("the owner reads a bot's log and resets a key, and its member comes back by the link and leaves", async () => {
  const climb = async () => ({ rungs: [{ name: 'statue', score: 990, beaten: true, fault: null }], log: MARKUP });
  const club = await startClub({ page: true, runner: { climb } });
  const ada = await join(`${club.url}#/club`, 'Ada', { viewport: SCREEN_SIZES.phone });
  await link(ada, 'Bots').click();
  await chooseFile(ada, 'Enter a bot from a file', { name: 'ada.py', mimeType: '', buffer: Buffer.from('# città') });
  await ada.getByRole('row', { name: /Ada.*\+990/ }).waitFor();

  const owner = await openPage(club.ownerLink);
  await owner.getByRole('textbox', { name: 'Your name in the club' }).fill('Teacher');
  await owner.keyboard.press('Enter');
  await owner.getByRole('button', { name: /Playing as Teacher/ }).waitFor();
  await club.member('Cy');
  await button(owner, 'Reset key: Cy').waitFor();
  await link(owner, 'Bots').click();
  await link(owner, 'Results and log: Ada').click();
  await dialog(owner).toMatch(/Statue.*<b>Bob<\/b>.*# città/s);
  await owner.keyboard.press('Escape');
  await link(owner, 'Owner').click();
  const [marks] = await Promise.all([owner.waitForEvent('download'), button(owner, 'Download marks (CSV)').click()]);
  expect(readFileSync(await marks.path(), 'utf8')).toMatch(/^\uFEFFname,.*\nAda,.*,1,990\n/);
  await button(owner, 'Reset key: Ada').click();
  await button(owner, 'Reset key').click();
  await see(ada, /has signed this device out/);

  await ada.goto(await linkShown(owner));
  await link(ada, /^You$/).click();
  await button(ada, 'Delete it all').click();
  await ada.getByRole('dialog').getByRole('button', { name: 'Delete it all' }).click();
  await see(ada, 'Join the club');
  expect((await must((await club.member('Ada')).bots())).rows).toEqual([]);
});

test('a page that no club serves fetches nothing of the club, up to the end of a game', async () => {
  const { page, url } = await openServed('', { before: taught });
  await link(page, 'More').waitFor();
  expect(await link(page, 'Club').count()).toBe(0);
  await page.goto(url + FIRST_LEVEL);
  await winInLane(page, 2);
  const scripts = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  const texts = await Promise.all(
    scripts.filter((name) => name.endsWith('.js')).map(async (name) => (await fetch(name)).text()),
  );
  expect(texts.length).toBeGreaterThan(3);
  expect(texts.filter((text) => text.includes('api/club'))).toHaveLength(0);
});
