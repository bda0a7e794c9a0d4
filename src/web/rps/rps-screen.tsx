import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { MatchSession } from '../../app/match-session.ts';
import { isSamePlayer } from '../../app/players.ts';
import { orElse } from '../../app/store.ts';
import { DEFAULT_MODE } from '../../rps/gestures.ts';
import { DEFAULT_BEST_OF } from '../../rps/match.ts';
import { DeadEnd } from '../shell/dead-end.tsx';
import { player } from '../shell/player.ts';
import type { Route } from '../shell/router.ts';
import { SomeoneElses } from '../shell/someone-elses.tsx';
import { keeping } from '../store/open.ts';
import { storeVersion } from '../store/version.ts';
import { Button } from '../ui/button.tsx';
import { oncePerDoubleClick } from '../ui/input.ts';
import { useLoaded } from '../ui/use-loaded.ts';
import { duelWords, nameOf } from '../words.ts';
import { opponent } from './choices.ts';
import { MatchView } from './match-view.tsx';
import { NoMatch } from './no-match.tsx';
import { findMatch, startMatch } from './open-match.ts';
import { ReplayScreen } from './replay.tsx';
import { Setup } from './setup.tsx';

/** `rps` sets a match up, `rps/now` skips that, `rps/ID` plays it, and `rps/replay/ID` shows one from the history. */
export function RpsScreen({ path: [id, ending] }: Route): JSX.Element {
  if (id === 'replay' && ending) return <ReplayScreen key={ending} id={ending} />;
  if (id === 'now') return <AtOnce />;
  return id ? <OpenedMatch id={id} /> : <Setup />;
}

function AtOnce(): null {
  useEffect(() => {
    void orElse(keeping, undefined, (store) => store.putSettings({ mode: DEFAULT_MODE }));
    void startMatch({ mode: DEFAULT_MODE, bestOf: DEFAULT_BEST_OF, opponent: opponent.value }, { replace: true });
  }, []);
  return null;
}

function OpenedMatch({ id }: { readonly id: string }): JSX.Element | null {
  const found = useLoaded(() => findMatch(id), [id]);
  if (found === undefined) return null;
  return found?.ok ? <WithItsPlayer key={found.value} session={found.value} /> : <NoMatch problem={found?.error} />;
}

/** Keeps up with the store and with who is playing: a guest who gives a name at the match goes on under it. */
function WithItsPlayer({ session }: { readonly session: MatchSession }): JSX.Element | null {
  const who = player.value;
  const hasBeenShown = useRef(false);
  const checked = useLoaded(async () => {
    await session.catchUp();
    if (hasBeenShown.current) await session.handTo(who);
    return { who };
  }, [who, storeVersion.value]);
  if (session.isPlayerRemoved) return <Removed session={session} />;
  if (!isSamePlayer(session.player, who)) return checked?.who === who ? <NotTheirs session={session} /> : null;
  hasBeenShown.current = true;
  return <MatchView session={session} checked={checked} />;
}

function Removed({ session }: { readonly session: MatchSession }): JSX.Element {
  const words = duelWords.value;
  return (
    <DeadEnd title={words.cannotGoOn} cause={words.match.removed(nameOf(session.player))}>
      <StartAfresh session={session} />
    </DeadEnd>
  );
}

/** Nobody's rounds go on another's record. A match that hasn't begun simply starts again for the newcomer. */
function NotTheirs({ session }: { readonly session: MatchSession }): JSX.Element | null {
  const hasBegun = session.match.tally.rounds > 0;
  useEffect(() => {
    if (!hasBegun) void startMatch(session.setup, { replace: true });
  }, [session]);
  if (!hasBegun) return null;

  return (
    <SomeoneElses owner={session.player} title={duelWords.value.whose}>
      <StartAfresh session={session} />
    </SomeoneElses>
  );
}

function StartAfresh({ session }: { readonly session: MatchSession }): JSX.Element {
  return (
    <Button tone="sun" icon="play" onClick={oncePerDoubleClick(() => void startMatch(session.setup))}>
      {duelWords.value.startAs(nameOf(player.value))}
    </Button>
  );
}
