import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import type { Driver } from './drivers/driver.ts';
import { HOSTS } from './hosts.ts';
import { CLUB_PATHS, EXPORTED_PATHS, PATHS, SERVED_PATHS } from './paths.ts';
import { visit, WINDOWS } from './visitor.ts';

/** Only there to end a hang. */
const PATH_MS = 600_000;

/** Every path on its hosts, in one run of a browser. */
export function playPathsIn(browser: string, launch: () => Promise<Driver>) {
  let driver: Driver;
  beforeAll(async () => {
    driver = await launch();
  });
  afterAll(() => driver?.close());

  async function arriveAt(host) {
    const site = await HOSTS[host]();
    await driver.resize(WINDOWS.wide);
    // Before the host stops, or the page would find it gone.
    onTestFinished(() => driver.load('about:blank'));
    return visit(driver, site, `.cache/screens/${browser}/${host}`);
  }

  describe.each([
    ['served', { ...PATHS, ...SERVED_PATHS }],
    ['exported', { ...PATHS, ...EXPORTED_PATHS }],
    ['club', CLUB_PATHS],
  ])('%s', (host, paths) => {
    test.each(Object.entries(paths))('%s', { timeout: PATH_MS }, async (_, path) => {
      const visitor = await arriveAt(host);
      await path(visitor);
      await visitor.expectNoErrors();
    });
  });

  test('the check of pixels finds what is laid out and takes clicks, but is not painted', async () => {
    const visitor = await arriveAt('served');
    await visitor.open();
    await visitor.see('link', 'More');
    await visitor.run(() => {
      document.querySelector('a[href="#/more"]').style.filter = 'opacity(0)';
    });
    expect(await visitor.faultsOf('unpainted')).toEqual([
      'Unpainted: "More"',
      expect.stringContaining('Unpainted: a picture'),
    ]);
  });
}
