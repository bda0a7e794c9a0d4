import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { parseLevel } from '../../src/lawn/level/parse.ts';
import { parseCode } from '../../src/lawn/share.ts';
import { ZOMBIE_TYPES } from '../../src/lawn/zombies.ts';
import { openStore } from '../../src/node/store/store.ts';
import { expectAccessible, openPage, openServed, SCREEN_SIZES } from '../support/browser.ts';
import { realComputer } from '../support/cli.ts';

const COLD_FRONT = `<LevelInfo name="Cold Front" sun="300" plants="Snow Pea, wall-nut" mowers="">
  <Plant type="wallnut" x="5" y="2"/>
  <WaveInfo><Wave><Zombie type="football" lane="2" turn="3"/></Wave></WaveInfo>
</LevelInfo>`;

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });
const field = (page: Page, name: string) => page.getByRole('textbox', { name, exact: true });
const toast = (page: Page, text: string) => page.locator('.toast').getByText(text).waitFor();

async function openFile(page: Page, name: string, content: string | Buffer) {
  const chooser = page.waitForEvent('filechooser');
  await button(page, /^(Open|Apri) file$/).click();
  await (await chooser).setFiles({ name, mimeType: 'text/xml', buffer: Buffer.from(content) });
}

async function download(page: Page, folder: string) {
  const started = page.waitForEvent('download');
  await button(page, 'Download').click();
  const path = join(folder, (await started).suggestedFilename());
  await (await started).saveAs(path);
  return { path, xml: readFileSync(path, 'utf8') };
}

test('the simple view: build, mend a mistake, reload, play-test, and play the file in the terminal', async () => {
  const { page } = await openServed('#/more');
  const loaded = () =>
    page.evaluate(() => performance.getEntriesByType('resource').some(({ name }) => /builder/.test(name)));
  await page.getByRole('link', { name: 'Level builder' }).waitFor();
  expect(await loaded()).toBe(false);
  await page.getByRole('link', { name: 'Level builder' }).click();
  await field(page, 'Level name').fill('Picnic');
  expect(await loaded()).toBe(true);
  await field(page, 'Number of waves').fill('2');
  await button(page, 'Zombies in wave 1: less').click();
  await field(page, 'Zombies in wave 2').fill('2.5');
  await page.getByRole('alert').getByText('must be a whole number, not "2.5"').waitFor();
  await button(page, 'Play-test').click();
  await page.locator('input[aria-invalid="true"]:focus').waitFor();
  await expectAccessible(page);
  await field(page, 'Zombies in wave 2').fill('7');
  await page.reload();

  await button(page, 'Play-test').click();
  await page.getByText('4 zombies left').waitFor();
  await page.keyboard.press('s');
  await page.getByText('Turn 1', { exact: true }).waitFor();
  await page.getByRole('link', { name: 'Back to the builder' }).click();

  const { folder, json } = realComputer();
  const { path, xml } = await download(page, folder);
  expect(path).toBe(join(folder, 'Picnic.xml'));
  expect(xml.replace(/^<\?.*|\n */g, '')).toBe(
    '<LevelInfo name="Picnic"><WaveInfo><NumZombies>4</NumZombies><NumZombies>7</NumZombies></WaveInfo></LevelInfo>',
  );
  expect(json(['lawn', '--level', path])[0].state).toMatchObject({ sun: 100, remaining: 4 });
});

test('the full view, by touch: build, undo, play-test, and play the file in the terminal', async () => {
  const { page } = await openServed('#/builder', { viewport: SCREEN_SIZES.phone, hasTouch: true, isMobile: true });
  await page.getByRole('radio', { name: 'Full' }).tap();
  await field(page, 'Level name').fill('a/b: <i>Città</i> 🌻');
  await field(page, 'Tip, shown before the first move').fill('Mind lane 2.');
  await field(page, 'Starting sun').fill('250');
  await page.getByRole('radio', { name: 'Wall-nut' }).tap();
  await page.getByRole('radio', { name: 'Football Zombie' }).tap();
  const taps = [
    'Column 5, lane 2: empty',
    'Lane 0: mower',
    /^Snow Pea/,
    'Delete this wave',
    'Wave 1',
    'Delete this wave',
    'Clear',
  ];
  for (const name of taps) await button(page, name).tap();
  await page.getByRole('alert').getByText('This wave is empty').waitFor();
  for (const name of [
    'Turn 1, lane 2: empty',
    'Turn 1, lane 2: 1 × Football Zombie',
    'Turn 2, any lane: empty',
    'Turn 3, lane 0: empty',
  ]) {
    await button(page, name).tap();
  }

  await button(page, 'Play-test').tap();
  await page.getByText('Mind lane 2.').first().waitFor();
  await page.getByRole('link', { name: 'Back to the builder' }).tap();
  for (const name of ['Undo', 'Undo', 'Redo']) await button(page, name).tap();

  const { folder, json } = realComputer();
  const { path, xml } = await download(page, folder);
  expect(parseLevel(xml, 'Renamed (1).xml').value).toMatchObject({
    name: 'a/b: <i>Città</i> 🌻',
    plants: expect.not.arrayContaining(['snowpea']),
  });
  expect(json(['lawn', '--level', path], ['skip'])[1].state).toMatchObject({
    sun: 250,
    remaining: 3,
    mowers: [false, true, true, true, true],
    plants: [{ type: 'wallnut', x: 5, y: 2 }],
    zombies: Array(2).fill({ type: 'football', y: 2 }),
  });
});

