import type { ComponentChildren, JSX } from 'preact';
import type { Tile } from '../../lawn/board.ts';
import type { Tool } from '../../lawn/game.ts';
import type { Refusal } from '../../lawn/play.ts';
import type { View } from '../../lawn/view.ts';
import { describeProblem } from '../shell/game-words.ts';
import { Icon } from '../ui/icon.tsx';
import { FORECAST_ID } from './board/tiles.tsx';
import { describeNews, describeOccupants, describeThreats, describeTool } from './describe.ts';
import type { Outlook } from './outlook.ts';
import { lawnWords } from './words.ts';

interface NoteProps {
  readonly label: string;
  readonly isLive?: boolean;
  readonly children: ComponentChildren;
}

/** Here the arrow keys scroll, where anywhere else they would lead to the lawn. */
function keepArrows(event: KeyboardEvent): void {
  if (event.key.startsWith('Arrow')) event.stopPropagation();
}

/** A few lines under the board. They scroll rather than push it about. */
export function Note({ label, isLive, children }: NoteProps): JSX.Element {
  return (
    <section
      class="note"
      aria-label={label}
      aria-live={isLive ? 'polite' : undefined}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: whatever scrolls must be within the keyboard's reach
      tabIndex={0}
      onKeyDown={keepArrows}
    >
      <p>{children}</p>
    </section>
  );
}

interface ForecastProps {
  readonly lawn: View;
  readonly outlook: Outlook | undefined;
  readonly aim: Tile | undefined;
  readonly tool?: Tool;
  /** Why the move that is aimed can't be made. */
  readonly refusal?: Refusal | undefined;
}

/** The coming turn in words, after what stands on the aimed tile, why nothing can be done there, or what is in hand. */
export function Forecast({ lawn, outlook, aim, tool, refusal }: ForecastProps): JSX.Element | null {
  const words = lawnWords.value;

  const occupants = aim && outlook?.move.kind !== 'place' && describeOccupants(lawn, aim);
  const subject = aim ? occupants || (refusal && describeProblem(refusal)) : tool && describeTool(tool);
  if (lawn.status !== 'playing') return null;
  return (
    <div class="forecast">
      <Note label={words.nextTurn}>
        {subject && <span class="forecast-subject">{subject}</span>}
        {outlook && (
          <span id={FORECAST_ID}>
            <strong class="forecast-title">
              <Icon name="eye" />
              {words.nextTurn}
            </strong>{' '}
            {outlook.threats.length > 0 && <strong class="forecast-threat">{describeThreats(outlook.threats)} </strong>}
            {outlook.wins && <strong class="forecast-win">{words.willWin} </strong>}
            {[describeNews(outlook.news), words.willWalk(outlook.walkers)].join(' ').trim() || words.allQuiet}
          </span>
        )}
      </Note>
    </div>
  );
}
