import { expect, test } from 'vitest';
import { dailyTactic } from '../../src/lawn/tactics/daily.ts';
import { expectAccessible, openPage, SCREEN_SIZES, startServer } from '../support/browser.ts';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const link = (page, name) => page.getByRole('link', { name, exact: true });

async function aim(page, { level, move }) {
  await page.keyboard.press(move.kind === 'remove' ? 'd' : String(level.plants.indexOf(move.plant) + 1));
  await page.locator(`[data-tile="${move.x} ${move.y}"]`).focus();
}

test("today's puzzle is the local day's, comes without the bank, hides its last turn, and ends in a result to paste", async () => {
  const { url } = await startServer();
  const options = { timezoneId: 'Pacific/Auckland', permissions: ['clipboard-read', 'clipboard-write'] };
  const page = await openPage(`${url}#/nowhere`, options);
  await page.clock.setFixedTime('2026-12-01T20:00Z');
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  await page.goto(url);
  await page.getByText('Solve it').waitFor();
  expect(fetched.join()).not.toMatch(/\/(bank|daily)-/);
  await page.getByText('Solve it').click();
  await page.getByRole('heading', { name: 'Puzzle of 2026-12-02' }).waitFor();
  expect([/\/daily-/.test(fetched.join()), /\/bank-/.test(fetched.join())]).toEqual([true, false]);

  const { line, position } = dailyTactic('2026-12-02');
  for (const _move of line) await page.keyboard.press('s');
  await page.getByText(/got through in turn/).waitFor();
  await button(page, 'Try again').click();
  for (const move of line) {
    if (move.kind !== 'skip') await aim(page, { level: position, move });
    if (move === line.at(-1)) await page.getByText('The last move has no preview').waitFor();
    expect(await page.locator('.alarm').count()).toBe(0);
    await page.keyboard.press(move.kind === 'skip' ? 's' : 'Enter');
  }
  await button(page, 'Copy the result').click();
  await expectAccessible(page);
  const result = await page.evaluate(() => navigator.clipboard.readText());
  expect(result.split('\n')).toEqual([
    'Rock Paper Zombies 2026-12-02',
    expect.stringContaining('⬜'),
    '🟩'.repeat(line.length),
    `${url}#/today/2026-12-02`,
  ]);
  await page.goto(url);
  await page.getByText('1 day in a row').waitFor();
});

test('on a phone, a newcomer is shown where a new piece stands, and a tactic given up waits for a second try', async () => {
  const { url } = await startServer();
  const page = await openPage(`${url}#/tactic`, { viewport: SCREEN_SIZES.phone, hasTouch: true });
  await button(page, 'Got it').tap();
  const [, name] = /New to you: (.*?),/.exec(await page.getByText(/^New to you/).innerText());
  expect(await page.locator('.tile.suggested').getAttribute('aria-label')).toContain(name);
  const first = page.url();

  await button(page, 'Solution').tap();
  await button(page, 'Show it').tap();
  await page.getByRole('dialog').getByRole('link', { name: 'Your progress' }).tap();
  await page.getByRole('img', { name: /Your rating over 1 tactic/ }).waitFor();
  await expectAccessible(page);
  await link(page, 'Second try (1)').tap();
  await page.getByText('unrated').waitFor();
  expect(page.url()).toBe(`${first}?missed=`);

  await page.goto(`${url}#/tactic?theme=nope`);
  await page.getByText('There is no theme named "nope".').waitFor();
});
