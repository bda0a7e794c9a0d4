// Calls from other screens to a duel that waits for you.
import { type JSX, render } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Duel } from '../../../app/club/duels.ts';
import { route } from '../../shell/router.ts';
import { LinkButton } from '../../ui/button.tsx';
import { announce } from '../../ui/notices.tsx';
import { playSound } from '../../ui/sounds.ts';
import { duelAddress } from '../addresses.ts';
import { clubDuelWords } from '../words.ts';
import { followDuels, waitingDuels } from './waiting.ts';
import { describeStanding } from './words.ts';
import './summons.css';

const isUrgent = ({ pace, started }: Duel): boolean => pace === 'live' && started;

function callTo(duel: Duel): string {
  return duel.started ? clubDuelWords.value.summons(duel.rival?.name ?? '') : describeStanding(duel);
}

export function summonToDuels(): void {
  followDuels();
  render(<Summons />, document.body.appendChild(document.createElement('div')));
}

/** A live duel's clock runs whether or not its screen is open, so this stands over any other. */
function Summons(): JSX.Element | undefined {
  const [, shown] = route.value.path;
  const duel = waitingDuels.value.find((each) => each.id !== shown && isUrgent(each));
  useLayoutEffect(() => {
    if (!duel) return;
    playSound('charm');
    announce(callTo(duel));
  }, [duel?.id]);
  return (
    duel && (
      <aside class="club-summons" aria-label={clubDuelWords.value.open}>
        <LinkButton tone="danger" icon="clock" href={duelAddress(duel.id)}>
          {callTo(duel)}
        </LinkButton>
      </aside>
    )
  );
}

/** For the home screen: a duel at leisure, or the offer of a rematch. */
export function Reminder(): JSX.Element | undefined {
  const duel = waitingDuels.value.find((each) => !isUrgent(each));
  return (
    duel && (
      <LinkButton tone="sun" icon="flag" class="club-reminder" href={duelAddress(duel.id)}>
        {callTo(duel)}
      </LinkButton>
    )
  );
}
