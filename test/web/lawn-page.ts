// The lawn screen as a player finds their way round it: by roles and names.
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { parseLevel } from '../../src/lawn/level/parse.ts';
import { PLANT_TYPES } from '../../src/lawn/plants.ts';
import { makeCode } from '../../src/lawn/share.ts';

/** Like `expect`, for whatever the page will show in a moment. */
export const eventually = (read) => expect.poll(read, { timeout: 30_000, interval: 25 });

export const button = (page: Page, name) => page.getByRole('button', { name, exact: true });
export const link = (page: Page, name) => page.getByRole('link', { name });
export const packet = (page: Page, name) => page.getByRole('button', { name: new RegExp(`^${name}[,:]`) });
export const tile = (page: Page, x, y) => page.getByRole('gridcell', { name: `Column ${x}, lane ${y}:` });

export const expectTurn = (page: Page, turn) =>
  eventually(() => page.locator('.hud-turn').innerText()).toBe(`Turn ${turn}`);
export const onTile = (page: Page, x, y) => eventually(() => tile(page, x, y).getAttribute('aria-label'));
export const advice = (page: Page) => eventually(() => page.getByRole('region', { name: 'Advice' }).textContent());
export const forecast = (page: Page) => eventually(() => page.getByRole('region', { name: 'Next turn' }).innerText());
export const announced = (page: Page) => eventually(() => page.locator('#announcer').textContent());
export const dialog = (page: Page) => eventually(() => page.getByRole('dialog').innerText());

export async function plant(page: Page, name, x, y) {
  if ((await packet(page, name).getAttribute('aria-pressed')) !== 'true') await packet(page, name).click();
  await tile(page, x, y).click();
}

export async function press(page: Page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

export async function playAs(page: Page, name) {
  await page.getByRole('button', { name: /Switch player/ }).click();
  await page.getByLabel('Your name').fill(name);
  await button(page, "That's me").click();
}

export async function chooseFile(page: Page, opener, file) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, opener).click()]);
  await chooser.setFiles(file);
}

export async function dropFile(page: Page, path) {
  const dataTransfer = await page.evaluateHandle(
    ([text, name]) => {
      const dragged = new DataTransfer();
      dragged.items.add(new File([text], name));
      return dragged;
    },
    [readFileSync(path, 'utf8'), basename(path)],
  );
  await page.dispatchEvent('main h1', 'drop', { dataTransfer });
}

function addressOf(xml) {
  const level = parseLevel(xml);
  if (!level.ok) throw new Error(JSON.stringify(level.error));
  return `#/s/${makeCode({ level: level.value, seed: 'test' })}`;
}

/** The address of a level with one wave. */
export function levelAt(attributes, zombies, plants = '') {
  return addressOf(`<LevelInfo ${attributes}>${plants}<WaveInfo><Wave>${zombies}</Wave></WaveInfo></LevelInfo>`);
}

/** One Football Zombie and no mower: lost on turn 10, unless a Peashooter is planted in time. */
export const SPRINT = levelAt('name="Sprint" sun="200" mowers=""', '<Zombie type="football" lane="3"/>');
export const FIRST_LEVEL = '#/start/built-in/first-pea';

/** For `before`: a browser whose player has had the first game's lessons. */
export const taught = () => location.host && localStorage.setItem('rpz.taught', 'true');

/** The address of a level that is written as `TYPE X Y` for each plant and standing zombie, with all twelve on offer. */
export function positionAt(attributes, plants, zombies) {
  const elements = (name, pieces) =>
    [...pieces.matchAll(/(\w+) (\d) (\d)/g)].map(([, type, x, y]) => `<${name} type="${type}" x="${x}" y="${y}"/>`);
  const pieces = [...elements('Plant', plants), ...elements('Zombie', zombies)].join('');
  return addressOf(`<LevelInfo plants="${PLANT_TYPES.join(' ')}" ${attributes}>${pieces}</LevelInfo>`);
}
