// The members' commands in the terminal.
import type { Judgement, LevelOrder } from '../../app/club/boards.ts';
import type { Role } from '../../app/club/people.ts';
import type { ClubProblem } from '../../app/club/problems.ts';
import { printable, quote } from '../format.ts';
import { help } from './club-members-help.ts';
import { terms } from './club-terms.ts';
import { count, number } from './grammar.ts';
import { duel } from './terminal-duel.ts';

interface Someone {
  readonly name: string;
  readonly role: Role;
  readonly url: string;
}

const ROLES: Record<Role, string> = { guest: 'a guest', member: 'a member', owner: 'the owner' };

const remedies: Partial<Record<ClubProblem['code'], string>> = {
  'not-signed-in': 'The owner can give you a sign-in link, for: rpz club join LINK',
  'members-only': 'To join: rpz club join URL --name NAME',
  'wrong-invite': 'Give it with --invite CODE.',
  'name-taken': 'There, "rpz club link" makes one.',
  'seats-taken': 'If one of them is yours, give the name that you took it under with --name.',
  'no-such-bot': 'To enter one: rpz club enter FILE',
};

const joining = {
  notAnAddress: (typed: string): string => `${quote(typed)} is not a club's address, such as 192.168.1.5:7807.`,
  linkCutShort: 'That sign-in link is damaged. Check that it was copied whole.',
  needsName: 'Give the name that the others will see, with --name.',
  askName: (last: string | null): string =>
    last === null ? 'Your name:' : `Your name (Enter for ${printable(last)}):`,
  askInvite: 'The invitation code:',
  welcome: ({ name, role, url }: Someone): string => printable(`You are ${name}, ${ROLES[role]} of the club at ${url}`),
  gamesAreSent: (player: string): string =>
    `Your games as ${printable(player)} now go on its boards: today's puzzle, the campaign, the week's Endless and published levels.`,
  whatNow: 'To challenge someone: rpz club duel',
  howToRename: 'To give the members your own name: rpz club rename NAME',
  howToInvite: 'For the link that lets others in: rpz club invite',
  nameAt: (who: Someone): string => printable(`${terms.markedName(who)}, at ${who.url}`),
  noClub: 'No club has been joined on this device.',
  notJoined: ({ club, name }: { club?: string | undefined; name?: string | undefined }): string =>
    `This device has no key${name === undefined ? '' : ` of ${quote(name)}`}${club === undefined ? '' : ` for ${printable(club)}`}. It has those of:`,
  howToJoin: 'To join: rpz club join URL --name NAME',
  damagedKey: (file: string): string =>
    `The key clubs/keys/${printable(file)}.json in the data folder is damaged, and is left as it is.`,
};

const account = {
  rating: (rating: number): string => `Rating in duels: ${rating}`,
  others: 'Also on this device, by --name and --club:',
  deviceLink: (name: string, minutes: number): string =>
    `This link signs one device in as ${printable(name)}, within ${count(minutes, 'minute')}. Open it in a browser, or give it to "rpz club join":`,
  askSignOut: (name: string): string =>
    `To come back, ${printable(name)} will need a sign-in link from another device or from the owner. Sign out?`,
  signedOut: (name: string): string => `The key of ${printable(name)} is off this device.`,
  clubNotTold: "The club isn't answering, so it still counts this device as signed in.",
  askLeave: (name: string): string => `Delete all that the club holds of ${printable(name)}, for good?`,
  left: (name: string): string => `The club has deleted all that it held of ${printable(name)}.`,
};

const duels = {
  titles: { open: 'Open duels', finished: 'Finished duels' },
  none: { open: 'You have no open duel. To make one: rpz club duel', finished: 'You have finished no duel yet.' },
  standing: {
    you: 'your throw',
    opponent: 'their throw',
    seat: 'waiting for a rival',
    'your-seat': 'a rematch for you',
    playing: 'open',
    won: 'won',
    lost: 'lost',
    void: 'void',
  },
  howToOpen: 'To go to one: rpz club duel ID',
  rivals: 'Your rivals',
  ratings: 'Ratings in duels',
  nobodyRated: 'Nobody yet. A duel between two members is rated.',
};

