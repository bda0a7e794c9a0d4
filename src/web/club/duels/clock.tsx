import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { formatTimeLeft, LAST_CALL_SECONDS, secondsUntil } from '../../../app/club/standing.ts';
import { classes } from '../../ui/classes.ts';
import { Icon } from '../../ui/icon.tsx';
import { announce } from '../../ui/notices.tsx';
import { playSound } from '../../ui/sounds.ts';
import { clubDuelWords, clubTerms } from '../words.ts';

const TICK_MS = 250;

interface ClockProps {
  readonly deadline: number;
  /** Whether it is you who would lose by it. */
  readonly isYours: boolean;
}

export function Clock({ deadline, isYours }: ClockProps): JSX.Element {
  const [seconds, setSeconds] = useState(secondsUntil(deadline));
  const isUrgent = isYours && seconds <= LAST_CALL_SECONDS;
  const words = clubDuelWords.value;
  useLayoutEffect(() => {
    const tick = (): void => setSeconds(secondsUntil(deadline));
    const timer = setInterval(tick, TICK_MS);
    tick();
    return () => clearInterval(timer);
  }, [deadline]);
  useLayoutEffect(() => {
    if (!isUrgent) return;
    playSound('refuse');
    announce(clubTerms.value.duel.lastCall(seconds));
  }, [isUrgent]);
  return (
    <span class={classes('club-clock', { 'club-clock-urgent': isUrgent })} role="timer" aria-label={words.timeLeft}>
      <Icon name="clock" />
      {formatTimeLeft(seconds)}
    </span>
  );
}
