// The library's examples are run by test/package.
import { spawnSync } from 'node:child_process';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { RPZ, realComputer } from '../support/cli.ts';
import { DOC_PAGES, examplesIn, patternOf, transcriptsIn } from '../support/docs.ts';

for (const page of DOC_PAGES.filter((page) => transcriptsIn(page).length > 0)) {
  const transcripts = transcriptsIn(page);
  const tags = transcripts.some(({ command }) => /\.py|examples\/bots/.test(command)) ? ['python', 'java'] : [];

  test(`the commands in ${page} succeed, and print what it shows`, { tags }, () => {
    const pc = realComputer();
    for (const folder of ['examples', 'levels']) cpSync(folder, join(pc.folder, folder), { recursive: true });
    for (const { file, code } of examplesIn(page)) if (file) pc.write(file, code);
    for (const { command, shown } of transcripts) {
      const { status, stdout } = spawnSync('sh', ['-c', `exec 2>&1; rpz() { "$NODE" "$RPZ" "$@"; }; ${command}`], {
        cwd: pc.folder,
        env: { ...pc.env, NODE: process.execPath, RPZ },
        input: '',
        encoding: 'utf8',
        timeout: 100_000,
      });
      expect.soft(stdout, command).toMatch(patternOf(shown));
      expect.soft(status, command).toBe(0);
    }
  });
}
