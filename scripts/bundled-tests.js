import { dirname } from 'node:path';
import { viteImportGlobPlugin } from 'rolldown/experimental';
import { Rolldown } from 'tsdown';
import { rawImports } from './raw-imports.js';

/**
 * Loads each slow test as one bundle with the source that it imports. The test runner reads every imported name through
 * a getter, which makes a search several times slower than it is in a build.
 */
export const bundledTests = {
  name: 'bundled-tests',
  enforce: 'pre',
  async load(file) {
    if (!file.endsWith('.slow.test.ts')) return null;
    const { output } = await Rolldown.build({
      input: file,
      external: /^[\w@]/,
      platform: 'node',
      plugins: [rawImports, viteImportGlobPlugin({ root: process.cwd() })],
      write: false,
      output: { sourcemap: 'hidden', dir: dirname(file), codeSplitting: false },
    });
    return { code: output[0].code, map: output[0].map };
  },
};