test('the boards work by keyboard, past the turns that are shown', async () => {
  const { page } = await openServed('#/builder');
  await openFile(page, 'cold.xml', COLD_FRONT);
  const focusedAfter = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
    return page.locator(':focus').getAttribute('aria-label');
  };
  await page.getByRole('radio', { name: 'Sunflower' }).focus();
  expect(await focusedAfter('ArrowRight', 'Tab', 'ArrowDown', 'Enter')).toBe('Column 0, lane 1: Wall-nut');
  expect(await focusedAfter('ArrowLeft', 'ArrowLeft', 'Space')).toBe('Lane 1: mower');

  await page.getByRole('radio', { name: '×1' }).focus();
  const right = Array(12).fill('ArrowRight');
  expect(await focusedAfter('ArrowRight', 'Tab', 'ArrowUp', ...right, 'Enter')).toBe(
    'Turn 13, lane 0: 5 × Basic Zombie',
  );
  expect(await focusedAfter('Delete')).toBe('Turn 13, lane 0: empty');
  expect(await focusedAfter('Control+z')).toBe('Turn 13, lane 0: 5 × Basic Zombie');
  expect(await focusedAfter('Tab')).toBe('Earlier turns: 1 zombie');
});

test("a file is picked, or dropped even on My levels; a bad one gets the terminal's messages and leaves the draft alone", async () => {
  const { page } = await openServed('#/builder');
  const bad = COLD_FRONT.replace('football', 'futbol').replace('x="5"', 'x="9"');
  await openFile(page, 'bad.xml', bad);
  const { rpz, write } = realComputer();
  const inTerminal = rpz(['lawn', '--level', write('bad.xml', bad)]).stderr.trim();
  expect(inTerminal).toMatch(/^bad\.xml:2:.*\nbad\.xml:3:/);
  expect(await page.getByRole('dialog').getByRole('alert').textContent()).toBe(inTerminal);
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  expect(await field(page, 'Level name').inputValue()).toBe('My level');

  const utf16 = [...Buffer.from(`\uFEFF${COLD_FRONT}`, 'utf16le')];
  await page.getByRole('link', { name: 'My levels' }).click();
  await page.getByText('Nothing has been planted').waitFor();
  const dataTransfer = await page.evaluateHandle((bytes) => {
    const dragged = new DataTransfer();
    dragged.items.add(new File([new Uint8Array(bytes)], 'cold.xml'));
    return dragged;
  }, utf16);
  await page.dispatchEvent('h1', 'drop', { dataTransfer });
  await button(page, 'Turn 3, lane 2: 1 × Football Zombie').waitFor();
  await button(page, 'Undo').click();
  expect(await field(page, 'Level name').inputValue()).toBe('My level');
});

test('a level at the limits goes in, survives a reload, and comes out the same as a file and as a code', async () => {
  const zombie = (n: number) =>
    `<Zombie type="${ZOMBIE_TYPES[n % 5]}" lane="${n % 3}" turn="${((n * 7919) % 10_000) + 1}"/>`;
  const wave = (w: number) => `<Wave>${Array.from({ length: 50 }, (_, n) => zombie(w * 50 + n)).join('')}</Wave>`;
  const waves = Array.from({ length: 1000 }, (_, w) => wave(w)).join('');
  const xml = `<LevelInfo name="${'Long '.repeat(50)}night" par="9" author="Ada"><WaveInfo>${waves}</WaveInfo></LevelInfo>`;
  const { page } = await openServed('#/builder');
  await openFile(page, 'huge.xml', xml);
  await page.getByText('1,000 waves, 50,000 zombies').waitFor();
  await page.reload();
  const original = JSON.stringify(parseLevel(xml).value);
  expect(JSON.stringify(parseLevel((await download(page, realComputer().folder)).xml).value) === original).toBe(true);
  await page.locator('.file-bar').getByText('Share').click();
  const code = await page.locator('dialog input').first().inputValue();
  expect(JSON.stringify(parseCode(code).value.level) === original).toBe(true);
});

