/** A CommonJS bot that runs this code at each `move`, with `moves` counting them from 1. */
export const botThat = (onMove, atStart = '') => `
  ${atStart}
  let moves = 0;
  require('node:readline').createInterface({ input: process.stdin }).on('line', (line) => {
    if (line === 'move') { moves++; ${onMove} }
  });`;

export const always = (gesture) => botThat(`console.log('${gesture}')`);

export const scoresOf = ({ bots }) => Object.fromEntries(bots.map((bot) => [bot.name, bot.return]));
