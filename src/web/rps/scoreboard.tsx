import type { ComponentChildren, JSX } from 'preact';
import type { MatchRecord } from '../../app/match-replay.ts';
import { winsNeededFor } from '../../rps/contest.ts';
import type { Tally } from '../../rps/tally.ts';
import { PlantArt } from '../art/plants.tsx';
import { duelWords, nameOf, rpsWords } from '../words.ts';
import { Portrait } from './portraits.tsx';

/** A longer match shows a bar instead. */
const MOST_PIPS = 5;

interface Side {
  readonly name: string;
  readonly art: ComponentChildren;
}

export interface ScoreboardProps {
  readonly bestOf: number | null;
  /** From the left side. */
  readonly tally: Tally;
  readonly left: Side;
  readonly right: Side;
  /** What the score calls the right side, unless that is the computer. */
  readonly rival?: string;
}

export function Scoreboard({ bestOf, tally, left, right, rival }: ScoreboardProps): JSX.Element {
  const label = duelWords.value.match.score(left.name, tally.wins, tally.losses, rival);
  const winsNeeded = winsNeededFor(bestOf);
  return (
    <div class="panel duel-scoreboard">
      <Corner {...left} wins={tally.wins} winsNeeded={winsNeeded} />
      <p class="duel-score">
        <span role="img" aria-label={label}>
          <b key={`won ${tally.wins}`}>{tally.wins}</b>–<b key={`lost ${tally.losses}`}>{tally.losses}</b>
        </span>
        <small>{rpsWords.value.length(bestOf)}</small>
      </p>
      <Corner {...right} wins={tally.losses} winsNeeded={winsNeeded} />
    </div>
  );
}

export function sidesOf({ player, setup: { opponent } }: MatchRecord): Pick<ScoreboardProps, 'left' | 'right'> {
  return {
    left: { name: nameOf(player), art: <PlantArt type="sunflower" /> },
    right: { name: rpsWords.value.opponents[opponent].name, art: <Portrait opponent={opponent} /> },
  };
}

interface CornerProps extends Side {
  readonly wins: number;
  readonly winsNeeded: number;
}

function Corner({ name, art, wins, winsNeeded }: CornerProps): JSX.Element {
  return (
    <div class="duel-corner">
      {art}
      <div class="grow">
        <strong dir="auto">{name}</strong>
        {winsNeeded <= MOST_PIPS && (
          <span class="duel-pips">
            {Array.from({ length: winsNeeded }, (_, pip) => (
              <i key={pip} class={pip < wins ? 'duel-pip-won' : undefined} />
            ))}
          </span>
        )}
        {winsNeeded > MOST_PIPS && Number.isFinite(winsNeeded) && (
          <span class="duel-progress">
            <i style={{ width: `${(100 * wins) / winsNeeded}%` }} />
          </span>
        )}
      </div>
    </div>
  );
}
