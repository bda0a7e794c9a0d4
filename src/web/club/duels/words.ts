import type { Duel } from '../../../app/club/duels.ts';
import type { Person } from '../../../app/club/people.ts';
import { awaitedIn, stoppageOf } from '../../../app/club/standing.ts';
import { rpsWords } from '../../words.ts';
import { clubDuelWords, clubTerms } from '../words.ts';

export function describeRules({ mode, bestOf, pace }: Pick<Duel, 'mode' | 'bestOf' | 'pace'>): string {
  const { modes, length } = rpsWords.value;
  return [modes[mode], length(bestOf), clubTerms.value.duel.paces[pace]].join(' · ');
}

export function rivalsName(rival: Person | null): string {
  return rival ? clubTerms.value.markedName(rival) : clubDuelWords.value.freeSeat;
}

export function describeStanding(duel: Duel): string {
  const words = clubDuelWords.value.standing;
  const name = duel.rival?.name ?? '';
  if (duel.status !== 'playing') return words[duel.status];
  const awaited = awaitedIn(duel);
  if (awaited === 'your-seat') return words.offered(name);
  if (awaited === 'seat') return duel.rival ? words.offering(name) : words.seatIsFree;
  if (awaited === 'opponent') return words.waitingFor(name);
  return duel.rivalHasThrown ? words.hasThrown(name) : words.yourThrow;
}

export function describeStoppage(duel: Duel): string | null {
  const stoppage = stoppageOf(duel);
  return stoppage && clubTerms.value.duel.stoppages[stoppage](duel.rival?.name ?? '');
}
