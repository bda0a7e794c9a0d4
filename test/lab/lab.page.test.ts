// The lab in JavaScript. Python and endless loops take seconds, so their tests are in lab.browsers.test.ts.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { expectAccessible, openServed } from '../support/browser.ts';
import { realComputer } from '../support/cli.ts';
import { button, CHROMEBOOK, editor, listener, newBot, refusalsOf, run, TYPING_OVER, write } from './lab-page.ts';

const openLab = (options = {}) =>
  openServed('#/lab', { viewport: CHROMEBOOK, expectedErrors: TYPING_OVER, ...options });

test('by keys alone a bot climbs, is stepped through and played, and is kept as the file that is downloaded', async () => {
  const { page, home } = await openLab();
  const tabTo = async (target) => {
    await target.waitFor();
    for (let presses = 0; !(await target.evaluate((element) => element.matches(':focus'))); presses++) {
      expect(presses).toBeLessThan(40);
      await page.keyboard.press('Tab');
    }
  };
  await tabTo(page.getByRole('radio', { name: 'Python' }));
  for (const key of ['ArrowRight', 'Tab', 'a', 'd', 'a', 'Enter']) await page.keyboard.press(key);
  await tabTo(editor(page));
  const source = "export function play(mine) {\n  console.log('at', mine.length);\n  return ' Paper';\n}\n";
  await run(page, [source], '1 of 10 rungs beaten');
  expect(await button(page, '1 Statue +1000 , beaten').count()).toBe(1);
  await expectAccessible(page);

  await page.keyboard.press('Escape');
  await tabTo(page.getByRole('radio', { name: 'Ladder' }));
  await page.keyboard.press('ArrowRight');
  await tabTo(button(page, 'Next loss'));
  await page.keyboard.press('Enter');
  await page.getByText('Throw 2 of 1,000. Running score 0').waitFor();
  await page.getByText('It printed: at 1').waitFor();

  await page.getByRole('radio', { name: 'Step through' }).press('ArrowRight');
  await tabTo(button(page, 'Scissors'));
  await page.keyboard.press('Enter');
  await page.getByText('You 1, your bot 0, 0 draws').waitFor();

  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Download').press('Enter')]);
  expect([download.suggestedFilename(), readFileSync(await download.path(), 'utf8')]).toEqual(['ada.js', source]);
  expect(readFileSync(join(home, 'bots', 'rps', 'ada.js'), 'utf8')).toBe(source);
  const marked = realComputer().rpz([
    'rps',
    'arena',
    join(home, 'bots', 'rps'),
    '--ladder',
    '--matches',
    '2',
    '--seed',
    '1',
    '--json',
  ]);
  expect(JSON.parse(marked.stdout).bots).toMatchObject([
    { name: 'ada', forfeits: 0, beaten: expect.arrayContaining(['statue']) },
  ]);
});

test("a bot reaches neither the network nor the page's data", async () => {
  const heard = await listener();
  const { page, url, home } = await openLab({ expectedErrors: refusalsOf(heard) });
  await newBot(page, 'JavaScript');
  const there = `http://${heard.address}/`;
  const attempts = {
    fetch: `fetch('${there}', { mode: 'no-cors' })`,
    request: `{ const request = new XMLHttpRequest(); request.open('GET', '${there}', false); request.send(); }`,
    socket: `opened(new WebSocket('ws://${heard.address}/'))`,
    events: `opened(new EventSource('${there}'))`,
    script: `importScripts('${there}')`,
    module: `import('${there}')`,
    font: `new FontFace('f', 'url(${there})').load()`,
    host: `fetch('${url}icon.svg', { mode: 'no-cors' })`,
    database: "indexedDB.open('rock-paper-zombies')",
    caches: 'caches.keys()',
    files: 'navigator.storage.getDirectory()',
  };
  await run(
    page,
    [
      'const opened = (link) => new Promise((onopen, onerror) => Object.assign(link, { onopen, onerror }));',
      'const reached = [];',
      ...Object.entries(attempts).map(
        ([name, code]) => `try { await (() => ${code})(); reached.push('${name}'); } catch {}`,
      ),
      "throw 'Reached [' + reached + '] from the origin ' + origin;",
    ],
    'Reached [] from the origin null',
  );
  expect(heard.connections).toBe(0);
  // The listener does hear a browser that is allowed to call it.
  const free = await (await page.context().browser().newContext()).newPage();
  await free.goto(there).catch(() => {});
  await free.context().close();
  expect(heard.connections).toBeGreaterThan(0);

  writeFileSync(join(home, 'bots', 'rps', 'my bot.js'), '// From another editor');
  await page.evaluate(() => dispatchEvent(new Event('focus')));
  await editor(page).getByText('// From another editor').waitFor();
});

test('a lawn bot plays a level, is watched, is told of a refused move, and is renamed', async () => {
  const { page } = await openLab();
  await newBot(page, 'JavaScript', 'The lawn');
  await page.getByRole('combobox', { name: 'Levels' }).selectOption({ label: 'First Pea' });
  await button(page, 'Defend the lawn').click();
  await page.getByRole('link', { name: 'Watch First Pea' }).click();
  await button(page, 'To the end').click();
  await page
    .getByText(/You won/)
    .first()
    .waitFor();
  await page.goBack();
  await page.getByRole('heading', { name: 'Won 1 of 1' }).waitFor();

  await run(
    page,
    [
      'function play(state, level) {',
      '  level.plants.peashooter.cost = 0;',
      "  return 'place peashooter ' + state.turn + ' 0';",
      '}',
    ],
    /which was refused.*costs 100/,
  );

  await button(page, 'Rename').click();
  await page.getByLabel('Name', { exact: true }).fill('<b>/ ?#%');
  await page.keyboard.press('Enter');
  await page.getByRole('heading', { name: '<b>/ ?#%.js' }).waitFor();
  await write(page, '// Typed at the last moment');
  await page.reload();
  await editor(page).getByText('// Typed at the last moment').waitFor();
});
