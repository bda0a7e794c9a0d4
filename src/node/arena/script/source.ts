import { readFileSync } from 'node:fs';
import { compileFunction } from 'node:vm';
import { decodeText } from '../../../core/decode.ts';

export function readSource(path: string): string {
  return decodeText(readFileSync(path)).replace(/^#!/, '//');
}

/** By how it is written. Node itself would go by the nearest package.json, which in a class's folder is nobody's choice. */
export function isCommonJs(path: string, source: string): boolean {
  if (/\.[cm]js$/i.test(path)) return /\.cjs$/i.test(path);
  try {
    compileFunction(source);
    return true;
  } catch {
    return false;
  }
}

// In a string, because the build turns every `import()` that it sees into a `require()`.
export const importModule = new Function('url', 'return import(url)') as (url: string) => Promise<object>;
