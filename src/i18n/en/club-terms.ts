// What the terminal and the page both say of a club.
import type { BoardKind } from '../../app/club/boards.ts';
import type { Pace } from '../../app/club/duels.ts';
import type { Person, Role } from '../../app/club/people.ts';
import type { Stoppage } from '../../app/club/standing.ts';
import { count, number } from './grammar.ts';

interface Balance {
  readonly won: number;
  readonly lost: number;
}

const BY_MOWERS = 'Ranked by the fewest mowers used, then the fewest turns.';
const ONCE_WON = "Others' moves are shown once you have won this level.";

const wonAndLost = ({ won, lost }: Balance): string => `${number(won)} won, ${number(lost)} lost`;

const stoppages: Record<Stoppage, (rival: string) => string> = {
  'rival-timeout': (rival) => `${rival} didn't throw in time.`,
  'you-timeout': () => "You didn't throw in time.",
  'rival-resigned': (rival) => `${rival} resigned.`,
  'you-resigned': () => 'You resigned.',
  'both-absent': () => 'Neither of you threw in time.',
  unanswered: () => 'Nobody took the other seat.',
  cancelled: () => 'It was called off before it began.',
  endless: () => 'It went on too long with no winner.',
};

export const terms = {
  roles: { guest: 'guest', member: 'member', owner: 'owner' } satisfies Record<Role, string>,
  /** A member may later take a guest's name, so a guest is marked. */
  markedName: ({ name, role }: Pick<Person, 'name' | 'role'>): string => (role === 'guest' ? `${name} (guest)` : name),
  onlyHere: 'This link works only on this computer. To let others in, start the club with "--host 0.0.0.0".',

  duel: {
    paces: { live: 'Live', leisure: 'At leisure' } satisfies Record<Pace, string>,
    clocks: { live: '60 seconds a throw', leisure: '3 days a throw' } satisfies Record<Pace, string>,
    hasSat: (rival: string): string => `${rival} has taken the seat. The clock is running.`,
    lastCall: (seconds: number): string => `${count(seconds, 'second')} left to throw.`,
    stoppages,
    wonAndLost,
    record: (rival: string, balance: Balance): string => `Against ${rival}: ${wonAndLost(balance)}`,
    habits: 'Habits, over your duels together',
  },

  board: {
    columns: { turns: 'Turns', mowersUsed: 'Mowers', attempts: 'Attempts' },
    nobodyYet: 'Nobody is on this board yet.',
    rankedBy: {
      campaign: BY_MOWERS,
      club: BY_MOWERS,
      endless: 'Ranked by the most turns survived.',
      today: 'Ranked by the fewest attempts.',
    } satisfies Record<BoardKind, string>,
    withheld: {
      campaign: ONCE_WON,
      club: ONCE_WON,
      endless: "Others' moves are shown once the week is over in every time zone.",
      today: "Others' moves are shown once you have solved it, or the day is over in every time zone.",
    } satisfies Record<BoardKind, string>,
    selfReported:
      'The club replays every game, which proves that it is legal, but not that a person found it. Attempts and hints are self-reported. Games with hints are not ranked.',
    hinted: 'A game with hints is not ranked.',
    refused: "The club didn't take a game of yours.",
  },

  bots: {
    title: "The bots' standings",
    columns: { rungs: 'Rungs', return: 'Return', forfeits: 'Forfeits' },
    rankedBy: 'Ranked by rungs of the ladder beaten, then by return: net wins per 1,000 throws.',
    noResults: 'No match has ended yet.',
    log: 'What it printed',
  },
};
