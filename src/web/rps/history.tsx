import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Outcome } from '../../rps/gestures.ts';
import { PaperArt } from '../art/rivals.tsx';
import { IconButton } from '../ui/button.tsx';
import { Icon } from '../ui/icon.tsx';
import { duelWords, rpsWords } from '../words.ts';
import { Hand } from './hand.tsx';
import { OutcomeIcon } from './tally.tsx';
import { describeRound, type Round } from './words.ts';

/** Only one page is ever drawn, however long the match. */
const PAGE_ROUNDS = 25;

interface HistoryProps {
  readonly match: { readonly results: readonly Outcome[]; roundAt(index: number): Round | undefined };
  /** How many rounds have been revealed. */
  readonly count: number;
  /** The other side's name, unless it is the computer. */
  readonly rival?: string | undefined;
  /** A round's result in a word, and all of it in words, where neither side is "you". */
  readonly tell?: (index: number) => readonly [word: string, whole: string] | undefined;
  readonly onChoose?: (index: number) => void;
}

export function History({ match, count, rival, tell, onChoose }: HistoryProps): JSX.Element {
  const [turned, setTurned] = useState({ page: 0, count });
  // A new round brings the latest page back.
  const page = turned.count === count ? turned.page : 0;
  const end = count - page * PAGE_ROUNDS;
  const start = Math.max(0, end - PAGE_ROUNDS);
  const words = duelWords.value;
  const turnButton = (way: 'newer' | 'older', isPossible: boolean): JSX.Element => (
    <IconButton
      icon={way === 'newer' ? 'back' : 'forward'}
      label={words.history[way]}
      aria-disabled={!isPossible}
      onClick={() => isPossible && setTurned({ page: page + (way === 'newer' ? -1 : 1), count })}
    />
  );
  const rows = match.results.slice(start, end).map((result, offset) => {
    const index = start + offset;
    const round = match.roundAt(index);
    const usual = round
      ? describeRound(round, rival)
      : `${words.match.throwsForgotten} ${rpsWords.value.outcomes[result]}`;
    const [word, told] = tell?.(index) ?? [words.outcomes[result], usual];
    const row = (
      <>
        <span class="visually-hidden">{`${words.round(index + 1)}. ${told}`}</span>
        <span class="duel-history-row" aria-hidden="true">
          <span class="soft">{words.number(index + 1)}</span>
          {round ? <Hand gesture={round.player} /> : <Icon name="help" />}
          {round ? <Hand gesture={round.computer} side="computer" /> : <Icon name="help" />}
          <span class="grow">{word}</span>
          <OutcomeIcon result={result} />
        </span>
      </>
    );
    return (
      <li key={index}>
        {onChoose ? (
          <button type="button" onClick={() => onChoose(index)}>
            {row}
          </button>
        ) : (
          <div>{row}</div>
        )}
      </li>
    );
  });
  return (
    <section class="panel duel-history">
      <div class="row">
        <h2 class="grow">{words.history.title}</h2>
        {count > PAGE_ROUNDS && turnButton('newer', page > 0)}
        {count > PAGE_ROUNDS && turnButton('older', start > 0)}
      </div>
      {count === 0 ? (
        <p class="soft duel-history-empty">
          <PaperArt />
          {words.history.empty}
        </p>
      ) : (
        <ul class="plain-list" tabIndex={onChoose ? undefined : 0}>
          {rows.reverse()}
        </ul>
      )}
    </section>
  );
}
