import type { ComponentChildren, JSX } from 'preact';
import type { MatchRecord } from '../../app/match-replay.ts';
import { winsNeededFor } from '../../rps/contest.ts';
import type { Tally } from '../../rps/tally.ts';
import { PlantArt } from '../art/plants.tsx';
import { duelWords, nameOf, rpsWords } from '../words.ts';
import { Portrait } from './portraits.tsx';

/** A longer match shows a bar instead. */
const MOST_PIPS = 5;

interface ScoreboardProps extends MatchRecord {
  /** As far as the match has been shown. */
  readonly tally: Tally;
}

export function Scoreboard({ player, setup, tally }: ScoreboardProps): JSX.Element {
  const { opponent, bestOf } = setup;
  const left = { name: nameOf(player), art: <PlantArt type="sunflower" /> };
  const right = { name: rpsWords.value.opponents[opponent].name, art: <Portrait opponent={opponent} /> };
  const label = duelWords.value.match.score(left.name, tally.wins, tally.losses);
  return <ScorePanel bestOf={bestOf} tally={tally} left={left} right={right} label={label} />;
}

interface Side {
  readonly name: string;
  readonly art: ComponentChildren;
}

interface ScorePanelProps {
  readonly bestOf: number | null;
  /** From the left side. */
  readonly tally: Tally;
  readonly left: Side;
  readonly right: Side;
  /** The score in words. */
  readonly label: string;
}

export function ScorePanel({ bestOf, tally, left, right, label }: ScorePanelProps): JSX.Element {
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
