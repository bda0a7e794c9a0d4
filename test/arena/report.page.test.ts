import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { expectAccessible, openPage } from '../support/browser.ts';
import { realComputer } from '../support/cli.ts';

const PROJECTOR = { width: 1280, height: 720 };

test('the report of 30 bots opens from disk, and its ranking and cross table each fit a projector', async () => {
  const { rpz, folder } = realComputer();
  const bots = Array.from({ length: 30 }, (_, index) => (index % 2 ? 'rookie' : 'random'));
  const flags = ['--matches', '2', '--throws', '20', '--seed', '1', '--report', 'class.html', '--json'];
  const { stdout, stderr } = rpz(['rps', 'arena', ...bots, ...flags]);
  expect([JSON.parse(stdout).bots.length, stderr]).toEqual([30, 'The report is in class.html.\n']);

  const page = await openPage(pathToFileURL(join(folder, 'class.html')).href, { viewport: PROJECTOR });
  for (const section of await page.locator('#ranking, #cross-table').all()) {
    const sizes = await section.evaluate(({ offsetHeight, lastElementChild: { scrollWidth, clientWidth } }) => ({
      offsetHeight,
      hidden: scrollWidth - clientWidth,
    }));
    expect([sizes.offsetHeight <= PROJECTOR.height, sizes.hidden]).toEqual([true, 0]);
  }
  await page.locator('td a[title^="rookie against random:"]').click();
  await page.getByRole('heading', { name: 'random against rookie', exact: true }).waitFor();
  await page.getByRole('link', { name: 'Close' }).click();
  expect(await page.locator('figure:visible').count()).toBe(0);
});

test("the lawn's report has each game's code, and a bad name for a report costs no run and no bot", async () => {
  const { rpz, folder, write } = realComputer();
  write('idle.js', "export const play = () => 'skip';");
  const run = (report) => rpz(['lawn', 'arena', '--report', report, 'idle.js', '--level', 'first-pea', '--json']);
  expect([run('idle.js').status, run('missing/lawn.html').status]).toEqual([2, 1]);
  expect(readFileSync(join(folder, 'idle.js'), 'utf8')).toContain('skip');

  const [{ code }] = JSON.parse(run('lawn.html').stdout).games;
  const page = await openPage(pathToFileURL(join(folder, 'lawn.html')).href);
  await page.getByText('Replays').click();
  await page.getByText(code).waitFor();
  await expectAccessible(page);
});
