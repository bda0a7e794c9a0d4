import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { MatchSession } from '../../app/match-session.ts';
import { isSamePlayer } from '../../app/players.ts';
import { DeadEnd } from '../shell/dead-end.tsx';
import { describeProblem } from '../shell/game-words.ts';
import { playAs, player } from '../shell/player.ts';
import type { Route } from '../shell/router.ts';
import { Button, LinkButton } from '../ui/button.tsx';
import { oncePerDoubleClick } from '../ui/input.ts';
import { useLoaded } from '../ui/use-loaded.ts';
import { MatchView } from './match-view.tsx';
import { findMatch, NEW_MATCH, startMatch } from './open-match.ts';
import { Setup } from './setup.tsx';
import { duelWords, nameOf } from './words.ts';

/** `rps` sets a match up, and `rps/ID` plays it. */
export function RpsScreen({ path: [id] }: Route): JSX.Element {
  return id ? <OpenedMatch id={id} /> : <Setup />;
}

function OpenedMatch({ id }: { readonly id: string }): JSX.Element | null {
  const opened = useLoaded(() => findMatch(id), [id]);
  const words = duelWords.value;
  if (opened === undefined) return null;
  if (!opened?.ok) {
    return (
      <DeadEnd title={words.cannotOpen} cause={opened ? describeProblem(opened.error) : words.noSuchMatch}>
        <LinkButton href={NEW_MATCH}>{words.newMatch}</LinkButton>
      </DeadEnd>
    );
  }
  const session = opened.value;
  if (!isSamePlayer(session.player, player.value)) return <SomeoneElses session={session} />;
  return <MatchView key={session} session={session} />;
}

/** Nobody's rounds go on another's record. A match that hasn't begun simply starts again for the newcomer. */
function SomeoneElses({ session }: { readonly session: MatchSession }): JSX.Element | null {
  const hasBegun = session.match.rounds.length > 0;
  useEffect(() => {
    if (!hasBegun) void startMatch(session.setup, { replace: true });
  }, [session]);
  if (!hasBegun) return null;

  const words = duelWords.value;
  const owner = nameOf(session.player);
  return (
    <DeadEnd title={words.whose(owner)}>
      <Button icon="player" onClick={() => void playAs(session.player)}>
        {words.resumeAs(owner)}
      </Button>
      <Button tone="sun" icon="play" onClick={oncePerDoubleClick(() => void startMatch(session.setup))}>
        {words.startAs(nameOf(player.value))}
      </Button>
    </DeadEnd>
  );
}
