export const COLUMNS = 9;
export const LANES = 5;
export const ALL_LANES: readonly number[] = Array.from({ length: LANES }, (_, y) => y);
export const ALL_COLUMNS: readonly number[] = Array.from({ length: COLUMNS }, (_, x) => x);

/** Where zombies appear. */
export const LAST_COLUMN = COLUMNS - 1;
/** The column of a zombie that has crossed the whole lawn. */
export const HOUSE = -1;

/** `x` is the column, from the house; `y` is the lane, from the top. */
export interface Tile {
  readonly x: number;
  readonly y: number;
}

export const ALL_TILES: readonly Tile[] = ALL_LANES.flatMap((y) => ALL_COLUMNS.map((x) => ({ x, y })));

export function isOnBoard({ x, y }: Tile): boolean {
  return Number.isInteger(x) && Number.isInteger(y) && x >= 0 && x < COLUMNS && y >= 0 && y < LANES;
}

export function isSameTile(a: Tile, b: Tile): boolean {
  return a.x === b.x && a.y === b.y;
}

export type Sidestep = 'up' | 'down';

/** Which way a zombie sidesteps from a tile: up from an even column and down from an odd one, but never off the lawn. */
export function sidestepFrom({ x, y }: Tile): Sidestep {
  return y === LANES - 1 || (y > 0 && x % 2 === 0) ? 'up' : 'down';
}
