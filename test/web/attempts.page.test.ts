// Who is playing and what a game counts for, in the page.
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { expectAccessible, openPage, startServer } from '../support/browser.ts';
import { computer } from '../support/computer.ts';
import { hostSite } from '../support/site.ts';
import {
  advice,
  button,
  chooseFile,
  dialog,
  dropFile,
  eventually,
  expectTurn,
  FIRST_LEVEL,
  link,
  plant,
  playAs,
  press,
  SPRINT,
  taught,
} from './lawn-page.ts';

const WIN = ['p 0 2', 'finish'];
const FIRST = ['lawn', '--level', 'first-pea'];

async function openBoth(address, before = async (_pc) => {}) {
  const pc = computer();
  await before(pc);
  const { url } = await startServer({ home: pc.home });
  const ask = async (...args) => (await pc.json(args))[0];
  const stars = async (...who) => (await ask('lawn', 'campaign', ...who))[0].stars;
  return { pc, url, ask, stars, page: await openPage(url + address, { before: taught }) };
}

async function win(page) {
  await plant(page, 'Peashooter', 0, 2);
  await button(page, 'Finish').click();
  await dialog(page).toContain('The lawn is safe');
}

const playing = (page, name) => button(page, `Playing as ${name}. Switch player`).waitFor();

test('playing again is a new attempt without the hint, and both wins stay with their replays', async () => {
  const { page, url, stars } = await openBoth(FIRST_LEVEL);
  await button(page, 'Hint').click();
  await button(page, 'Do it').waitFor();
  await win(page);
  await button(page, 'Play again').click();
  await expectTurn(page, 0);
  await win(page);
  expect(await stars()).toBe(3);

  await page.goto(`${url}#/history`);
  await eventually(() => page.getByRole('listitem').allInnerTexts()).toEqual([
    expect.not.stringContaining('with hints'),
    expect.stringContaining('with hints'),
  ]);
  await expectAccessible(page);
  await page
    .getByRole('button', { name: /^Watch: First Pea/ })
    .last()
    .click();
  await eventually(async () => Number(await page.getByRole('slider').getAttribute('max'))).toBeGreaterThan(5);
});

test("the guest's win stays the guest's for whoever presses Back, until they bring it along", async () => {
  const { page, stars } = await openBoth(FIRST_LEVEL);
  await win(page);
  await link(page, 'Levels').click();
  await playAs(page, 'Bob');
  await dialog(page).toContain('The guest has 3 stars and 1 game here.');
  await button(page, 'Leave it').click();
  await page.goBack();
  await page.getByRole('heading', { name: 'This game belongs to Guest' }).waitFor();
  expect([await stars('--name', 'Bob'), await stars()]).toEqual([0, 3]);

  await button(page, 'Continue as Guest').click();
  await link(page, 'Levels').click();
  await playAs(page, 'Ada');
  await button(page, 'Bring it along').click();
  await page.getByRole('img', { name: '3 of 3 stars' }).waitFor();
  expect([await stars('--name', 'Ada'), await stars()]).toEqual([3, 0]);
});

test('a tab follows a rename and a removal made elsewhere, and every player can be chosen', async () => {
  const { page, pc, ask } = await openBoth(FIRST_LEVEL, async (pc) => {
    for (let number = 1; number <= 21; number++) await pc.rpz([...FIRST, '--name', `Z${number}`]);
  });
  await page.getByRole('button', { name: /Switch player/ }).click();
  await button(page, 'Z9').click();
  await playing(page, 'Z9');
  await pc.rpz(['player', 'rename', 'Z9', 'Ada']);
  await win(page);
  await link(page, 'Next level').click();
  await playing(page, 'Ada');
  expect(await ask('leaderboard', '--game', 'lawn')).toMatchObject([{ name: 'Ada' }]);

  await pc.rpz(['player', 'remove', 'Ada']);
  await button(page, 'Skip').click();
  await link(page, 'Home').click();
  await playing(page, 'Guest');
  expect(await ask('player')).toHaveLength(20);
});

