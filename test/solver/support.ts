import { expect } from 'vitest';
import { pick } from '../../src/core/random.ts';
import { builtInLevel } from '../../src/lawn/built-in.ts';
import { legalMoves, parseLevel, parseMove, play } from '../../src/lawn/index.ts';
import { dealLevel } from '../../src/lawn/level/deal.ts';
import { SKIP } from '../../src/lawn/moves.ts';
import { startOf } from '../../src/lawn/state.ts';

/** A one-wave level without mowers, unless the attributes say otherwise. A zombie is `type lane turn [count]`. */
export function levelOf(attributes, zombies, planted = '') {
  const entries = zombies.map((zombie) => {
    const [type, lane, turn, count = 1] = zombie.split(' ');
    return `<Zombie type="${type}" lane="${lane}" turn="${turn}" count="${count}"/>`;
  });
  const mowers = attributes.includes('mowers') ? '' : 'mowers=""';
  const xml = `<LevelInfo ${attributes} ${mowers}>${planted}<WaveInfo><Wave>${entries.join('')}</Wave></WaveInfo></LevelInfo>`;
  const parsed = parseLevel(xml);
  expect(parsed.error).toBeUndefined();
  return dealLevel(parsed.value, '');
}

export const dealt = (id, seed = '') => dealLevel(builtInLevel(id), seed);
export const movesOf = (...texts) => texts.map((text) => parseMove(text).value);
export const skips = (count) => Array(count).fill(SKIP);

/** The state after moves, each of which the rules must accept. */
export function after(level, moves) {
  return moves.reduce((state, move) => {
    const played = play(state, move);
    if (!played.ok) throw new Error(`Turn ${state.turn + 1} is refused: ${played.error.code}.`);
    return played.value.state;
  }, startOf(level));
}

/** A whole game by a player, which is given the state and answers with a move. */
export function gameBy(level, player) {
  const moves = [];
  let state = startOf(level);
  while (state.status === 'playing' && moves.length < 500) {
    moves.push(player(state));
    state = play(state, moves.at(-1)).value.state;
  }
  return { moves, isWon: state.status === 'won' };
}

export const randomPlayer = (random) => (state) => pick(random, legalMoves(state));

/** Four sunflowers, then peashooters in the lane with the most health coming for the shooters that it has. */
export function simplePlayer(state) {
  const count = (lane, type) => lane.plants.filter((plant) => plant?.type === type).length;
  const danger = (lane) => lane.zombies.reduce((sum, { hp }) => sum + hp, 0) - 15 * count(lane, 'peashooter');
  const bare = state.lanes.filter((lane) => count(lane, 'sunflower') === 0);
  const [plant, lane] =
    bare.length > 1 && state.level.plants.includes('sunflower')
      ? ['sunflower', bare[0]]
      : ['peashooter', state.lanes.toSorted((a, b) => danger(b) - danger(a))[0]];
  const move = { kind: 'place', plant, x: lane.plants.indexOf(null), y: lane.y };
  return play(state, move).ok ? move : SKIP;
}
