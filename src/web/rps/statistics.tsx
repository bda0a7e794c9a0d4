import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { MatchSession } from '../../app/match-session.ts';
import { sittingTally } from '../../app/sitting.ts';
import { NO_ROUNDS, type Tally } from '../../rps/tally.ts';
import { Unreadable } from '../store/unreadable.tsx';
import { useStored } from '../store/use-stored.ts';
import { Choices } from '../ui/field.tsx';
import { duelWords } from '../words.ts';
import { sitting } from './sitting.ts';
import { TallyView } from './tally.tsx';

interface StatisticsProps {
  readonly session: MatchSession;
  /** The match's, as far as it has been revealed. */
  readonly tally: Tally;
}

export function Statistics({ session, tally }: StatisticsProps): JSX.Element {
  const [span, setSpan] = useState<'sitting' | 'lifetime'>('sitting');
  const words = duelWords.value;
  return (
    <div class="panel stack duel-statistics">
      <Choices
        label={words.statistics}
        options={['sitting', 'lifetime']}
        labelOf={(value) => words[value]}
        value={span}
        onChange={setSpan}
      />
      {span === 'sitting' ? (
        <TallyView tally={sittingTally(sitting(), session, tally)} />
      ) : (
        <Lifetime session={session} tally={tally} />
      )}
    </div>
  );
}

function Lifetime({ session, tally }: StatisticsProps): JSX.Element | null {
  const { player } = session;
  const lifetime = useStored(
    async ({ store }) => {
      await session.kept();
      return player === null ? NO_ROUNDS : store.lifetimeTally(player);
    },
    [tally, player],
  );
  if (player === null) return <p class="soft">{duelWords.value.guestHasNoRecord}</p>;
  if (!lifetime) return null;
  return lifetime.ok ? <TallyView tally={lifetime.value} /> : <Unreadable problem={lifetime.error} />;
}
