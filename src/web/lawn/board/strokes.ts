// The lines of a preview, as SVG paths. They are laid out in tiles, and turned into pixels last, so that an arrowhead
// keeps its shape whatever the shape of a tile.
import { COLUMNS, HOUSE, LANES, LAST_COLUMN, type Tile } from '../../../lawn/board.ts';
import type { Leg, Shot } from '../outlook.ts';
import type { Size } from '../use-size.ts';

/** The grass on the screen. */
export interface Canvas extends Size {
  readonly isUpright: boolean;
}

export interface Arrow {
  readonly way: Leg['way'] | 'breach';
  readonly shaft: string;
  /** Puts a head that points right from the origin at the shaft's end. */
  readonly head: string;
}

/** Where each kind of arrow runs, in tiles from the middle, so that it covers no face and no two kinds coincide. */
const TRACKS: Readonly<Record<Leg['way'], { readonly offset: Tile; readonly rise: number }>> = {
  walk: { offset: { x: 0, y: 0.2 }, rise: 0 },
  sidestep: { offset: { x: 0.14, y: 0 }, rise: 0 },
  vault: { offset: { x: 0, y: 0 }, rise: 0.75 },
  flight: { offset: { x: 0, y: 0.1 }, rise: 1.1 },
};
/** An arrow starts clear of the figure that makes the move, and its head needs room at the other end. */
const CLEARANCE = 0.3;
const HEAD_ROOM = 0.24;
const DOTS_A_TILE = 4;

function inPixels({ x, y }: Tile, { width, height, isUpright }: Canvas): [left: number, top: number] {
  return isUpright
    ? [((y + 0.5) * width) / LANES, ((LAST_COLUMN - x + 0.5) * height) / COLUMNS]
    : [((x + 0.5) * width) / COLUMNS, ((y + 0.5) * height) / LANES];
}

/** A tile's shorter side, in pixels. */
export function tileSize({ width, height, isUpright }: Canvas): number {
  return isUpright ? Math.min(width / LANES, height / COLUMNS) : Math.min(width / COLUMNS, height / LANES);
}

/** One arrow for each leg, however many zombies take it. */
export function arrowsFor(routes: Iterable<readonly Leg[]>, canvas: Canvas): Arrow[] {
  const arrows = new Map<string, Arrow>();
  for (const route of routes) {
    for (const [index, leg] of route.entries()) {
      const { way, from, to } = leg;
      const key = [way, from.x, from.y, to.x, to.y].join();
      if (!arrows.has(key)) arrows.set(key, arrowFor(leg, index === 0 ? CLEARANCE : 0, canvas));
    }
  }
  return [...arrows.values()];
}

function arrowFor({ way, from, to }: Leg, clearance: number, canvas: Canvas): Arrow {
  const { offset, rise } = TRACKS[way];
  const heading = { x: Math.sign(to.x - from.x), y: Math.sign(to.y - from.y) };
  const near = (tile: Tile, ahead: number): Tile => ({
    x: tile.x + offset.x + heading.x * ahead,
    y: tile.y + offset.y + heading.y * ahead,
  });
  const [start, end] = rise ? [near(from, clearance / 2), near(to, 0)] : [near(from, clearance), near(to, -HEAD_ROOM)];
  const crest = { x: (start.x + end.x) / 2, y: (start.y + end.y) / 2 - rise };
  const [bend, tip] = [inPixels(crest, canvas), inPixels(end, canvas)];
  const degrees = (Math.atan2(tip[1] - bend[1], tip[0] - bend[0]) * 180) / Math.PI;
  return {
    way: to.x === HOUSE ? 'breach' : way,
    shaft: `M${inPixels(start, canvas)}Q${bend} ${tip}`,
    head: `translate(${tip}) rotate(${degrees})`,
  };
}

export interface Trails {
  readonly plain: string;
  /** From where a shot has been made stronger. */
  readonly boosted: string;
  /** In pixels, from one dot to the next. */
  readonly spacing: number;
}

/** Each runs from its target back to its shooter, so that the dots of those that share a lane fall on each other. */
export function trailsOf(shots: readonly Shot[], canvas: Canvas): Trails {
  const through = (...tiles: Tile[]): string => `M${tiles.map((tile) => inPixels(tile, canvas)).join('L')}`;
  const plain = shots.map(({ plant, zombie }) =>
    through(zombie, { x: Math.min(plant.x + 1, zombie.x), y: zombie.y }, plant),
  );
  const boosted = shots.map((shot) => (shot.through ? through(shot.zombie, shot.through) : ''));
  const length = canvas.isUpright ? canvas.height : canvas.width;
  return { plain: plain.join(''), boosted: boosted.join(''), spacing: length / COLUMNS / DOTS_A_TILE };
}
