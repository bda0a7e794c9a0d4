import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { MatchSession } from '../../app/match-session.ts';
import { orElse } from '../../app/store.ts';
import type { Tally } from '../../rps/tally.ts';
import { keeping } from '../store/open.ts';
import { Choices } from '../ui/field.tsx';
import { useLoaded } from '../ui/use-loaded.ts';
import { sittingTally } from './sitting.ts';
import { TallyView } from './tally.tsx';
import { duelWords } from './words.ts';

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
        options={[
          { value: 'sitting', label: words.sitting },
          { value: 'lifetime', label: words.lifetime },
        ]}
        value={span}
        onChange={setSpan}
      />
      {span === 'sitting' ? (
        <TallyView tally={sittingTally(session, tally)} />
      ) : (
        <Lifetime session={session} tally={tally} />
      )}
    </div>
  );
}

function Lifetime({ session, tally }: StatisticsProps): JSX.Element | null {
  const { player } = session;
  const lifetime = useLoaded(async () => {
    await session.kept();
    return player === null ? null : orElse(keeping, null, (store) => store.lifetimeTally(player));
  }, [tally]);
  if (player === null) return <p class="soft">{duelWords.value.guestHasNoRecord}</p>;
  return lifetime ? <TallyView tally={lifetime} /> : null;
}
