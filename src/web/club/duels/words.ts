import type { Duel } from '../../../app/club/duels.ts';
import type { Person } from '../../../app/club/people.ts';
import { language } from '../../shell/settings.ts';
import { rpsWords } from '../../words.ts';
import { clubDuelWords, clubWords } from '../words.ts';

const TIME_UNITS = [
  ['hour', 3600],
  ['minute', 60],
] as const;

export function describeRules({ mode, bestOf, pace }: Pick<Duel, 'mode' | 'bestOf' | 'pace'>): string {
  const { modes, length } = rpsWords.value;
  return [modes[mode], length(bestOf), clubDuelWords.value.paces[pace]].join(' · ');
}

/** A guest may give any name, even a member's, so a guest is always marked. */
export function rivalsName(rival: Person | null): string {
  if (!rival) return clubDuelWords.value.freeSeat;
  return rival.role === 'guest' ? `${rival.name} (${clubWords.value.roles.guest})` : rival.name;
}

export function describeStanding(duel: Duel): string {
  const words = clubDuelWords.value.standing;
  const name = duel.rival?.name ?? '';
  if (duel.status !== 'playing') return words[duel.status];
  if (!duel.seated) return words.offered(name);
  if (!duel.started) return duel.rival ? words.offering(name) : words.seatIsFree;
  if (duel.thrown) return words.waitingFor(name);
  return duel.rivalHasThrown ? words.hasThrown(name) : words.yourThrow;
}

export function needsYou({ status, seated, started, thrown }: Duel): boolean {
  return status === 'playing' && (!seated || (started && thrown === null));
}

/** In the largest unit of which it has at least two, rounded up. */
export function describeTimeLeft(seconds: number): string {
  const [unit, length] = TIME_UNITS.find(([, each]) => seconds >= 2 * each) ?? ['second', 1];
  return Math.ceil(seconds / length)
    .toLocaleString(language.value, { style: 'unit', unit })
    .replace(' ', '\u00a0');
}
