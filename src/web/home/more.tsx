import type { JSX } from 'preact';
import { DAILY, endlessAddress } from '../lawn/addresses.ts';
import { href, useTitle } from '../shell/router.ts';
import { homeWords } from '../shell/words.ts';
import { HAS_SERVER } from '../store/host.ts';
import { LinkButton } from '../ui/button.tsx';
import type { IconName } from '../ui/icon.tsx';
import './more.css';

type Words = typeof homeWords.value;

/** Without an address, it is the screen of that name. */
type Place = readonly [name: keyof Words['places'], icon: IconName, address?: string];

const GROUPS: readonly (readonly [keyof Words['groups'], readonly Place[]])[] = [
  [
    'play',
    [
      ['levels', 'flag'],
      ['tactics', 'hint'],
      ['endless', 'wait', endlessAddress()],
      ['daily', 'calendar', DAILY],
      ['rps', 'play'],
      ['two', 'player'],
    ],
  ],
  [
    'make',
    [
      ['builder', 'edit'],
      ['lab', 'code'],
    ],
  ],
  [
    'records',
    [
      ['leaderboard', 'trophy'],
      ['history', 'clock'],
      ['saves', 'save'],
      ...(HAS_SERVER ? [] : [['data', 'download'] as const]),
    ],
  ],
];

/** Everything that the home screen leaves out. */
export function More(): JSX.Element {
  const { more, groups, places } = homeWords.value;
  useTitle(more);
  return (
    <div class="page more">
      <h1>{more}</h1>
      {GROUPS.map(([group, members]) => (
        <section key={group} class={`more-${group}`}>
          <h2>{groups[group]}</h2>
          {members.map(([place, icon, address = href(place)]) => (
            <LinkButton key={place} icon={icon} href={address}>
              <span>
                {places[place].name} <small class="soft">{places[place].about}</small>
              </span>
            </LinkButton>
          ))}
        </section>
      ))}
    </div>
  );
}
