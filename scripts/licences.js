import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const PACKAGE_FOLDER = /^.*[/\\]node_modules[/\\](?:@[^/\\]+[/\\])?[^/\\]+/;

function noticeOf(folder) {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  return `${name} ${version} (${license})\n\n${file ? readFileSync(join(folder, file), 'utf8').trim() : ''}`;
}

/** Writes the licences of the packages in a bundle beside it, as they require. `others` are notices to add. */
export function licences(others = []) {
  // Those of every bundle that has used this plugin so far.
  const folders = [];
  return {
    name: 'licences',
    generateBundle() {
      folders.push(...[...this.getModuleIds()].flatMap((id) => PACKAGE_FOLDER.exec(id.replace('\0', '')) ?? []));
      const notices = [...[...new Set(folders)].map(noticeOf).sort(), ...others];
      this.emitFile({ type: 'asset', fileName: 'THIRD-PARTY.txt', source: `${notices.join('\n\n----\n\n')}\n` });
    },
  };
}

/** What reaches the page without being imported: the hands' outlines, the workers' libraries, and Python. */
export const PAGE_NOTICES = [
  // Noto's package has no copy of its licence. TypeScript's is the same text.
  `Five hands from Noto Emoji, copyright Google Inc., recoloured and outlined (Apache-2.0)\n\n${readFileSync('node_modules/typescript/LICENSE.txt', 'utf8').trim()}`,
  noticeOf('node_modules/workbox-core'),
  noticeOf('node_modules/acorn'),
  // Pyodide's package has no copy of its licence either.
  `${noticeOf('node_modules/pyodide')}Unchanged, under https://mozilla.org/MPL/2.0/. Its source is at https://github.com/pyodide/pyodide.
It holds CPython, copyright Python Software Foundation, under https://docs.python.org/3/license.html.`,
];