test('My levels: save, copy, edit and delete, and nothing is replaced unasked', async () => {
  const { page, home } = await openServed('#/builder');
  const store = openStore(home);
  await field(page, 'Level name').fill('Picnic');
  await page.keyboard.press('Control+s');
  await toast(page, '"Picnic" is in My levels');
  await page.getByRole('link', { name: 'My levels' }).click();
  await button(page, 'Copy "Picnic"').click();
  await page.getByRole('listitem').filter({ hasText: 'Picnic 2' }).getByRole('button', { name: 'Edit' }).click();
  await field(page, 'Zombies in wave 1').fill('77');
  await button(page, 'Save').click();
  await expect.poll(() => store.getLevel('Picnic 2'), { timeout: 30_000 }).toContain('>77<');
  await toast(page, '"Picnic 2" is in My levels');

  await store.putLevel('Picnic 2', COLD_FRONT);
  await store.putLevel('Broken', '<LevelInfo>');
  await button(page, 'Save').click();
  await button(page, 'Cancel').click();
  expect(await store.getLevel('Picnic 2')).toBe(COLD_FRONT);

  await page.getByRole('link', { name: 'My levels' }).click();
  await page.getByRole('alert').getByText('Broken.xml:1:').waitFor();
  await button(page, 'Copy "Picnic 2"').waitFor();
  await expectAccessible(page);
  await button(page, 'Delete "Picnic"').click();
  await button(page, 'Delete').click();
  await button(page, 'Delete "Picnic"').waitFor({ state: 'detached' });
  expect(await store.listLevels()).toEqual(['Broken', 'Picnic 2']);
});

test('unsaved work is there after New and a reload, by Undo and under Drafts', async () => {
  const { page } = await openServed('#/builder');
  await field(page, 'Level name').fill('Half done');
  await button(page, 'New').click();
  await page.reload();
  await button(page, 'Undo').click();
  expect(await field(page, 'Level name').inputValue()).toBe('Half done');

  await button(page, 'New').click();
  await button(page, 'Drafts (1)').click();
  await expectAccessible(page);
  await button(page, 'Edit the draft "Half done"').click();
  expect(await field(page, 'Level name').inputValue()).toBe('Half done');
});

test('a puzzle with the second set is built on the smallest phone, in Italian, with nothing too small to tap', async () => {
  const viewport = { width: 320, height: 568 };
  const { page } = await openServed('#/builder', { viewport, locale: 'it', hasTouch: true, isMobile: true });
  const tool = (name: string) => page.getByRole('radio', { name, exact: true }).first().tap();
  await tool('Completa');
  await tool('Aglio');
  await button(page, 'Colonna 4, corsia 2: vuota').tap();
  await tool('Zombie');
  await tool('Zombie rugbista');
  await button(page, 'Colonna 4, corsia 2: Aglio, cambio verso la corsia 1').tap();
  await field(page, 'Salute del n. 1, Zombie rugbista').fill('99');
  await field(page, 'Limite di mosse').fill('2');
  await button(page, /^Solo gli zombie sul prato/).tap();
  await page.getByRole('alert').getByText('La salute deve').waitFor();

  const misfits = await page.locator('.builder :is(button, a, input, select)').evaluateAll((controls) =>
    controls.flatMap((control) => {
      const { width, height, right } = (control.closest('label.button') ?? control).getBoundingClientRect();
      const fits = Math.min(width, height) > 43.5 && right <= innerWidth && control.scrollWidth <= width + 8;
      return fits ? [] : control.outerHTML.slice(0, 150);
    }),
  );
  expect(misfits).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(viewport.width);

  await field(page, 'Salute del n. 1, Zombie rugbista').fill('8');
  await button(page, 'Condividi').tap();
  expect(parseCode(await field(page, 'Codice').inputValue()).value.level).toMatchObject({
    moves: 2,
    planted: [{ type: 'garlic', x: 4, y: 2 }],
    standing: [{ type: 'football', x: 4, y: 2, health: 8 }],
    waves: [{ zombies: [] }],
  });
});

