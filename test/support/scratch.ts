import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

/** A folder that is deleted when the test ends. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'rpz-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  return folder;
}

/** A working folder, a data folder and an environment, for one test. */
export function scratchUser() {
  const folder = scratch();
  const home = join(folder, 'home');
  return {
    folder,
    home,
    env: { ...process.env, RPZ_HOME: home, LC_ALL: 'C.UTF-8', NO_COLOR: '' },
    write(name, content) {
      writeFileSync(join(folder, name), content);
      return name;
    },
  };
}
