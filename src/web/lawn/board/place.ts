import type { CSSProperties } from 'preact';
import type { Tile } from '../../../lawn/board.ts';

/** The style that stands an element of the class `on-tile` on a tile, whichever way the lawn is turned. */
export function standOn({ x, y }: Tile, more: Readonly<Record<`--${string}`, number>> = {}): CSSProperties {
  return { '--x': x, '--y': y, ...more };
}
