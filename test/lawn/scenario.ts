import { expect } from 'vitest';
import { newGame, PLANTS, parseLevel, parseMove, play, view, ZOMBIES } from '../../src/lawn/index.ts';
import { admitZombie } from '../../src/lawn/lane.ts';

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

  /** Asserts lane 0, drawn as `lane` takes it. */
  shows(picture) {
    const { plants, zombies } = this.view;
    const draw = (table) => (it) =>
      `${table[it.type].letters}${it.hp === table[it.type].health ? '' : it.hp}${it.chilled ? '*' : ''}${it.hypnotized ? '^' : ''}`;
    const tiles = Array.from({ length: 9 }, (_, x) => {
      const here = (it) => it.x === x && it.y === 0;
      return [...plants.filter(here).map(draw(PLANTS)), ...zombies.filter(here).map(draw(ZOMBIES))].join('+') || '.';
    });
    expect(tiles.join(' ')).toBe(picture.trim().split(/\s+/).join(' '));
    return this;
  }
}

const typeOf = (table, letters) => Object.keys(table).find((type) => table[type].letters === letters);

/**
 * A game whose lane 0 is as drawn: nine tiles, with `+` between a tile's occupants. `Z7` has health 7; `*` is chilled
 * and `^` hypnotized. Zombies arrived in the order drawn. One more is due much later, so that the game goes on.
 */
export function lane(picture, attributes = 'sun="1000"') {
  const occupants = picture
    .trim()
    .split(/\s+/)
    .flatMap((tile, x) =>
      tile === '.' ? [] : tile.split('+').map((text) => ({ x, parts: /([A-Z]+)(\d*)(.*)/.exec(text) })),
    );
  const planted = occupants.flatMap(({ x, parts: [, letters] }) =>
    typeOf(PLANTS, letters) ? `<Plant type="${typeOf(PLANTS, letters)}" x="${x}" y="0"/>` : [],
  );
  const game = Game.of('<Wave><Zombie type="basic" lane="4" turn="9999"/></Wave>', attributes, planted.join(''));
  const [first] = game.state.lanes;
  for (const {
    x,
    parts: [, letters, hp, marks],
  } of occupants) {
    if (!typeOf(ZOMBIES, letters)) continue;
    admitZombie(first, typeOf(ZOMBIES, letters), game.state.nextZombieId++);
    const zombie = Object.assign(first.zombies.at(-1), {
      x,
      chilled: marks.includes('*'),
      hypnotized: marks.includes('^'),
    });
    if (hp) zombie.hp = Number(hp);
  }
  first.turncoats = first.zombies.filter((zombie) => zombie.hypnotized);
  return game;
}
