// What may happen to a duel. Each function gives the duel as it is afterwards: the very same one if nothing changes,
// as when a request is repeated. Times are by the club's clock.
import { type DuelEnding, parseThrows, writeThrows } from '../../app/club/duels.ts';
import { SECONDS_A_THROW, SECONDS_TO_SIT, SIZES } from '../../app/club/limits.ts';
import type { Refusal } from '../../app/club/problems.ts';
import { fail, ok, type Result } from '../../core/result.ts';
import { Contest, otherSeat, SEATS, type Seat } from '../../rps/contest.ts';
import type { Gesture } from '../../rps/gestures.ts';
import type { DuelRow } from '../data/tables.ts';

type Opening = Pick<DuelRow, 'id' | 'mode' | 'bestOf' | 'pace' | 'person0' | 'person1' | 'createdAt'>;

export function newDuel(opening: Opening, time: number): DuelRow {
  const deadline = time + SECONDS_TO_SIT * 1000;
  const play = {
    started: 0,
    throws: '',
    wins0: 0,
    wins1: 0,
    held0: null,
    held1: null,
    deadline,
    lookAt: deadline,
  } as const;
  return { ...opening, version: 0, ...play, ending: null, winner: null, change0: null, change1: null, rematch: null };
}

export function contestOf(duel: DuelRow): Contest {
  const { throws, wins0: wins, wins1: losses } = duel;
  const rounds = throws.length / 2;
  return new Contest(duel, { rounds, wins, draws: rounds - wins - losses, losses }, [duel.held0, duel.held1]);
}

export function seatOf({ person0, person1 }: DuelRow, person: string): Seat | undefined {
  return SEATS.find((seat) => [person0, person1][seat] === person);
}

export function sit(duel: DuelRow, person: string, time: number): Result<DuelRow, Refusal> {
  const seat = seatOf(duel, person);
  if (seat === 0 || (seat === 1 && (duel.started || duel.ending))) return ok(duel);
  if (seat === undefined && duel.person1 !== null) return fail({ code: 'seats-taken' });
  if (duel.ending) return fail({ code: 'duel-over' });
  const deadline = deadlineFrom(duel, time);
  return ok({ ...duel, person1: person, started: 1, deadline, lookAt: deadline });
}

export function throwIn(
  duel: DuelRow,
  seat: Seat,
  round: number,
  gesture: Gesture,
  time: number,
): Result<DuelRow, Refusal> {
  const contest = contestOf(duel);
  const open = contest.tallyOf(seat).rounds + 1;
  const earlier = (round === open ? contest.held : parseThrows(duel.throws)[round - 1])?.[seat];
  if (earlier) return earlier === gesture ? ok(duel) : fail({ code: 'already-thrown' });
  if (duel.ending) return fail({ code: 'duel-over' });
  if (round !== open) return fail({ code: 'wrong-round', round: open });

  const thrown = contest.throw(seat, gesture);
  if (!thrown.ok) return fail({ code: 'not-in-mode' });
  const [held0, held1] = contest.held;
  if (!thrown.value) return ok({ ...duel, held0, held1 });

  const throws = duel.throws + writeThrows([thrown.value]);
  const { wins: wins0, losses: wins1 } = contest.tallyOf(0);
  const next = { ...duel, held0, held1, throws, wins0, wins1, deadline: deadlineFrom(duel, time) };
  const winner = SEATS.find((each) => contest.statusOf(each) === 'won');
  if (winner !== undefined) return ok(ended(next, 'played', winner));
  return ok(round < SIZES['duel-rounds'] ? next : ended(next, 'endless', null));
}

export function resign(duel: DuelRow, seat: Seat): DuelRow {
  if (duel.ending) return duel;
  return duel.started ? ended(duel, 'resigned', otherSeat(seat)) : ended(duel, 'cancelled', null);
}

/** Past its deadline, a duel goes to whoever has thrown. With both absent, or no rival, it is void. */
export function callTime(duel: DuelRow, time: number): DuelRow {
  if (duel.ending || time < duel.deadline) return duel;
  const present = SEATS.find((seat) => [duel.held0, duel.held1][seat] !== null);
  return ended(duel, 'timeout', duel.started ? (present ?? null) : null);
}

function deadlineFrom({ pace }: DuelRow, time: number): number {
  return time + SECONDS_A_THROW[pace] * 1000;
}

function ended(duel: DuelRow, ending: DuelEnding, winner: Seat | null): DuelRow {
  return { ...duel, ending, winner, lookAt: null };
}
