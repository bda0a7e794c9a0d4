// A live duel's clock runs whether or not its screen is open, so any other screen calls you to it.
// The home screen also tells of a duel that waits for you in no hurry.

import { computed, effect, signal } from '@preact/signals';
import { type JSX, render } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Duel } from '../../../app/club/duels.ts';
import type { Heard } from '../../../app/club/news.ts';
import { needsYou } from '../../../app/club/standing.ts';
import { route } from '../../shell/router.ts';
import { LinkButton } from '../../ui/button.tsx';
import { classes } from '../../ui/classes.ts';
import { announce } from '../../ui/notices.tsx';
import { playSound } from '../../ui/sounds.ts';
import { duelAddress } from '../addresses.ts';
import { club, news, person, refreshPerson } from '../membership.ts';
import { clubDuelWords } from '../words.ts';
import { describeStanding } from './words.ts';
import './summons.css';

const duels = signal<ReadonlyMap<string, Duel>>(new Map());
const isKnown = computed(() => person.value !== undefined);

async function hear(heard: Heard): Promise<void> {
  if (heard.kind === 'signed-out') await refreshPerson();
  if (heard.kind === 'duel') learn([heard.duel]);
  if (heard.kind === 'ready' || heard.kind === 'duel-gone') {
    const stale = new Set(duels.peek().values());
    const open = await club.peek().duels();
    if (!open.ok) return;
    duels.value = new Map([...duels.peek()].filter(([, duel]) => !stale.has(duel)));
    learn(open.value.rows);
  }
}

function learn(told: readonly Duel[]): void {
  const known = duels.peek();
  const later = told.filter(({ id, version }) => version >= (known.get(id)?.version ?? 0));
  duels.value = new Map([...known, ...later.map((duel) => [duel.id, duel] as const)]);
}

export function summonToDuels(): void {
  effect(() => {
    duels.value = new Map();
    return isKnown.value ? news.value.listen(hear) : undefined;
  });
  render(<Summons />, document.body.appendChild(document.createElement('div')));
}

const isUrgent = ({ pace, started }: Duel): boolean => pace === 'live' && started;

function Summons(): JSX.Element | undefined {
  const { screen, path } = route.value;
  const waiting = [...duels.value.values()].filter((each) => each.id !== path[1] && needsYou(each));
  const urgent = waiting.find(isUrgent);
  const duel = urgent ?? (screen === '' ? waiting[0] : undefined);
  const words = clubDuelWords.value;
  const call = duel && (duel.started ? words.summons(duel.rival?.name ?? '') : describeStanding(duel));
  useLayoutEffect(() => {
    if (!urgent || !call) return;
    playSound('charm');
    announce(call);
  }, [urgent?.id]);
  return (
    duel && (
      <aside class={classes('club-summons', { 'club-summons-calm': !urgent })} aria-label={words.open}>
        <LinkButton tone={urgent ? 'danger' : 'sun'} icon={urgent ? 'clock' : 'flag'} href={duelAddress(duel.id)}>
          {call}
        </LinkButton>
      </aside>
    )
  );
}
