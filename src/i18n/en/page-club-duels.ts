import { count, number } from './grammar.ts';

interface Balance {
  readonly won: number;
  readonly lost: number;
}

export const clubDuels = {
  newDuel: 'New duel',
  pitch: "Choose the rules, and send the link to a friend. They don't have to be in the club.",
  pace: 'Pace',
  paces: { live: 'Live', leisure: 'At leisure' },
  clocks: { live: '60 seconds a throw', leisure: '3 days a throw' },
  makeLink: 'Make the link',
  invite: 'Invite a friend',
  sendTheLink: 'Whoever first gives a name at this link takes the other seat. The clock starts then.',
  freeSeat: 'Free seat',

  challenges: (host: string): string => `${host} challenges you`,
  accept: 'Play',
  acceptAs: (name: string): string => `Play as ${name}`,
  closed: 'This duel has no free seat. If one of them is yours, open the link on the device where you took it.',

  standing: {
    seatIsFree: 'Waiting for a rival',
    offering: (rival: string): string => `Waiting for ${rival} to accept`,
    offered: (rival: string): string => `${rival} wants a rematch`,
    yourThrow: 'Your throw',
    hasThrown: (rival: string): string => `${rival} has thrown. Your throw`,
    waitingFor: (rival: string): string => `Waiting for ${rival}`,
    won: 'You won',
    lost: 'You lost',
    void: 'No result',
  },
  hasSat: (rival: string): string => `${rival} has taken the seat. The clock is running.`,
  summons: (rival: string): string => `Your throw against ${rival}`,
  thrown: 'Your throw is made',
  secret: 'Nobody sees a throw until both are in.',
  mayThrowNow: 'You can throw before your rival comes.',
  throwToAccept: 'Throw to accept.',
  sending: 'Sending your throw…',
  reconnecting: "The club isn't answering. Reconnecting…",
  timeLeft: 'Time left',
  hurry: (seconds: number): string => `${count(seconds, 'second')} left to throw.`,
  resign: { action: 'Resign', question: 'Resign this duel?', warning: 'It counts as a loss.' },
  cancel: {
    action: 'Cancel the duel',
    question: 'Cancel this duel?',
    warning: "It hasn't begun, so it counts for nothing.",
  },
  decline: {
    action: 'Decline',
    question: 'Decline the rematch?',
    warning: "It hasn't begun, so it counts for nothing.",
  },

  endings: {
    cancelled: 'The duel was called off before it began.',
    bothAbsent: 'Neither of you threw in time.',
    endless: 'It went on too long with no winner.',
    timeout: {
      won: (rival: string): string => `${rival} didn't throw in time.`,
      lost: (_rival: string): string => "You didn't throw in time.",
    },
    resigned: {
      won: (rival: string): string => `${rival} resigned.`,
      lost: (_rival: string): string => 'You resigned.',
    },
  },
  unrated: 'Not rated: a rating needs a result between two members.',
  ratingChange: (change: number): string => `Your rating: ${change < 0 ? '−' : '+'}${Math.abs(Math.round(change))}`,
  record: (rival: string, { won, lost }: Balance): string =>
    `Against ${rival}: ${number(won)} won, ${number(lost)} lost`,
  habits: 'Habits, over your duels together',
  rematch: { offer: 'Rematch', accept: 'Accept the rematch', open: 'Go to the rematch' },

  open: 'Open duels',
  noneOpen: 'You have none. Make one, and send its link to a friend.',
  guestsCannot: 'You have none. To make duels of your own, join the club.',
  finished: 'Finished duels',
  rivals: 'Your rivals',
  noRivals: 'Your record against each rival will be here.',
  wonAndLost: ({ won, lost }: Balance): string => `${number(won)} won, ${number(lost)} lost`,
  ratings: 'Ratings',
  rating: 'Rating',
  aboutRatings: 'From duels between members. Everyone starts at 1000.',
  noRatings: 'No duel between members has ended yet.',
};
