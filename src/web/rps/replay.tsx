import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type MatchRecord, replayOf } from '../../app/match-replay.ts';
import { tallyOf } from '../../rps/tally.ts';
import { href, useTitle } from '../shell/router.ts';
import { UnreadableScreen } from '../store/unreadable.tsx';
import { useStored } from '../store/use-stored.ts';
import { LinkButton } from '../ui/button.tsx';
import { announce } from '../ui/notices.tsx';
import { Transport, useRolling } from '../ui/transport.tsx';
import { duelWords, rpsWords } from '../words.ts';
import { Arena } from './arena.tsx';
import { History } from './history.tsx';
import { NoMatch } from './no-match.tsx';
import { PlayAgain } from './result-dialog.tsx';
import { sidesOf } from './scoreboard.tsx';
import { ProofDialog } from './seal.tsx';
import { TallyView } from './tally.tsx';
import { describeRound } from './words.ts';

const ROUND_MS = 1400;

export function ReplayScreen({ id }: { readonly id: string }): JSX.Element | null {
  const found = useStored(
    async ({ store }) => {
      const ending = await store.getEnding(id);
      return ending?.kind === 'rps' ? replayOf(ending) : null;
    },
    [id],
  );
  if (!found) return null;
  if (!found.ok) return <UnreadableScreen problem={found.error} />;
  return found.value?.ok ? <Replay record={found.value.value} /> : <NoMatch problem={found.value?.error} />;
}

function Replay({ record }: { readonly record: MatchRecord }): JSX.Element {
  const [position, setPosition] = useState(0);
  const [proving, setProving] = useState<number>();
  const isRolling = useRolling();
  const { match, setup } = record;
  const words = duelWords.value;
  const sides = sidesOf(record);
  const title = words.replay.title(words.match.versus(sides.left.name, sides.right.name));
  const tally = tallyOf(match.results.slice(0, position));
  const round = match.roundAt(position - 1);
  const result = match.results[position - 1];
  const seek = (next: number): void => {
    const shown = match.roundAt(next - 1);
    setPosition(next);
    if (shown) announce(`${words.round(next)}. ${describeRound(shown)}`);
  };
  useTitle(title);
  return (
    <div class="duel">
      <Arena
        title={title}
        {...setup}
        {...sides}
        tally={tally}
        round={round}
        call={result ? [words.match.throwsForgotten, rpsWords.value.outcomes[result]] : [title]}
      >
        <Transport
          position={position}
          length={match.tally.rounds}
          stepMs={ROUND_MS}
          words={words.replay}
          isRolling={isRolling}
          onSeek={seek}
        />
      </Arena>
      <div class="panel stack duel-statistics">
        <h2>{words.match.watching(position, match.tally.rounds)}</h2>
        <TallyView tally={tally} />
      </div>
      <div class="duel-tools">
        <PlayAgain setup={setup} />
        <LinkButton icon="clock" href={href('history')}>
          {words.replay.history}
        </LinkButton>
      </div>
      <History match={match} count={position} onChoose={setProving} />
      {proving !== undefined && <ProofDialog match={match} index={proving} onClose={() => setProving(undefined)} />}
    </div>
  );
}