test('two tabs each get their own draft back', async () => {
  const { page, url } = await openServed('#/builder');
  await field(page, 'Level name').fill('First');
  await page.reload();
  const other = await page.context().newPage();
  await other.goto(`${url}#/builder`);
  expect(await field(other, 'Level name').inputValue()).toBe('First');
  await field(other, 'Level name').fill('Second');
  await other.reload();
  await page.reload();
  expect(await Promise.all([page, other].map((tab) => field(tab, 'Level name').inputValue()))).toEqual([
    'First',
    'Second',
  ]);
});

test('a link with words after it opens in a fresh profile, to keep and edit, and its code in the terminal', async () => {
  const { page } = await openServed('#/builder');
  await openFile(page, 'cold.xml', COLD_FRONT);
  await field(page, 'Seed for random lanes').fill('picnic');
  await button(page, 'Share').click();
  await page.getByText('This link works only on this computer').waitFor();
  await expectAccessible(page);
  const code = await field(page, 'Code').inputValue();
  expect(parseCode(code).value.seed).toBe('picnic');
  expect(realComputer().json(['lawn', '--level', code])[0].state).toMatchObject({ sun: 300, remaining: 1 });

  const friend = await openPage(`${await field(page, 'Link').inputValue()}). Have fun!`, {
    viewport: SCREEN_SIZES.phone,
  });
  await friend.getByRole('heading', { name: 'Cold Front' }).waitFor();
  await friend.getByLabel(/^Column 5, lane 2: Wall-nut/).waitFor();
  await friend.keyboard.press('m');
  await button(friend, 'Keep this level').click();
  await toast(friend, '"Cold Front" is in My levels');
  await button(friend, 'Edit this level').click();
  await button(friend, 'Turn 3, lane 2: 1 × Football Zombie').waitFor();
});

test('the check gives a par and a solution to watch, or a warning, for as long as it holds', async () => {
  const { page } = await openServed('#/builder');
  const verdict = page.locator('.verdict');
  await openFile(page, 'cold.xml', COLD_FRONT);
  await button(page, 'Lane 2: no mower').waitFor();
  await button(page, 'Check').click();
  const [, par] = /in (\d+) turns/.exec(await verdict.getByText('This level can be won').textContent());
  await button(page, `Use ${par} as par`).click();
  expect(await field(page, 'Par (turns to beat)').inputValue()).toBe(par);
  await button(page, 'Watch the solution').click();
  await page.getByRole('link', { name: 'Back to the builder' }).click();
  await verdict.waitFor();

  await button(page, 'Lane 2: no mower').click();
  await verdict.waitFor({ state: 'detached' });
  await button(page, 'Check').click();
  await verdict.getByText('won by doing nothing').waitFor();
  for (const name of ['Undo', /^Snow Pea/, /^Wall-nut/, 'Check']) await button(page, name).click();
  await verdict.getByText('cannot be won').waitFor();
  await button(page, 'Share').click();
  await page.getByRole('dialog').getByText('The level in this code cannot be won').waitFor();
});

test('a tactic is checked for soundness, and the verdict names the piece that is idle', async () => {
  const { page } = await openServed('#/builder');
  const zombies =
    '<Zombie type="bucket" x="4" y="3"/><Zombie type="football" x="6" y="3"/><Zombie type="football" x="5" y="3"/>';
  await openFile(
    page,
    'mines.xml',
    `<LevelInfo sun="175" plants="hypnoshroom peashooter potatomine"><Plant type="wallnut" x="0" y="0"/>${zombies}</LevelInfo>`,
  );
  await button(page, 'Make it a tactic').click();
  await button(page, 'Check').click();
  await page.getByRole('listitem').getByText('The Wall-nut at (0, 0) is idle').waitFor();
  await expectAccessible(page);
});

test.each([
  ['desktop', 'en', 'light'],
  ['phone', 'it', 'dark'],
  ['sideways', 'it', 'light'],
])('both views fit a %s screen and pass axe, in %s and the %s theme', async (size, locale, colorScheme) => {
  const { page } = await openServed('#/builder', { viewport: SCREEN_SIZES[size], locale, colorScheme });
  const inspect = async () => {
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(SCREEN_SIZES[size].width);
    await expectAccessible(page);
  };
  await page.locator('.wave-row').first().waitFor();
  await inspect();
  await openFile(page, 'cold.xml', COLD_FRONT.replace('mowers=""', ''));
  await page.locator('.squares-street').waitFor();
  await button(page, /^(Check|Verifica)$/).click();
  await page.locator('.verdict-won-by-waiting').waitFor();
  await inspect();
});
