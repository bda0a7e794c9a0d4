import type { Duel } from '../../app/club/duels.ts';
import type { Person } from '../../app/club/people.ts';
import { type BySeat, otherSeat, type Seat } from '../../rps/contest.ts';
import type { DuelRow } from '../data/tables.ts';
import { Refused } from '../refusals.ts';
import { contestOf, seatOf } from './referee.ts';

export interface DuelRecord {
  readonly row: DuelRow;
  readonly people: BySeat<Person | null>;
}

export function ownSeat(row: DuelRow, person: string): Seat {
  const seat = seatOf(row, person);
  if (seat === undefined) throw new Refused({ code: 'not-your-duel' });
  return seat;
}

export function rivalOf(row: DuelRow, person: string): string | null {
  return ownSeat(row, person) === 0 ? row.person1 : row.person0;
}

/** All that one side may know of a duel. Nothing of one reaches a client in any other way. */
export function viewOf({ row, people }: DuelRecord, person: string, time: number): Duel {
  const seat = ownSeat(row, person);
  const contest = contestOf(row);
  const { rounds, wins, draws, losses } = contest.tallyOf(seat);
  const verdict = row.winner === seat ? 'won' : 'lost';
  return {
    id: row.id,
    version: row.version,
    mode: row.mode,
    bestOf: row.bestOf,
    pace: row.pace,
    started: row.started === 1,
    seated: row.started === 1 || seat === 0,
    status: row.ending === null ? 'playing' : row.winner === null ? 'void' : verdict,
    ending: row.ending,
    rival: people[otherSeat(seat)],
    rounds,
    wins,
    draws,
    losses,
    throws: throwsFrom(row, seat === 0),
    thrown: contest.held[seat],
    rivalHasThrown: contest.held[otherSeat(seat)] !== null,
    millisecondsLeft: row.started && !row.ending ? Math.max(0, row.deadline - time) : null,
    ratingChange: seat === 0 ? row.change0 : row.change1,
    rematch: row.rematch,
    createdAt: row.createdAt,
  };
}

export function throwsFrom({ throws }: Pick<DuelRow, 'throws'>, isFirstSeat: boolean): string {
  return isFirstSeat ? throws : Buffer.from(throws).swap16().toString();
}
