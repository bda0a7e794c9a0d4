import type { ComponentChildren, JSX } from 'preact';
import type { MatchRecord } from '../../app/match-replay.ts';
import type { Tally } from '../../rps/tally.ts';
import { PlantArt } from '../art/plants.tsx';
import { nameOf } from '../shell/attempt-words.ts';
import { Portrait } from './portraits.tsx';
import { duelWords, rpsWords } from './words.ts';

/** A longer match shows a bar instead. */
const MOST_PIPS = 5;

interface ScoreboardProps extends MatchRecord {
  /** As far as the match has been shown. */
  readonly tally: Tally;
}

export function Scoreboard({ player, setup, match, tally }: ScoreboardProps): JSX.Element {
  const { opponent, bestOf } = setup;
  const { winsNeeded } = match;
  const rps = rpsWords.value;
  const name = nameOf(player);
  return (
    <div class="panel duel-scoreboard">
      <Corner name={name} wins={tally.wins} winsNeeded={winsNeeded}>
        <PlantArt type="sunflower" />
      </Corner>
      <p class="duel-score">
        <span role="img" aria-label={duelWords.value.match.score(name, tally.wins, tally.losses)}>
          <b key={`won ${tally.wins}`}>{tally.wins}</b>–<b key={`lost ${tally.losses}`}>{tally.losses}</b>
        </span>
        <small>{rps.length(bestOf)}</small>
      </p>
      <Corner name={rps.opponents[opponent].name} wins={tally.losses} winsNeeded={winsNeeded}>
        <Portrait opponent={opponent} />
      </Corner>
    </div>
  );
}

interface CornerProps {
  readonly name: string;
  readonly wins: number;
  readonly winsNeeded: number;
  readonly children: ComponentChildren;
}

function Corner({ name, wins, winsNeeded, children }: CornerProps): JSX.Element {
  return (
    <div class="duel-corner">
      {children}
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
