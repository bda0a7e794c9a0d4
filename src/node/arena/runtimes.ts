// Where each language is installed. Each is asked, since what is on the PATH may be a version manager's launcher.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import * as v from 'valibot';
import { readJson } from '../../core/schemas.ts';

const PythonSchema = v.object({
  program: v.string(),
  prefixes: v.array(v.string()),
  /** Its `sys.path`. */
  modules: v.array(v.string()),
  /** Those of them that PYTHONPATH adds. */
  added: v.array(v.string()),
  userBase: v.string(),
});
export type Python = v.InferOutput<typeof PythonSchema>;

export interface Java {
  readonly program: string;
  readonly home: string;
}

const ASKING = { encoding: 'utf8', windowsHide: true, timeout: 60_000 } as const;
const answers = new Map<string, unknown>();

function once<T>(question: string, ask: () => T): T {
  if (!answers.has(question)) answers.set(question, ask());
  return answers.get(question) as T;
}

export function findPython(builtFolder: string, name?: string): Python | undefined {
  const usual = process.platform === 'win32' ? ['py', 'python', 'python3'] : ['python3', 'python'];
  for (const program of name === undefined ? usual : [name]) {
    const python = once(program, () => {
      const { stdout } = spawnSync(program, ['-B', join(builtFolder, 'python', 'where.py')], ASKING);
      return readJson(PythonSchema, stdout ?? '');
    });
    if (python) return python;
  }
  return undefined;
}

/** The program behind one that is called `node`. */
export function findNode(program: string): string | undefined {
  return once(program, () => spawnSync(program, ['-p', 'process.execPath'], ASKING).stdout?.trim() || undefined);
}

export function findJava(): Java | undefined {
  return once('java', () => {
    const { stderr } = spawnSync('java', ['-XshowSettings:properties', '-version'], ASKING);
    const home = /^\s*java\.home = (.*?)\r?$/m.exec(stderr ?? '')?.[1];
    return home === undefined ? undefined : { home, program: join(home, 'bin', 'java') };
  });
}
