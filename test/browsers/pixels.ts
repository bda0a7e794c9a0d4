// A browser can lay an element out, and let it be clicked, without painting it. So a text or picture counts as painted
// only if hiding it changes the pixels in its box.
import { isDeepStrictEqual } from 'node:util';
import { PNG } from 'pngjs';
import { expect } from 'vitest';
import type { Driver } from './drivers/driver.ts';
import { eventually } from './eventually.ts';

const HIDE = {
  nothing: '',
  texts:
    '* { -webkit-text-fill-color: transparent !important; -webkit-text-stroke-width: 0 !important; text-shadow: none !important }',
  pictures: 'svg, svg *, img, canvas { visibility: hidden !important }',
};
/** Of the sum of a pixel's three channels. */
const LEAST_CHANGE = 24;

let shots = 0;

/** Screenshots lag behind the page, so a dot in the corner, of a new colour each time, tells when one has caught up. */
async function shoot(driver: Driver, css: string) {
  const colour = [255, 0, (shots++ % 16) * 16];
  const dot = `html::after { content: ''; position: fixed; z-index: 9999; inset: 0 auto auto 0; width: 2px; height: 2px; background: rgb(${colour}) }
    ::backdrop { top: 2px !important }`;
  await driver.evaluate(`probe.style(${JSON.stringify(dot + css)})`);
  return eventually(async () => {
    const file = await driver.screenshot();
    const image = PNG.sync.read(file);
    expect([...image.data.subarray(0, 3)], 'The corner dot, which is painted last').toEqual(colour);
    return { ...image, file };
  });
}

function differ(one, other, { left, top, right, bottom }) {
  for (let y = Math.max(0, Math.ceil(top)); y < Math.min(one.height, bottom); y++) {
    for (let x = Math.max(0, Math.ceil(left)); x < Math.min(one.width, right); x++) {
      const at = 4 * (y * one.width + x);
      const change = (channel) => Math.abs(one.data[at + channel] - other.data[at + channel]);
      if (change(0) + change(1) + change(2) >= LEAST_CHANGE) return true;
    }
  }
  return false;
}

async function compareShots(driver: Driver, survey) {
  const whole = await shoot(driver, HIDE.nothing);
  const faults = [];
  for (const kind of ['texts', 'pictures']) {
    const without = await shoot(driver, HIDE[kind]);
    faults.push(...survey[kind].filter((box) => !differ(whole, without, box)).map(({ name }) => `Unpainted: ${name}`));
  }
  if (survey.texts.length === 0) faults.push('No text is in sight');
  if (survey.overflow > 0) faults.push(`${survey.overflow} px wider than the window`);
  return { screenshot: whole.file, faults };
}

/** A screenshot and what is wrong in it, taken while the layout stood still: no toast came or went meanwhile. */
export async function inspect(driver: Driver) {
  let survey = await driver.evaluate('probe.survey()');
  for (;;) {
    const [before, found] = [survey, await compareShots(driver, survey)];
    survey = await driver.evaluate('probe.survey()');
    if (isDeepStrictEqual(survey, before)) return found;
  }
}
