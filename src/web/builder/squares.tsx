import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Tile } from '../../lawn/board.ts';
import { media } from '../shell/settings.ts';
import { classes } from '../ui/classes.ts';
import { ARROWS, oncePerDoubleClick } from '../ui/input.ts';

/** Too narrow for ten squares of a finger's width. */
export const isNarrow = media('(max-width: 600px)');

export interface Square {
  readonly label: string;
  readonly picture: ComponentChildren;
  readonly class?: string;
}

interface SquaresProps {
  readonly label: string;
  readonly class: string;
  /** The `x` of each column shown, and its heading. */
  readonly columns: readonly (readonly [x: number, heading: string])[];
  readonly rowHeadings: readonly string[];
  /** Turns the board as the game does on a phone: its first column at the bottom, and its rows side by side. */
  readonly upright?: boolean;
  readonly squareAt: (tile: Tile) => Square;
  /** What a click would put there, shown faintly under the pointer. */
  readonly ghost: ComponentChildren;
  /** The one square that Tab stops at. Its owner keeps it within bounds and in view. */
  readonly cursor: Tile;
  readonly onMove: (tile: Tile) => void;
  /** Whether each click adds one more, so that a double click counts twice. */
  readonly piles?: boolean;
  readonly onUse: (tile: Tile) => void;
  readonly onClear: (tile: Tile) => void;
}

/** A board to draw on. Arrows move, a click or Enter uses the tool, and Delete or the other mouse button clears. */
export function Squares(props: SquaresProps): JSX.Element {
  const { columns, rowHeadings, upright = false, cursor, onMove, onUse, onClear } = props;
  const board = useRef<HTMLFieldSetElement>(null);
  const [hovered, setHovered] = useState<Tile>();
  const wasMovedByKey = useRef(false);
  useLayoutEffect(() => {
    if (wasMovedByKey.current) board.current?.querySelector<HTMLElement>('[tabindex="0"]')?.focus();
    wasMovedByKey.current = false;
  });

  const onKeyDown = (event: KeyboardEvent): void => {
    const step = ARROWS[event.key];
    if (step && !event.altKey) {
      wasMovedByKey.current = true;
      const [right, down] = step;
      const [along, across] = upright ? [-down, right] : [right, down];
      onMove({ x: cursor.x + along, y: Math.max(0, Math.min(rowHeadings.length - 1, cursor.y + across)) });
    } else if (event.key === 'Delete' || event.key === 'Backspace') onClear(cursor);
    else return;
    event.preventDefault();
  };

  const squareButton = (tile: Tile, column: number): JSX.Element => {
    const { label, picture, class: extra = '' } = props.squareAt(tile);
    const isCursor = tile.x === cursor.x && tile.y === cursor.y;
    // Safari doesn't focus a button that is clicked.
    const use = (): void => {
      onMove(tile);
      onUse(tile);
    };
    return (
      <button
        key={column}
        type="button"
        class={classes(`square ${extra}`, { 'square-even': (tile.x + tile.y) % 2 === 0, 'square-cursor': isCursor })}
        aria-label={label}
        title={label}
        tabIndex={isCursor ? 0 : -1}
        onKeyDown={onKeyDown}
        onFocus={() => isCursor || onMove(tile)}
        onPointerEnter={() => setHovered(tile)}
        onClick={props.piles ? use : oncePerDoubleClick(use)}
        onContextMenu={(event) => {
          event.preventDefault();
          onClear(tile);
        }}
      >
        {picture || (tile.x === hovered?.x && tile.y === hovered.y && <span class="square-ghost">{props.ghost}</span>)}
      </button>
    );
  };

  const rows = rowHeadings.map((heading, y) => [y, heading] as const);
  const [lines, places] = upright ? [columns.toReversed(), rows] : [rows, columns];
  return (
    <fieldset
      ref={board}
      class={classes(`squares ${props.class}`, { 'squares-upright': upright })}
      style={{ '--columns': places.length }}
      aria-label={props.label}
    >
      <div class="squares-row" aria-hidden="true">
        <span />
        {places.map(([place, heading]) => (
          <span key={place}>{heading}</span>
        ))}
      </div>
      {lines.map(([line, heading]) => (
        <div key={line} class="squares-row">
          <span aria-hidden="true">{heading}</span>
          {places.map(([place], column) =>
            squareButton(upright ? { x: line, y: place } : { x: place, y: line }, column),
          )}
        </div>
      ))}
    </fieldset>
  );
}
