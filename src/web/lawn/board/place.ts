import type { CSSProperties } from 'preact';
import type { Tile } from '../../../lawn/board.ts';
import { media } from '../../shell/settings.ts';
import type { Outlook } from '../outlook.ts';
import type { Scene } from '../scene.ts';

/** Whether the lawn is turned, with its house at the bottom. It matches the media query in board.css. */
export const isUpright = media('(orientation: portrait)');

/** The style that stands an element of the class `on-tile` on a tile, whichever way the lawn is turned. */
export function standOn({ x, y }: Tile, more: Readonly<Record<`--${string}`, number>> = {}): CSSProperties {
  return { '--x': x, '--y': y, ...more };
}

/** What each layer of the board is drawn from. */
export interface LayerProps {
  readonly scene: Scene;
  readonly outlook: Outlook | undefined;
}