const lawn = {
  sent: (games: number): string => (games === 0 ? 'No game was waiting.' : `Sent ${count(games, 'game')}.`),
  waiting: (games: number): string => `${count(games, 'game is', 'games are')} waiting to be sent to the club.`,
  replayed: ({ won, turns, mowersUsed }: Judgement): string =>
    `The club has replayed it: ${won ? 'won' : 'lost'} in ${count(turns, 'turn')}, with ${count(mowersUsed, 'mower')}.`,
  survived: (turns: number): string => `The club has replayed it: you lasted ${count(turns, 'turn')}.`,
  rank: (rank: number, board: string): string => `You are number ${number(rank)} in: rpz club board ${board}`,
  someoneElses: "That save is of another player's game, opened to watch.",
  boardTitle: (level: string): string => `Club board · ${level}`,
  late: '* Sent after the day or week was over, when all moves could be seen.',
  yourPlace: (rank: number, total: number): string => `You are number ${number(rank)} of ${number(total)}.`,
  howToWatch: (board: string): string => `To watch a game: rpz club board ${board} --watch NAME`,
  notOnBoard: (typed: string): string => `Nobody named ${quote(typed)} is on this board.`,
};

const levels = {
  titles: {
    new: 'Published levels, newest first',
    liked: 'Published levels, most liked first',
    hardest: 'Published levels, hardest first',
  } satisfies Record<LevelOrder, string>,
  none: 'None yet. Win a level of your own, save the game, and: rpz club publish SAVE',
  legend: 'The record is mowers/turns. ✓ marks those that you have won.',
  published: (name: string): string => `Published ${quote(name)}.`,
  howToPlay: (id: string): string => `To play: rpz lawn --level club:${id}`,
  liked: (name: string, isLiked: boolean, likes: number): string =>
    `You ${isLiked ? 'like' : "don't like"} ${quote(name)}. It has ${count(likes, 'like')}.`,
  askRemove: (name: string): string => `Remove ${quote(name)} and its board, for good?`,
  removed: (name: string): string => `Removed ${quote(name)}.`,
};

const bots = {
  entered: (file: string): string => `Entered ${printable(file)}. It now plays the ladder and the other members' bots.`,
  howToFollow: 'The standings: rpz club bots. Its results and log: rpz club bot',
  none: 'No bot yet. To enter one: rpz club enter FILE',
  noBot: (typed: string): string => `Nobody named ${quote(typed)} has entered a bot.`,
  rung: (isBeaten: boolean): string => (isBeaten ? 'rung beaten' : 'rung not beaten'),
  forfeited: (first: string, others: number, fault: string): string =>
    `Against ${first}${others === 0 ? '' : ` and ${number(others)} more`} it ${fault}`,
  moreLog: (lines: number): string => `…and ${count(lines, 'more line')}, which --json has.`,
  askRemove: (name: string): string => `Remove the bot of ${printable(name)}, with its results?`,
  removed: (name: string): string => `Removed the bot of ${printable(name)}.`,
};

const owner = {
  members: 'Members and guests',
  nobody: 'Nobody.',
  noMember: (typed: string): string => `The club has no member named ${quote(typed)}.`,
  severalGuests: (typed: string): string =>
    `Several guests are named ${quote(typed)}. Give the id of one, from "rpz club members".`,
  askReset: (name: string): string => `Sign ${printable(name)} out on every device, and make a new sign-in link?`,
  reset: (name: string, days: number): string =>
    `${printable(name)} is signed out everywhere. This link signs them in on one device, within ${count(days, 'day')}:`,
  invite: (code: string | null): string =>
    code === null
      ? 'The club has no invitation code: anyone who reaches it may join.'
      : `The invitation code is ${quote(code)}. This link has it filled in:`,
};

export const clubMembers = {
  terms,
  help,
  remedies,
  joining,
  account,
  duel,
  duels,
  lawn,
  levels,
  bots,
  owner,
  more: 'There are more: use --limit.',
  written: (file: string): string => `Wrote ${printable(file)}.`,
  columns: {
    rank: 'Rank',
    name: 'Name',
    opponent: 'Against',
    rules: 'Mode, best of',
    won: 'Won',
    lost: 'Lost',
    rating: 'Rating',
    duels: 'Duels',
    level: 'Level',
    author: 'By',
    tries: 'Tries',
    wins: 'Wins',
    likes: 'Likes',
    record: 'Record',
    pending: 'To play',
    score: 'Score',
    role: 'Role',
    devices: 'Devices',
    joined: 'Joined',
  },
};
