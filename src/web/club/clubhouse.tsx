import type { JSX } from 'preact';
import { ROLES } from '../../app/club/people.ts';
import { href, type Route, useTitle } from '../shell/router.ts';
import { Icon } from '../ui/icon.tsx';
import { CLUB } from './addresses.ts';
import { BotsTab } from './bots/bots-tab.tsx';
import { DuelsTab } from './duels/duels-tab.tsx';
import { BoardsTab } from './lawn/boards-tab.tsx';
import { LevelsTab } from './lawn/levels-tab.tsx';
import { person } from './membership.ts';
import { OwnerTab } from './people/owner-tab.tsx';
import { YouTab } from './people/you-tab.tsx';
import { clubTerms, clubWords } from './words.ts';

const TABS = [
  { name: 'duels', icon: 'flag', needs: 'guest', Content: DuelsTab },
  { name: 'boards', icon: 'trophy', needs: 'member', Content: BoardsTab },
  { name: 'levels', icon: 'star', needs: 'member', Content: LevelsTab },
  { name: 'bots', icon: 'dice', needs: 'member', Content: BotsTab },
  { name: 'you', icon: 'player', needs: 'guest', Content: YouTab },
  { name: 'owner', icon: 'lock', needs: 'owner', Content: OwnerTab },
] as const;

/** `club/TAB`, with whatever that tab makes of the rest of the address. */
export function Clubhouse({ path: [place, id] }: Route): JSX.Element | null {
  const who = person.value;
  const tabs = TABS.filter(({ needs }) => ROLES.indexOf(needs) <= ROLES.indexOf(who?.role ?? 'guest'));
  const open = tabs.find(({ name }) => name === place) ?? TABS[0];
  const words = clubWords.value;
  useTitle(`${words.tabs[open.name]} · ${words.title}`);
  if (!who) return null;
  return (
    <div class="page ranking club">
      <div class="row club-title">
        <h1>{words.title}</h1>
        <p class="chip">
          <bdi>{who.name}</bdi> · {who.role === 'guest' ? clubTerms.value.roles.guest : words.rated(who.rating)}
        </p>
      </div>
      <nav class="club-tabs" aria-label={words.title}>
        {tabs.map(({ name, icon }) => (
          <a
            key={name}
            class="button"
            href={name === 'duels' ? CLUB : href('club', name)}
            aria-current={name === open.name ? 'page' : undefined}
          >
            <Icon name={icon} />
            {words.tabs[name]}
          </a>
        ))}
      </nav>
      <open.Content who={who} id={id} />
    </div>
  );
}
