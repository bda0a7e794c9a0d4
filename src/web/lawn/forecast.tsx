import type { JSX } from 'preact';
import type { Tile } from '../../lawn/board.ts';
import type { Tool } from '../../lawn/game.ts';
import type { Refusal } from '../../lawn/play.ts';
import { Icon } from '../ui/icon.tsx';
import { describeProblem, lawnWords } from '../words.ts';
import type { LayerProps } from './board/place.ts';
import { FORECAST_ID } from './board/tiles.tsx';
import { describeNews, describeOccupants, describeThreats, describeTool } from './describe.ts';
import { Note } from './note.tsx';
import type { Outlook } from './outlook.ts';

interface ForecastProps extends LayerProps {
  readonly aim: Tile | undefined;
  readonly tool?: Tool;
  /** Why the move that is aimed can't be made. */
  readonly refusal?: Refusal | undefined;
}

/** The coming turn in words, after what stands on the aimed tile, why nothing can be done there, or what is in hand. */
export function Forecast({ scene: { id, lawn }, outlook, aim, tool, refusal }: ForecastProps): JSX.Element | null {
  if (lawn.status !== 'playing') return null;
  const words = lawnWords.value;
  const occupants = aim && outlook?.move.kind !== 'place' && describeOccupants(lawn, aim);
  const subject = aim ? occupants || (refusal && describeProblem(refusal)) : tool && describeTool(tool);
  return (
    <div class="forecast">
      <Note label={words.nextTurn} scene={id}>
        {subject && <span class="forecast-subject">{subject}</span>}
        {outlook && <Sentences outlook={outlook} />}
      </Note>
    </div>
  );
}

/** What matters most comes first, since the note may have room for no more. */
function Sentences({
  outlook: { threats, wins, news, walkers, foresight },
}: {
  readonly outlook: Outlook;
}): JSX.Element {
  const words = lawnWords.value;
  const lines = [...news.map((item) => describeNews([item])), words.willWalk(walkers)].filter(Boolean);
  return (
    <span id={FORECAST_ID}>
      <strong class="forecast-title">
        <Icon name="eye" />
        {words.nextTurn}
      </strong>{' '}
      {threats.length > 0 && <strong class="forecast-line forecast-threat">{describeThreats(threats)} </strong>}
      {wins && <strong class="forecast-line forecast-win">{words.willWin} </strong>}
      {lines.map((line) => (
        <span key={line} class="forecast-line">
          {line}{' '}
        </span>
      ))}
      {lines.length === 0 && (foresight === 'none' ? words.withheld : words.allQuiet)}
    </span>
  );
}
