// From launch to a game's first screen, as a ratio to a Node that does nothing.
import { printRatio, RPZ, race, scratchFolder, timeNode } from './timing.ts';

const ROUNDS = 41;
const GAMES = ['rps', 'lawn'];

const home = scratchFolder();
const [bare = 0, ...games] = await race(ROUNDS, [
  () => timeNode(['-e', '0'], home, 'exit'),
  ...GAMES.map((game) => () => timeNode([RPZ, game, '--name', 'Ada'], home, 'output')),
]);
for (const [index, time] of games.entries()) printRatio(`rpz ${GAMES[index]}`, time, 'node -e 0', bare);
