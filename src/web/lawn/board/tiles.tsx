// biome-ignore-all lint/a11y/useSemanticElements: a table can't be turned upright by its styles, and this grid must be
// biome-ignore-all lint/a11y/useFocusableInteractive: rows only group the cells, which take the focus
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { ALL_COLUMNS, ALL_LANES, ALL_TILES, isOnBoard, type Tile } from '../../../lawn/board.ts';
import type { View } from '../../../lawn/view.ts';
import { classes } from '../../ui/classes.ts';
import { ARROWS, oncePerDoubleClick } from '../../ui/input.ts';
import { lawnWords } from '../../words.ts';
import { describeOccupants } from '../describe.ts';
import { tileKey } from '../outlook.ts';
import { isUpright, standOn } from './place.ts';

function neighbour({ x, y }: Tile, key: string): Tile | undefined {
  const arrow = ARROWS[key];
  if (!arrow) return undefined;
  const [right, down] = arrow;
  return isUpright.value ? { x: x - down, y: y + right } : { x: x + right, y: y + down };
}

/** Moves the keyboard to a tile, or to the one where it last was. */
export function focusTile(tile?: Tile): void {
  const selector = tile ? `[data-tile="${tileKey(tile)}"]` : '.tile[tabindex="0"]';
  document.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true });
}

/** Gives the focus to the tile that is aimed at and to no other, since that is where Enter acts. */
function useFocusOn(aim: Tile | undefined): void {
  useLayoutEffect(() => {
    if (aim) focusTile(aim);
    else document.querySelector<HTMLElement>('.tile:focus')?.blur();
  }, [aim]);
}

export const FORECAST_ID = 'forecast';
const FIRST_TILE: Tile = { x: 0, y: 2 };

interface TilesProps {
  readonly lawn: View;
  readonly aim: Tile | undefined;
  /** Whether the rules refuse the move that is aimed. */
  readonly isRefused?: boolean;
  readonly suggested?: Tile | undefined;
  readonly onAim: (tile: Tile | undefined) => void;
  readonly onChoose?: (tile: Tile) => void;
}

/**
 * The lawn as a grid of buttons. Pointing at a tile or focusing it aims at it. A press chooses only the tile that is
 * aimed at, and aims at any other, so no move is made but the one that is previewed.
 */
export function Tiles({ lawn, aim, isRefused, suggested, onAim, onChoose }: TilesProps): JSX.Element {
  const [cursor, setCursor] = useState(FIRST_TILE);
  const words = lawnWords.value;
  const describe = (): Map<string, string> =>
    new Map(ALL_TILES.map((tile) => [tileKey(tile), words.tile(tile, describeOccupants(lawn, tile))]));
  const [labels, setLabels] = useState(describe);
  // Nobody sees them, so they can wait until the turn has been painted.
  useEffect(() => setLabels(describe), [lawn, words]);
  useFocusOn(aim);

  const cell = (tile: Tile): JSX.Element => {
    const key = tileKey(tile);
    const is = (other: Tile | undefined): boolean => other !== undefined && tileKey(other) === key;
    const click = oncePerDoubleClick(() => onChoose?.(tile));
    return (
      <button
        key={key}
        type="button"
        role="gridcell"
        class={classes('on-tile tile', { aimed: is(aim), refused: is(aim) && isRefused, suggested: is(suggested) })}
        style={standOn(tile)}
        data-tile={key}
        tabIndex={is(cursor) ? 0 : -1}
        aria-label={labels.get(key)}
        aria-describedby={is(aim) ? FORECAST_ID : undefined}
        onPointerMove={(event) => event.pointerType === 'mouse' && !is(aim) && onAim(tile)}
        onFocus={() => {
          setCursor(tile);
          if (!is(aim)) onAim(tile);
        }}
        onClick={(event) => (is(aim) ? click(event) : onAim(tile))}
      />
    );
  };

  const onKeyDown = (event: KeyboardEvent): void => {
    const next = neighbour(cursor, event.key);
    if (!next || event.altKey || event.metaKey) return;
    event.preventDefault();
    if (isOnBoard(next)) focusTile(next);
  };

  return (
    <div
      role="grid"
      aria-label={words.board}
      onKeyDown={onKeyDown}
      // A press would move the focus, and so the aim, before its click is judged.
      onMouseDown={(event) => event.preventDefault()}
      onPointerLeave={(event) => event.pointerType === 'mouse' && onAim(undefined)}
      onFocusOut={(event) => !event.currentTarget.contains(event.relatedTarget as Node | null) && onAim(undefined)}
    >
      {ALL_LANES.map((y) => (
        <div key={y} role="row" aria-label={words.lane(y, lawn.mowers[y] === true)}>
          {ALL_COLUMNS.map((x) => cell({ x, y }))}
        </div>
      ))}
    </div>
  );
}
