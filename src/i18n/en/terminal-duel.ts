// A duel in the terminal. Names come in already made printable, but for those that say otherwise.
import type { Duel, Pace } from '../../app/club/duels.ts';
import { printable, quote } from '../format.ts';

function verdict({ status, ending, wins, losses }: Duel): string {
  const score = `${wins} - ${losses}`;
  if (status === 'void') return 'The duel is void.';
  if (ending !== 'played') return `You ${status === 'won' ? 'win' : 'lose'} the duel, at ${score}.`;
  return status === 'won' ? `You win the duel, ${score}!` : `You lose the duel, ${score}.`;
}

export const duel = {
  rulesAreSet: "A duel's link already says its rules. --mode, --best-of and --leisure are for making one.",
  rematchOfWhat: '--rematch needs the link or id of a finished duel. "rpz club duels --finished" lists them.',
  notALink: (typed: string): string => `${quote(typed)} is not a duel's link, which ends in #/club/duel/ and an id.`,
  linkIsToJoin: 'That link is for joining a club or signing in. Give it to "rpz club join".',
  challenged: (typedName: string): string => `${printable(typedName)} challenges you to a duel.`,

  yourRival: 'your rival',
  sendLink: 'Send this link to your rival, to open in a browser or with "rpz club duel LINK":',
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
  round: (round: number, left?: string): string => `Round ${round}${left ? `, ${left}` : ''}.`,
  left: (time: string): string => `${time} left`,
  youThrew: (gesture: string, rival: string): string => `You have thrown ${gesture}. Waiting for ${rival}.`,
  hasThrown: (rival: string): string => `${rival} has thrown.`,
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
  guestsAreUnrated: 'You played as a guest, with no rating. To join the club:',
  askRematch: 'A rematch? Type "rematch", or "quit".',
  hasRematch: 'This duel has a rematch. Type "rematch" to go to it, or "quit".',
  rematchOffered: (typedName: string): string =>
    `${printable(typedName)} asks for a rematch. Type "rematch" to accept.`,
  typeQuit: 'Type "quit" to leave.',
};
