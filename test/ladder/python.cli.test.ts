import { readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { RUNG_NAMES } from '../../src/rps/ladder/names.ts';
import { realComputer } from '../support/cli.ts';

test('each Python example beats its rung, and the last beats them all', { tags: 'python' }, () => {
  const folder = resolve('examples/ladder/python');
  const flags = ['--ladder', '--matches', '1', '--throws', '600', '--seed', '1', '--json'];
  const { bots } = JSON.parse(realComputer().rpz(['rps', 'arena', folder, ...flags]).stdout);
  const beaten = readdirSync(folder).map((file) => bots.find(({ name }) => `${name}.py` === file).beaten);
  expect(beaten).toEqual([...RUNG_NAMES.map((rung) => expect.arrayContaining([rung])), RUNG_NAMES]);
});
