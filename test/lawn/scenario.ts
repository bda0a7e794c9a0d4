import { expect } from 'vitest';
import { newGame, PLANTS, parseLevel, parseMove, play, view, ZOMBIES } from '../../src/lawn/index.ts';
import { updatePace } from '../../src/lawn/zombies.ts';

export function unwrap(result) {
  if (!result.ok) throw new Error(JSON.stringify(result.error));
  return result.value;
}

export const levelOf = (waves, attributes = '', planted = '') =>
  unwrap(parseLevel(`<LevelInfo ${attributes}>${planted}<WaveInfo>${waves}</WaveInfo></LevelInfo>`));

/** A game that is played by typing, and remembers the last turn's events. */
export class Game {
  events = [];

  constructor(state) {
    this.state = state;
  }

  static of(waves, attributes = '', planted = '') {
    return new Game(newGame(levelOf(waves, attributes, planted), 'seed'));
  }

  get view() {
    return view(this.state);
  }

  play(...lines) {
    for (const line of lines) Object.assign(this, unwrap(play(this.state, unwrap(parseMove(line)))));
    return this;
  }

  skip(turns = 1) {
    return this.play(...Array(turns).fill('skip'));
  }

  refusal(line) {
    return play(this.state, unwrap(parseMove(line))).error?.code;
  }

  /** Asserts the lanes from the top, drawn as `lawn` takes them. */
  shows(picture) {
    const { plants, zombies } = this.view;
    const draw = (table) => (it) =>
      `${table[it.type].letters}${it.hp === table[it.type].health ? '' : it.hp}${it.chilled ? '*' : ''}${it.hypnotized ? '^' : ''}`;
    const drawTile = (x, y) => {
      const here = (it) => it.x === x && it.y === y;
      return [...plants.filter(here).map(draw(PLANTS)), ...zombies.filter(here).map(draw(ZOMBIES))].join('+') || '.';
    };
    const wanted = tilesOf(picture);
    const drawn = wanted.map((_, y) => Array.from({ length: 9 }, (_, x) => drawTile(x, y)).join(' '));
    expect(drawn).toEqual(wanted.map((tiles) => tiles.join(' ')));
    return this;
  }
}

const tilesOf = (picture) =>
  picture
    .trim()
    .split(/\s*[\n/]\s*/)
    .map((row) => row.split(/\s+/));

const typeOf = (table, letters) => Object.keys(table).find((type) => table[type].letters === letters);

/**
 * A game whose top lanes are as drawn, parted by `/` or a new line: nine tiles each, with `+` between a tile's
 * occupants. `Z7` has health 7; `*` is chilled and `^` hypnotized. Zombies arrived in the order drawn. One more is due
 * much later, so that the game goes on.
 */
export function lawn(picture, attributes = 'sun="1000"') {
  const occupants = tilesOf(picture).flatMap((tiles, y) =>
    tiles.flatMap((tile, x) =>
      [...tile.matchAll(/([A-Z]+)(\d*)([*^]*)/g)].map(([, letters, hp, marks]) => ({ x, y, letters, hp, marks })),
    ),
  );
  const elements = occupants.map(({ x, y, letters, hp }) =>
    typeOf(PLANTS, letters)
      ? `<Plant type="${typeOf(PLANTS, letters)}" x="${x}" y="${y}"/>`
      : `<Zombie type="${typeOf(ZOMBIES, letters)}" x="${x}" y="${y}" ${hp && `health="${hp}"`}/>`,
  );
  const game = Game.of('<Wave><Zombie type="basic" lane="4" turn="9999"/></Wave>', attributes, elements.join(''));
  const marks = occupants.filter(({ letters }) => typeOf(ZOMBIES, letters)).map(({ marks }) => marks);
  for (const lane of game.state.lanes) {
    for (const zombie of lane.zombies) {
      zombie.chilled = marks[zombie.id].includes('*');
      zombie.hypnotized = marks[zombie.id].includes('^');
      updatePace(zombie);
    }
    lane.turncoats = lane.zombies.filter((zombie) => zombie.hypnotized);
  }
  return game;
}
