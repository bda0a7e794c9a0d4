import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { DeadEnd } from '../shell/dead-end.tsx';
import { LazyScreen } from '../shell/parts.tsx';
import type { Route } from '../shell/router.ts';
import { IS_CLUB } from '../store/host.ts';
import { Clubhouse } from './clubhouse.tsx';
import { DuelScreen } from './duels/duel-screen.tsx';
import { NewDuel } from './duels/new-duel.tsx';
import { member, person, refreshPerson } from './membership.ts';
import { JoinScreen } from './people/join.tsx';
import { SignInScreen } from './people/sign-in.tsx';
import { clubWords } from './words.ts';
import './club.css';

// A friend who only comes for a duel has no use for the lawn.
const loadLawnScreen = async () => (await import('./lawn/lawn-screen.tsx')).LawnScreen;

export function ClubScreen(current: Route): JSX.Element {
  const words = clubWords.value;
  return IS_CLUB ? <InTheClub {...current} /> : <DeadEnd title={words.noClub} cause={words.howToRunOne} />;
}

function InTheClub(current: Route): JSX.Element {
  const [place = '', id] = current.path;
  const who = person.value;
  useLayoutEffect(() => {
    void refreshPerson();
    scrollTo(0, 0);
  }, [place]);

  if (place === 'sign-in' && id) return <SignInScreen key={id} token={id} />;
  if (place === 'duel' && id) return <DuelScreen key={`${id} ${who?.id}`} id={id} />;
  if (!member.value && (!who || !['', 'you'].includes(place))) {
    return <JoinScreen key={id} invite={place === 'join' ? id : undefined} />;
  }
  if (place === 'duel') return <NewDuel />;
  if (place === 'play' || place === 'watch')
    return <LazyScreen key={String(current.path)} load={loadLawnScreen} at={current} />;
  return <Clubhouse key={who?.id} {...current} />;
}
