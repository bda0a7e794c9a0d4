import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, relative, resolve } from 'node:path';
import subsetFont from 'subset-font';

const COMMON = `abcdefghijklmnopqrstuvwxyzàèéìòù ABCDEFGHIJKLMNOPQRSTUVWXYZÈ 0123456789 .,:;!?'"’“”…()/%+-–−×·`;
const SUBSET = resolve('.cache/fredoka-common.woff2');

/** Adds a face of the page's usual letters, half the size. The whole typeface is then fetched only for another sign. */
export const commonLetters = {
  name: 'common-letters',
  enforce: 'pre',
  async transform(css, id) {
    if (!id.endsWith('fredoka/index.css')) return null;
    const whole = readFileSync(resolve(dirname(id), 'files/fredoka-latin-wght-normal.woff2'));
    mkdirSync(dirname(SUBSET), { recursive: true });
    writeFileSync(SUBSET, await subsetFont(whole, COMMON, { targetFormat: 'woff2', keepFeatures: ['kern'] }));
    const codes = [...new Set(COMMON)].map((letter) => `U+${letter.charCodeAt(0).toString(16)}`);
    // Of two faces that have a letter, the later is used.
    return `${css}
      @font-face {
        font-family: 'Fredoka Variable';
        font-display: swap;
        font-weight: 300 700;
        src: url(${relative(dirname(id), SUBSET).replaceAll('\\', '/')});
        unicode-range: ${codes};
      }`;
  },
};
