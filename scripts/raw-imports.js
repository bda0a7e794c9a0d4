import { readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';

const SUFFIX = '?raw';

/** Gives the Node bundles Vite's `import text from './file?raw'`, so that one source serves both. */
export const rawImports = {
  name: 'raw-imports',
  resolveId: (source, importer) => (source.endsWith(SUFFIX) ? resolve(dirname(importer), source) : null),
  load(id) {
    if (!id.endsWith(SUFFIX)) return null;
    const text = readFileSync(id.slice(0, -SUFFIX.length), 'utf8');
    return { code: `export default ${JSON.stringify(text)};`, moduleType: 'js' };
  },
};
