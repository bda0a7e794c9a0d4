import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** A CommonJS bot that runs this code at each `move`, with `moves` counting them from 1. */
export const botThat = (onMove, atStart = '') => `
  ${atStart}
  let moves = 0;
  require('node:readline').createInterface({ input: process.stdin }).on('line', (line) => {
    if (line === 'move') { moves++; ${onMove} }
  });`;

export const always = (gesture) => botThat(`console.log('${gesture}')`);

export const scoresOf = ({ bots }) => Object.fromEntries(bots.map((bot) => [bot.name, bot.return]));

/** Each bot's first forfeit. */
export const faultsOf = ({ forfeits }) => Object.fromEntries(forfeits.toReversed().map((it) => [it.bot, it]));

/** Writes files by their paths, with the folders that they need. */
export function writeAll({ folder }, files, under = '') {
  for (const [name, content] of Object.entries(files)) {
    const path = join(folder, under, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
  }
}
