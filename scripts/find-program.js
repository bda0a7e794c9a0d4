import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The path of the first of these programs that is on the PATH. */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const suffix = process.platform === 'win32' ? '.exe' : '';
  return names.flatMap((name) => folders.map((folder) => join(folder, name + suffix))).find(existsSync);
}

/** CHROME_PATH, or else an installed Chrome or Chromium. */
export function findChromium() {
  return [
    process.env.CHROME_PATH,
    findProgram('chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'),
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    '/Applications/Chromium.app/Contents/MacOS/Chromium',
    join(process.env.PROGRAMFILES ?? '', 'Google', 'Chrome', 'Application', 'chrome.exe'),
  ].find((path) => path && existsSync(path));
}

export const findFirefox = () => findProgram('firefox-esr', 'firefox');

/** Given no path, Playwright would tell the reader to download a browser that this project does not use. */
export function requireChromium() {
  const path = findChromium();
  if (!path) throw new Error('Found no Chrome or Chromium. Install one, or set CHROME_PATH.');
  return path;
}
