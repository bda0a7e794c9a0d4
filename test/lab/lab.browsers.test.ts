// What is slow in the lab, in Chromium. paths.ts runs bots in the other browsers.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openPage, openServed } from '../support/browser.ts';
import { hostSite, releaseAnother } from '../support/site.ts';
import {
  button,
  CHROMEBOOK,
  editor,
  listener,
  markedLine,
  newBot,
  printed,
  refusalsOf,
  run,
  TYPING_OVER,
  write,
} from './lab-page.ts';

const SLOW = { timeout: 600_000 };

const heldFiles = (page) =>
  page.evaluate(async () => {
    const requests = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return requests.flat().map(({ url }) => new URL(url).pathname);
  });
const heldOfTheLab = async (page) =>
  (await heldFiles(page)).flatMap((path) => /\/lab\/([a-z]+)-/.exec(path)?.[1] ?? []).sort();

test('each part is fetched when it is first needed, and then works offline, even after an update', SLOW, async () => {
  const { url, site, stop } = await hostSite();
  const page = await openPage(url, { viewport: CHROMEBOOK, expectedErrors: TYPING_OVER });
  await page.locator('.home-offline').waitFor();
  expect(await heldOfTheLab(page)).toEqual([]);
  for (const path of (await heldFiles(page)).filter((file) => file.endsWith('.js'))) {
    expect(readFileSync(join(site, path.slice(new URL(url).pathname.length)), 'utf8')).not.toMatch(
      /pyodide|cm-content/i,
    );
  }

  await page.getByRole('link', { name: 'More' }).click();
  await page.getByRole('link', { name: 'Bot lab' }).click();
  await newBot(page, 'JavaScript');
  await expect.poll(() => heldOfTheLab(page)).toEqual(['workbench', 'worker']);
  await page.getByRole('link', { name: 'My bots' }).click();

  // Held back, so that the bar is there to be seen.
  await page.evaluate(() => {
    const { fetch } = window;
    window.gate = Promise.withResolvers();
    window.fetch = (...args) => window.gate.promise.then(() => fetch(...args));
  });
  await newBot(page, 'Python');
  await page.getByRole('progressbar', { name: /Fetching Python, \d+ MB/ }).waitFor();
  await page.evaluate(() => window.gate.resolve());
  await expect.poll(() => heldOfTheLab(page)).toEqual(['pyodide', 'workbench', 'worker']);

  releaseAnother(site);
  await page.reload();
  await button(page, 'Update').click();
  await page.locator('html[data-new]').waitFor();
  stop();
  await page.reload();
  expect(await heldOfTheLab(page)).toEqual(['pyodide', 'workbench', 'worker']);
  await run(page, [readFileSync('examples/ladder/python/07-table.py', 'utf8')], '7 of 10 rungs beaten');
});

test('without a connection or the editor, the lab says so and the rest goes on working', SLOW, async () => {
  const { url, stop } = await hostSite();
  const page = await openPage(url, { expectedErrors: /Failed to load resource|fetching the script/ });
  await page.locator('.home-offline').waitFor();
  stop();
  await page.getByRole('link', { name: 'More' }).click();
  await page.getByRole('link', { name: 'Bot lab' }).click();
  await button(page, 'Start writing').click();
  await page.getByText('It needs a connection the first time').waitFor();
  await page.goto(`${url}#/levels`);
  await page.getByRole('link', { name: /First Pea/ }).waitFor();
});

test(
  "JavaScript's errors are shown at their line, every match starts afresh, and an endless loop is ended",
  SLOW,
  async () => {
    const { page } = await openServed('#/lab', { viewport: CHROMEBOOK, expectedErrors: TYPING_OVER });
    await newBot(page, 'JavaScript');
    await run(page, ['export function play() {', "  return 'rock' +;", '}'], 'SyntaxError: Unexpected token');
    expect(await markedLine(page)).toBe("  return 'rock' +;");
    await run(page, ["import fs from 'node:fs';"], "Cannot find module 'node:fs'");
    await run(page, ['function plya() {}'], 'There is no function named play');
    await run(page, ["module.exports = async () => 'sasso';"], 'play returned "sasso". It must return "rock"');

    const counting = ['calls = (globalThis.calls ?? 0) + 1;', 'function play(mine, theirs) {', '  theirs.length = 0;'];
    await run(
      page,
      [
        ...counting,
        "  if (mine.pop() === 'rock' && !mine.length) console.log(calls);",
        "  return mine.length < 9 ? 'rock' : oops;",
        '}',
      ],
      'oops is not defined',
    );
    expect([await markedLine(page), await printed(page)]).toEqual([expect.stringContaining('oops'), '   2  1']);
    await run(page, [...counting, "  return calls === 1 ? 'paper' : null;", '}'], '1 of 10 rungs beaten');

    await write(page, "function play() { console.log('going in'); for (;;); }");
    await page.keyboard.press('Control+Enter');
    await expect.poll(() => page.workers().length).toBe(1);
    await page.getByRole('combobox', { name: 'Language' }).selectOption('Italiano');
    await page.getByText('C’è un ciclo che non finisce mai?').waitFor();
    expect(await printed(page)).toBe('   1  going in');
    await expect.poll(() => page.workers().length).toBe(0);
  },
);

test("Python's errors and endless loops are shown at their line, and it has no network", SLOW, async () => {
  const heard = await listener();
  const { page } = await openServed('#/lab', { viewport: CHROMEBOOK, expectedErrors: refusalsOf(heard) });
  await newBot(page, 'Python');
  await page.locator('.bench-readiness').waitFor({ state: 'detached' });
  const play = 'def play(mine, theirs):';

  await run(page, ['', play, 'return "rock"'], 'IndentationError');
  expect(await markedLine(page)).toBe('return "rock"');
  await run(
    page,
    ['import random', play, '    print("città", mine)', '    return random.choice(theirs)'],
    'IndexError',
  );
  expect([await markedLine(page), await printed(page)]).toEqual(['    return random.choice(theirs)', '   1  città []']);
  await run(page, [play, '    pass'], 'play returned "None"');
  await run(page, ['import sys', 'for line in sys.stdin:', '    print("rock")'], 'There is no function named play');
  await run(page, ['import random, statistics', 'random.choice = statistics.mode = 0', 'exit(2)'], 'SystemExit: 2');
  await run(page, ['import random, statistics', 'exit(random.choice([3]) * statistics.mode([1]))'], 'SystemExit: 3');
  await run(page, [play, '    return play(mine, theirs)'], 'RecursionError');
  await run(page, [play, '    while True: pass'], 'Is there a loop that never ends?');
  expect(await markedLine(page)).toBe('    while True: pass');

  const connect = [
    'import js',
    'request = js.XMLHttpRequest.new()',
    `request.open("GET", "http://${heard.address}/", False)`,
  ];
  await run(page, [...connect, 'request.send()'], 'NetworkError');
  expect(heard.connections).toBe(0);

  // A loop in C never looks for the alarm, so this Python is ended and another is started.
  await run(page, ['import itertools', 'sum(itertools.repeat(0))'], 'Is there a loop that never ends?');
  await run(
    page,
    ['calls = []', play, '    calls.append(1)', '    return "paper" if len(calls) == len(mine) + 1 else None'],
    '1 of 10 rungs beaten',
  );

  await page.getByRole('link', { name: 'My bots' }).click();
  await newBot(page, 'Python', 'The lawn');
  await editor(page).press('Control+Enter');
  await page.getByRole('heading', { name: /Won 0 of 10, survived \d\d/ }).waitFor();
});
