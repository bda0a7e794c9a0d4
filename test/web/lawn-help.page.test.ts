import { expect, test } from 'vitest';
import { expectAccessible, openPage, openServed } from '../support/browser.ts';
import {
  advice,
  button,
  dialog,
  eventually,
  expectTurn,
  FIRST_LEVEL,
  levelAt,
  link,
  onTile,
  plant,
  press,
  taught,
} from './lawn-page.ts';

async function followHintsToTheEnd(page) {
  const isOver = async () => (await button(page, 'Hint').getAttribute('aria-disabled')) === 'true';
  while (!(await isOver())) {
    await button(page, 'Hint').click();
    await button(page, 'Do it').click();
  }
}

async function loseFirstLevel() {
  const { page } = await openServed(FIRST_LEVEL, { before: taught });
  await plant(page, 'Peashooter', 0, 0);
  await press(page, ...Array(8).fill('w'));
  await dialog(page).toContain('You lost');
  return page;
}

test('a hint gives a move and its reason, and following hints wins one star', async () => {
  const { page } = await openServed(FIRST_LEVEL, { before: taught });
  await button(page, 'Hint').click();
  await advice(page).toMatch(/^Peashooter at column \d, lane 2\. It shoots the Basic Zombie/);
  expect(await page.locator('.suggested').getAttribute('aria-label')).toContain('lane 2');
  await followHintsToTheEnd(page);
  await dialog(page).toContain('With hints');
  await page.getByRole('img', { name: '1 of 3 stars' }).waitFor();
});

test('where no win is found a hint says so, and offers the review', async () => {
  const { page } = await openServed(levelAt('sun="0" mowers=""', '<Zombie type="football" lane="0"/>'), {
    before: taught,
  });
  await button(page, 'Hint').click();
  await advice(page).toBe('No win was found from here.');
  await button(page, 'Where did it go wrong?').click();
  await advice(page).toBe('No win was found from any turn of this game.');
});

test('a search can be cancelled, and the game can be played while it runs', async () => {
  const { page } = await openServed(FIRST_LEVEL, { before: taught });
  await page.route(/\/worker-.*\.js/, (route) =>
    route.fulfill({ contentType: 'text/javascript', body: '// Never answers.' }),
  );
  await button(page, 'Hint').click();
  await page.getByRole('progressbar', { name: 'Looking for a win…' }).waitFor();
  await eventually(() => page.workers().length).toBe(1);
  await button(page, 'Cancel').click();
  await eventually(() => page.workers().length).toBe(0);
  await button(page, 'Hint').click();
  await button(page, 'Skip').click();
  await expectTurn(page, 1);
  await advice(page).toBe('');
});

test('after a loss the review finds a turn to retry from, and the game is won from there', async () => {
  const page = await loseFirstLevel();
  await button(page, 'Where did it go wrong?').click();
  await advice(page).toContain('You could still have won from');
  await page.getByRole('button', { name: /^Retry from/ }).click();
  await followHintsToTheEnd(page);
  await dialog(page).toContain('You won');
});

test('a finished game is watched turn by turn, here and by a friend with its link', async () => {
  const page = await loseFirstLevel();
  await button(page, 'Share game').click();
  const friend = await openPage(await page.getByRole('textbox', { name: 'Link' }).inputValue());
  await press(page, 'Escape');
  await link(page, 'Watch it').click();

  await dialog(friend).toContain('Played by a guest, without hints.');
  await press(friend, 'Escape');
  expect(await friend.getByRole('region', { name: 'Next turn' }).innerText()).not.toContain('Peashooter');

  for (const watcher of [page, friend]) {
    await expectTurn(watcher, 0);
    await button(watcher, 'Next turn').click();
    await onTile(watcher, 0, 0).toContain('Peashooter');
    await button(watcher, 'To the end').click();
    await expectTurn(watcher, 19);
    await button(watcher, 'Previous turn').click();
    await button(watcher, 'Play').click();
    await watcher.getByText('You lost').waitFor();
  }
  await button(friend, 'Your turn').click();
  await plant(friend, 'Peashooter', 0, 2);
  await expectTurn(friend, 1);
});

test("a challenge's link tells a friend the score, and their result says whether they beat it", async () => {
  const win = async (page, skips) => {
    for (let turn = 1; turn <= skips; turn++) {
      await button(page, 'Skip').click();
      await expectTurn(page, turn);
    }
    await plant(page, 'Peashooter', 0, 2);
    await button(page, 'Finish').click();
  };
  const { page } = await openServed(FIRST_LEVEL, { before: taught });
  await win(page, 3);
  await dialog(page).toMatch(/Best known: 11 turns\. Yours: 1[2-9] turns/);
  await button(page, 'Challenge a friend').click();

  const friend = await openPage(await page.getByRole('textbox', { name: 'Link' }).inputValue(), { before: taught });
  await advice(friend).toContain('Can you beat that?');
  await win(friend, 0);
  await dialog(friend).toContain("You beat your friend's");
  await expectAccessible(friend);
});
