import type { JSX } from 'preact';
import { personalBests, type Run, standingOf } from '../../../app/endless.ts';
import type { LawnSession } from '../../../app/lawn-session.ts';
import { orElse } from '../../../app/store.ts';
import { keeping } from '../../store/open.ts';
import { Icon } from '../../ui/icon.tsx';
import { useLoaded } from '../../ui/use-loaded.ts';
import { gameWords } from '../../words.ts';

/** What a run of Endless sets out to beat: the player's best on its seed, or else on any. */
export function useBestRun(session: LawnSession): number | undefined {
  const { source, player } = session;
  const bests = useLoaded(
    async () =>
      source.kind === 'endless'
        ? orElse(keeping, undefined, (store) => personalBests(store, player, source.id))
        : undefined,
    [session],
  );
  return bests?.bestOnSeed ?? bests?.best?.score;
}

/** The score of a run of Endless, and how it compares with the player's others. */
export function RunResult({ session, run }: { readonly session: LawnSession; readonly run: Run }): JSX.Element {
  const standing = useLoaded(
    () => orElse(keeping, undefined, (store) => standingOf(store, session, run)),
    [session, run.score],
  );
  const { endless } = gameWords.value;
  return (
    <div class="run-result" role="status">
      <p class="result-sentence">{endless.survived(run.score)}</p>
      {standing?.beats && (
        <p class="chip run-record">
          <Icon name="trophy" />
          {endless.beaten[standing.beats]}
        </p>
      )}
      {standing && standing.beats !== 'best' && <p class="soft">{endless.bests(standing)}</p>}
    </div>
  );
}
