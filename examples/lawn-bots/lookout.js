// Reads the schedule, and has a peashooter waiting for each zombie. Try it: rpz lawn arena lookout.js

const LANES = [0, 1, 2, 3, 4];
const COLUMNS = [0, 1, 2, 3, 4, 5, 6, 7, 8];
const TURNS_AHEAD = 3;

// A function bot's globals are fresh in each game.
let wave = 0;
let waveBegan = 0;

export function play(state, level) {
  if (state.wave !== wave) [wave, waveBegan] = [state.wave, state.turn];
  const coming = level.schedule[wave - 1].batches
    .filter(({ waveTurn }) => waveBegan + waveTurn > state.turn && waveBegan + waveTurn <= state.turn + TURNS_AHEAD)
    .flatMap(({ groups }) => groups);

  const shortfall = (y) =>
    state.zombies.filter((zombie) => zombie.y === y && !zombie.hypnotized).length +
    coming.filter(({ lane }) => lane === y).reduce((sum, { count }) => sum + count, 0) -
    state.plants.filter((plant) => plant.y === y && plant.type === 'peashooter').length;
  const [weakest] = LANES.toSorted((a, b) => shortfall(b) - shortfall(a));

  const isFree = ([x, y]) => !state.plants.some((plant) => plant.x === x && plant.y === y);
  const place = (plant, tiles) => {
    const tile = tiles.find(isFree);
    return (
      tile && state.movesLeft !== 0 && level.plants[plant]?.cost <= state.sun && `place ${plant} ${tile.join(' ')}`
    );
  };
  const sunflowers = state.plants.filter(({ type }) => type === 'sunflower').length;
  const canWait = shortfall(weakest) <= 0 || (level.plants.sunflower && sunflowers < 3);
  const sown =
    canWait &&
    place(
      'sunflower',
      LANES.map((y) => [0, y]),
    );
  return (
    sown ||
    place(
      'peashooter',
      COLUMNS.slice(1).map((x) => [x, weakest]),
    ) ||
    'skip'
  );
}
