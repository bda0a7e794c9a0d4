import type { JSX } from 'preact';
import { outcome } from '../../../rps/gestures.ts';
import { Hand } from '../../rps/hand.tsx';
import { gameWords } from '../../words.ts';
import { benchWords } from '../../workshop-words.ts';
import type { Round } from '../worker/messages.ts';

const SHOWN = 7;

interface RoundsProps {
  /** Up to the one that is looked at. */
  readonly rounds: readonly Round[];
  readonly opponent: string;
}

/** The last few rounds side by side, so that a pattern shows. */
export function Rounds({ rounds, opponent }: RoundsProps): JSX.Element {
  const words = benchWords.value.rounds;
  const { gestures } = gameWords.value.rps;
  const places = Array.from({ length: SHOWN }, (_, place) => rounds.length - SHOWN + place);
  const row = (heading: string, cell: (round: Round, index: number) => JSX.Element | number): JSX.Element => (
    <tr>
      <th scope="row">{heading}</th>
      {places.map((index) => (
        <td key={index}>{rounds[index] && cell(rounds[index], index)}</td>
      ))}
    </tr>
  );
  const hand = (side: keyof Round) => (round: Round) => (
    <span role="img" aria-label={gestures[round[side]]} title={gestures[round[side]]}>
      <Hand gesture={round[side]} side={side === 'bot' ? 'computer' : 'player'} />
    </span>
  );
  return (
    <table class="rounds" aria-label={words.title}>
      <tbody>
        {row(benchWords.value.steps.throw, (_, index) => index + 1)}
        {row(words.bot, hand('bot'))}
        {row(opponent, hand('opponent'))}
        {row(words.result, ({ bot, opponent: theirs }) => (
          <span class={`rounds-${outcome(bot, theirs)}`}>{words.outcomes[outcome(bot, theirs)]}</span>
        ))}
      </tbody>
    </table>
  );
}
