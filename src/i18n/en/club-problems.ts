import type { RateName, SizeName } from '../../app/club/limits.ts';
import type { ClubProblem } from '../../app/club/problems.ts';
import { type Messages, printable, quote } from '../format.ts';
import { count, number, or } from './grammar.ts';
import { problems } from './problems.ts';

const SIZES: Record<SizeName, (most: string) => string> = {
  'request-bytes': (most) => `A request to the club holds at most ${most} bytes.`,
  'upload-bytes': (most) => `The club takes at most ${most} bytes at once.`,
  'level-bytes': (most) => `The club takes a level of at most ${most} bytes, with all its lanes spelled out.`,
  'moves-bytes': (most) => `The club takes a game of at most ${most} bytes of moves.`,
  'bot-bytes': (most) => `The club takes a bot of at most ${most} bytes.`,
  'duel-rounds': (most) => `A duel has at most ${most} rounds.`,
  'replay-seconds': (most) => `That game is too large for the club, which gives a replay at most ${most} seconds.`,
  'open-duels': (most) => `You can have ${most} open duels of your own. Finish or cancel one.`,
  'published-levels': (most) => `You can have ${most} published levels. Remove one.`,
  devices: (most) => `You can be signed in on ${most} devices.`,
  connections: (most) => `You can have ${most} windows open on the club.`,
};

const RATES: Record<RateName, string> = {
  requests: 'requests',
  duels: 'new duels',
  games: 'games',
  'replay-time': 'seconds of replays',
  bots: 'bots',
  downloads: 'downloads',
  'address-requests': 'requests from one address',
  newcomers: 'newcomers from one address',
  'wrong-codes': 'wrong codes from one address',
};

const span = (seconds: number): string =>
  seconds < 120 ? count(seconds, 'second') : count(Math.ceil(seconds / 60), 'minute');

export const clubProblems: Messages<ClubProblem> = {
  'club-away': ({ url }) => `The club at ${printable(url)} isn't answering.`,
  'not-a-club': ({ url }) => `What answers at ${printable(url)} is not a club. Check the address.`,
  'club-busy': () => "The club can't do that just now. Try again in a moment.",
  'club-fault': () => 'Something went wrong in the club. Its log tells the owner what.',
  'bad-request': ({ field, detail }) =>
    `The club didn't understand${field && ` ${quote(field)}`}: ${printable(detail)}.`,
  'no-such-route': () => "This club doesn't have that. It may be of an older version.",
  'too-large': ({ limit, most }) => SIZES[limit]?.(number(most)) ?? `The club's limit is ${number(most)}.`,
  'too-often': ({ limit, most, seconds, retryAfter }) =>
    `The club takes at most ${number(most)} ${RATES[limit] ?? RATES.requests} in ${span(seconds)}. Try again in ${span(retryAfter)}.`,
  'too-many-at-once': ({ limit, own, bytes }) =>
    `The club ${limit === 'uploads' ? 'takes' : 'sends'} at most ${number(own)} files at once for each person, and ${number(bytes)} bytes in all. Try again in a moment.`,

  'bad-name': problems['bad-name'],
  'name-taken': ({ name }) =>
    `A member is already called ${quote(name)}. Choose another name. If that is you, use a sign-in link from your other device.`,
  'wrong-invite': () => "This club needs its invitation code, and that isn't it. Ask the owner.",
  'dead-link': () => 'That sign-in link has been used, or is too old. Ask for a new one.',
  'not-signed-in': () => "The club doesn't know you on this device. Join it, or use a sign-in link.",
  'members-only': () => 'That is for members. Join the club first.',
  'owner-only': () => "That is for the club's owner.",
  'owner-stays': () => "The owner can't be removed.",
  'no-such-member': () => 'The club has no such member.',
  'id-taken': () => "That key or id is already someone else's.",

  'no-such-duel': () =>
    'The club has no such duel. Its link may be cut short, or its other side may have left the club.',
  'not-your-duel': () => 'You have no seat in that duel.',
  'seats-taken': () => 'Both seats in that duel are taken.',
  'already-thrown': () => "You have already thrown in that round, and a throw can't be changed.",
  'wrong-round': ({ round }) => `The duel is in round ${number(round)}.`,
  'not-in-mode': () => 'This duel has only Rock, Paper and Scissors.',
  'duel-over': () => 'That duel is over.',
  'no-rematch': () => 'A rematch needs a finished duel between two people.',

  'no-such-board': () =>
    "That level has no board. Campaign levels, today's puzzles, weekly Endless and published levels have one.",
  'no-such-club-level': () => 'The club has no such level. It may have been removed.',
  'no-such-result': () => 'That member has no game on this board.',
  'moves-withheld': () =>
    "Others' moves are shown once you have won this level, or its day or week is over everywhere.",
  'other-level': () => "That game was played on a level that differs from the club's.",
  'unreadable-level': () => "The club can't read that level.",
  'illegal-move': ({ number: move }) => `Move ${number(move)} of that game can't be played on the club's level.`,
  'unfinished-game': () => "That game isn't finished.",
  'not-won': () => 'A level is published with your own win of it, and that game is lost.',
  'hinted-win': () => 'A level is published with your own win of it, and that game had hints.',
  'not-your-level': () => "Only its author and the club's owner can remove a level.",

  'no-sandbox': () =>
    'This club takes no bots, because it has no sandbox to run them in. It needs Linux, with bubblewrap.',
  'not-a-bot-file': ({ endings }) => `The club takes a bot as one file, whose name ends in ${printable(or(endings))}.`,
  'not-source': ({ file }) => `${printable(file)} is empty, or is not text. The club takes a bot's source.`,
  'no-such-bot': () => 'That member has entered no bot.',
  'not-your-bot': () => "A bot is for its author and the club's owner only.",
};
