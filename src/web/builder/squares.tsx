import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Tile } from '../../lawn/board.ts';
import { classes } from '../ui/classes.ts';
import { ARROWS, oncePerDoubleClick } from '../ui/input.ts';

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
  const { columns, rowHeadings, cursor, onMove, onUse, onClear } = props;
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
      onMove({ x: cursor.x + step[0], y: Math.max(0, Math.min(rowHeadings.length - 1, cursor.y + step[1])) });
    } else if (event.key === 'Delete' || event.key === 'Backspace') onClear(cursor);
    else return;
    event.preventDefault();
  };

  const squareButton = (tile: Tile, column: number): JSX.Element => {
    const { label, picture, class: extra = '' } = props.squareAt(tile);
    const isCursor = tile.x === cursor.x && tile.y === cursor.y;
    return (
      <button
        key={column}
        type="button"
        class={classes(`square ${extra}`, { 'square-even': (tile.x + tile.y) % 2 === 0 })}
        aria-label={label}
        title={label}
        tabIndex={isCursor ? 0 : -1}
        onKeyDown={onKeyDown}
        onFocus={() => isCursor || onMove(tile)}
        onPointerEnter={() => setHovered(tile)}
        onClick={props.piles ? () => onUse(tile) : oncePerDoubleClick(() => onUse(tile))}
        onContextMenu={(event) => {
          event.preventDefault();
          onClear(tile);
        }}
      >
        {picture || (tile.x === hovered?.x && tile.y === hovered.y && <span class="square-ghost">{props.ghost}</span>)}
      </button>
    );
  };

  return (
    <fieldset
      ref={board}
      class={`squares ${props.class}`}
      style={{ '--columns': columns.length }}
      aria-label={props.label}
    >
      <div class="squares-row" aria-hidden="true">
        <span />
        {columns.map(([x, heading]) => (
          <span key={x}>{heading}</span>
        ))}
      </div>
      {rowHeadings.map((heading, y) => (
        <div key={heading} class="squares-row">
          <span aria-hidden="true">{heading}</span>
          {columns.map(([x], column) => squareButton({ x, y }, column))}
        </div>
      ))}
    </fieldset>
  );
}