test("another player's won save can be watched, and earns nothing", async () => {
  const { page, pc, stars } = await openBoth('#/saves', (pc) =>
    pc.rpz([...FIRST, '--name', 'Ada'], [...WIN, 'save ada.json']),
  );
  await playAs(page, 'Bob');
  await playing(page, 'Bob');
  await chooseFile(page, 'Open a file', join(pc.folder, 'ada.json'));
  await page.getByRole('dialog').getByRole('button', { name: 'Undo' }).click();
  await press(page, 'r');
  await dialog(page).toContain('earns nothing');
  await link(page, 'Watch it').click();
  await page.getByRole('slider').waitFor();
  expect(await stars('--name', 'Bob')).toBe(0);
});

test('a play-test counts for nothing and keeps its replay, while a game from My levels can be continued', async () => {
  const { page, url, ask } = await openBoth(`${SPRINT}?back=%23%2Fbuilder`, (pc) =>
    pc.rpz(['lawn', 'level', 'new', '--name', 'Picnic', '--waves', '3']),
  );
  await playAs(page, 'Ada');
  await playing(page, 'Ada');
  await plant(page, 'Peashooter', 0, 3);
  await button(page, 'Finish').click();
  await link(page, 'Watch it').click();
  await page.reload();
  await page.getByRole('slider').waitFor();
  expect(await ask('leaderboard', '--game', 'lawn')).toEqual([]);

  await page.goto(`${url}#/my-levels`);
  await link(page, 'Play').click();
  await button(page, 'Skip').click();
  await link(page, 'Home').click();
  await link(page, /Continue.*Picnic, turn 1/).click();
  await expectTurn(page, 1);
});

test('the daily puzzle, a level and a save each lead to the game that is in progress', async () => {
  const { page, url, ask } = await openBoth('#/start/daily', (pc) => pc.rpz(FIRST, ['skip', 'save early']));
  await button(page, 'Skip').click();
  await link(page, 'Home').click();
  await link(page, 'More').click();
  await link(page, 'Long daily game').click();
  await expectTurn(page, 1);

  await page.goto(`${url}#/saves`);
  await button(page, 'Load: early').click();
  await button(page, 'Skip').click();
  await expectTurn(page, 2);
  await page.goBack();
  await button(page, 'Continue: First Pea, from the save "early"').waitFor();
  await button(page, 'Load: early').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Continue' }).click();
  await expectTurn(page, 2);

  await page.goto(url + FIRST_LEVEL);
  await button(page, 'Continue').click();
  await expectTurn(page, 2);
  expect((await ask('lawn', 'saves')).unfinished).toHaveLength(2);
});

test('the win that a review promised outlasts a reload, and a longer save is not replaced unasked', async () => {
  const { page, ask } = await openBoth(SPRINT);
  const save = async () => {
    await button(page, 'Menu').click();
    await button(page, 'Save').click();
  };
  await button(page, 'Skip').waitFor();
  await press(page, ...Array(9).fill('s'));
  await expectTurn(page, 9);
  await save();
  await button(page, 'Save').click();
  await page.locator('.toast').waitFor();
  await button(page, 'Skip').click();
  await button(page, 'Where did it go wrong?').click();
  await page.getByRole('button', { name: /^Retry from/ }).click();
  await page.reload();
  // With no solver to ask, only the stored plan can answer.
  await page.route('**/worker-*', (route) => route.fulfill({ contentType: 'text/javascript', body: '' }));
  await button(page, 'Hint').click();
  await advice(page).toMatch(/ at column \d, lane 3/);

  await button(page, 'Undo').click();
  await save();
  await press(page, 'Enter');
  await eventually(async () => (await ask('lawn', 'saves')).saves.map(({ name }) => name)).toEqual([
    'Sprint 2',
    'Sprint',
  ]);
});

test('a new browser that is given a backup asks who is playing', async () => {
  const page = await openPage(`${(await hostSite()).url}#/data`);
  await button(page, 'Bring a backup back').waitFor();
  await dropFile(page, 'test/fixtures/v1/7e12125/backup.json');
  await dialog(page).toMatch(/“Guest”.*\[U\+200B\]/s);
  await button(page, 'Zoë').click();
  await playing(page, 'Zoë');
});
