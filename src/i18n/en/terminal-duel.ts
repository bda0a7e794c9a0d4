// A duel in the terminal. Names come in already made printable, but for those that say otherwise.
import type { Duel, Pace } from '../../app/club/duels.ts';
import { printable, quote } from '../format.ts';
import { count } from './grammar.ts';

function verdict({ status, ending, wins, losses, started }: Duel, rival: string): string {
  const score = `${wins} - ${losses}`;
  if (status === 'void') {
    if (ending === 'endless') return 'The duel is void: it has gone on for too many rounds.';
    if (ending !== 'timeout') return 'The duel was called off before it began.';
    return started ? 'The duel is void: neither of you threw in time.' : 'The duel is void: nobody took the seat.';
  }
  if (status === 'won') {
    if (ending === 'timeout') return `You win the duel: ${rival} ran out of time at ${score}.`;
    return ending === 'resigned' ? `You win the duel: ${rival} resigned at ${score}.` : `You win the duel, ${score}!`;
  }
  if (ending === 'timeout') return `You lose the duel: your time ran out at ${score}.`;
  return ending === 'resigned' ? `You resigned the duel at ${score}.` : `You lose the duel, ${score}.`;
}

function span(seconds: number): string {
  const [minutes, hours] = [Math.round(seconds / 60), Math.round(seconds / 3_600)];
  if (seconds < 120) return `${Math.round(seconds)} s left`;
  return `${minutes < 120 ? count(minutes, 'minute') : count(hours, 'hour')} left`;
}

export const duel = {
  rulesAreSet: "A duel's link already says its rules. --mode, --best-of and --leisure are for making one.",
  rematchOfWhat: '--rematch needs the link or id of a finished duel. "rpz club duels --finished" lists them.',
  notALink: (typed: string): string => `${quote(typed)} is not a duel's link, which ends in #/club/duel/ and an id.`,
  linkIsToJoin: 'That link is for joining a club or signing in. Give it to "rpz club join".',
  challenged: (typedName: string): string => `${printable(typedName)} challenges you to a duel.`,

  paces: { live: 'live', leisure: 'at leisure' } satisfies Record<Pace, string>,
  clocks: { live: '60 seconds a throw', leisure: '3 days a throw' } satisfies Record<Pace, string>,
  yourRival: 'your rival',
  sendLink: 'Send this link to your rival, to open in a browser or with "rpz club duel LINK":',
  onlyHere: 'It works on this computer only, unless the club is served with --host or --url.',
  howTo: 'Type a gesture, its first letters or its number. Also: rules, help, resign, quit.',
  help: [
    ['rules', 'what beats what'],
    ['stats', "this duel's rounds, and your record against this rival"],
    ['habits', "each side's habits, from your finished duels"],
    ['link', "the duel's link, with its QR code"],
    ['resign', 'give the duel up, or call off one that has not begun'],
    ['rematch', 'offer or accept another, once this one is over'],
    ['quit', 'leave; the duel goes on, and its link brings you back'],
  ],
  waitingToSit: (rival: string | null): string =>
    `Waiting for ${rival ? `${rival} to accept` : 'someone to take the other seat'}. You may throw already.`,
  hasSat: (rival: string): string => `${rival} has taken the seat.`,
  round: (round: number, left?: string): string => `Round ${round}${left ? `, ${left}` : ''}.`,
  span,
  youThrew: (gesture: string, rival: string): string => `You have thrown ${gesture}. Waiting for ${rival}.`,
  hasThrown: (rival: string): string => `${rival} has thrown.`,
  lastCall: (seconds: number): string => `${count(seconds, 'second')} left to throw.`,
  away: "The club isn't answering. The duel is safe, and goes on when it is back.",
  back: 'The club is back.',
  willSend: 'Your throw will be sent as soon as the club answers.',
  notSent: 'The club has not acknowledged your last throw.',
  goesOn: {
    live: 'The duel goes on, and so does its clock. To come back:',
    leisure: 'The duel goes on. To come back:',
  } satisfies Record<Pace, string>,
  askResign: 'Give up the duel?',

  verdict,
  rating: (rating: number, change: number): string => `Your rating: ${rating} (${change < 0 ? '' : '+'}${change})`,
  record: (rival: string, won: number, lost: number): string => `Against ${rival}: ${won} won, ${lost} lost`,
  guestsAreUnrated: 'You played as a guest, with no rating. To join the club:',
  habits: 'Habits',
  askRematch: 'A rematch? Type "rematch", or "quit".',
  hasRematch: 'This duel has a rematch. Type "rematch" to go to it, or "quit".',
  rematchOffered: (typedName: string): string =>
    `${printable(typedName)} asks for a rematch. Type "rematch" to accept.`,
  typeQuit: 'Type "quit" to leave.',
};
