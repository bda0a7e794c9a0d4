import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import type { Driver } from './drivers/driver.ts';
import { eventually } from './eventually.ts';
import { inspect } from './pixels.ts';

/** A role, or `text` for any element with that text. */
type Role = string;
/** The whole accessible name, or a pattern in it. */
type Name = string | RegExp;

export const WINDOWS = { wide: { width: 1280, height: 800 }, narrow: { width: 450, height: 800 } };

const PROBE = ['node_modules/@testing-library/dom/dist/@testing-library/dom.umd.min.js', 'test/browsers/probe.js']
  .map((file) => readFileSync(file, 'utf8'))
  .join('\n');

const query = (role: Role, name?: Name) =>
  name instanceof RegExp ? { role, pattern: [name.source, name.flags] } : { role, name };

/** Someone at the site in a browser. Each step waits until the page allows it. Screenshots go to `album`. */
export function visit(driver: Driver, site: string, album: string) {
  const call = (work, ...args) => driver.evaluate(`${work}(...${JSON.stringify(args)})`);
  const patiently = (method, ...args) => eventually(() => call(`probe.${method}`, ...args));
  const addProbe = () => driver.evaluate(`(() => { ${PROBE}\n })()`);
  const expectNoErrors = async () => expect(await driver.evaluate('window.probe?.faults() ?? []')).toEqual([]);

  async function load(loading) {
    await expectNoErrors();
    await loading();
    await addProbe();
  }

  const visitor = {
    expectNoErrors,
    /** Comes to an address, such as `#/builder` or a whole link, in a new document. */
    open: (address = '') =>
      load(async () => {
        await driver.load('about:blank');
        await driver.load(new URL(address, site).href);
      }),
    reload: () => load(driver.reload),
    resize: driver.resize,
    /** Runs a function in the page. It can use nothing from around it but its arguments. */
    run: (work, ...args) => call(`(${work})`, ...args),

    click: async (role: Role, name?: Name) => driver.click(...(await patiently('aim', query(role, name)))),
    press: driver.type,
    async fill(name: Name, text: string) {
      await visitor.click('textbox', name);
      await call('probe.select', query('textbox', name));
      await driver.type(text);
    },
    offerFile: (path: string) => call('probe.offerFile', 'chosen.json', readFileSync(path, 'utf8')),

    /** Waits for it, and gives its text or value. */
    see: (role: Role, name?: Name) => patiently('read', query(role, name)),
    /** How many there are now. */
    count: (role: Role, name?: Name) => call('probe.count', query(role, name)),
    sizes: (selector: string) => call('probe.sizes', selector),

    /** What is wrong in the pixels of the screen as it is. */
    async faultsOf(screen: string) {
      const { screenshot, faults } = await inspect(driver);
      mkdirSync(album, { recursive: true });
      writeFileSync(join(album, `${screen}.png`), screenshot);
      return faults;
    },
    /** Fails unless every text and picture in sight is painted, and the screen fits the window's width. */
    look: async (screen: string) => expect.soft(await visitor.faultsOf(screen), screen).toEqual([]),
  };
  return visitor;
}

export type Visitor = ReturnType<typeof visit>;
