import type { ClubLevel } from '../../app/club/boards.ts';
import { count, number } from './grammar.ts';

export const pageClub = {
  number,
  title: 'Club',
  noClub: 'There is no club here',
  howToRunOne: 'A club is a server where friends or a class play each other. "rpz club serve" starts one.',
  cannotOpen: "This can't be opened",
  keepsTrying: 'This page goes on asking.',
  tabs: { duels: 'Duels', boards: 'Boards', levels: 'Levels', bots: 'Bots', you: 'You', owner: 'Owner' },
  rated: (rating: number): string => `rating ${Math.round(rating)}`,
  you: 'you',
  member: 'Member',
  showMore: 'Show more',
  change: 'Change',
  changed: 'Changed.',
  remove: 'Remove',
  confirmRemove: (name: string): string => `Remove ${name}?`,
  removed: (name: string): string => `${name} has been removed.`,
  link: {
    label: 'Link',
    copy: 'Copy link',
    qrCode: 'The link as a QR code',
  },

  join: {
    title: 'Join the club',
    pitch: 'Duel friends, compare on the lawn, trade levels and enter a bot.',
    code: 'Invitation code',
    action: 'Join',
    welcome: (name: string): string => `Welcome to the club, ${name}.`,
    otherDevice: 'Already a member? On your other device, open Club, You, and "Sign in another device".',
    signedOut: 'The club has signed this device out. Ask its owner for a sign-in link, or join afresh.',
    noStorage: 'This browser keeps nothing, so the club will forget you here when the page is closed or reloaded.',
  },
  signIn: {
    title: 'Sign in to the club',
    action: 'Sign in on this device',
    replaces: (name: string): string =>
      `The club knows this device as ${name}. If the link is someone else's, ${name} will need another device or a new link to get back in.`,
    stay: (name: string): string => `Stay as ${name}`,
    done: (name: string): string => `Signed in as ${name}.`,
    cutShort: "That sign-in link isn't whole. Copy all of it, and open it again.",
  },

  own: {
    title: 'You in the club',
    name: 'Your name in the club',
    gamesAreSent:
      "Your finished games of today's puzzle, the campaign, the week's Endless and published levels are sent to the club by themselves.",
    isMe: (player: string): string => `I am ${player}: send those games`,
    devices: 'Devices',
    aboutKeys:
      "There is no password: this browser holds your key. Sign in a second device, so that it isn't the only one.",
    guestsKey: 'This browser holds the key to your duels. If you join the club, they stay yours.',
    addDevice: 'Sign in another device',
    deviceLink: (minutes: number): string =>
      `Open this on your other device within ${count(minutes, 'minute')}. It works once, and whoever opens it is you.`,
    signOut: {
      action: 'Sign out',
      title: 'Sign out on this device?',
      text: "To come back you will need a sign-in link, from another of your devices or from the club's owner.",
    },
    data: 'Your data',
    aboutData: 'What the club holds of you: your name, duels, results, levels, likes and bot.',
    download: 'Download it all',
    leave: {
      action: 'Delete it all',
      title: 'Delete all that the club holds of you?',
      text: 'Your duels, results, levels and bot go for good. The games that this browser keeps stay.',
    },
  },

  owner: {
    title: 'Running the club',
    askName: 'What should the members call you?',
    invitation: 'Invitation',
    isOpen: 'With no code, anyone who has the address can join.',
    isClosed: 'Newcomers need this code, which the link carries. Empty it to let anyone join.',
    removing: 'You can remove any level or bot, under Levels and Bots.',
    aboutMarks: "The marks have a row for each member: duels, rating, levels won and their bot's results.",
    marks: 'Download marks (CSV)',
    members: 'Members and guests',
    search: 'Names that start with',
    nobody: 'Nobody has such a name.',
    devices: (devices: number): string => (devices === 0 ? 'Signed out' : `On ${count(devices, 'device')}`),
    reset: {
      action: 'Reset key',
      title: (name: string): string => `Reset the key of ${name}?`,
      text: 'They are signed out on every device, and you get a link that signs them in again. Their results stay.',
    },
    remove: {
      action: 'Remove',
      title: (name: string): string => `Remove ${name}?`,
      text: 'Their duels, results, levels and bot go for good. To keep them out, change the invitation code too.',
    },
    linkFor: (name: string): string => `Sign-in link for ${name}`,
    resetLink: (days: number): string => `Give it to them alone. It works once, within ${count(days, 'day')}.`,
  },

  lawn: {
    board: "The club's board",
    yourPlace: (rank: number, total: number): string => `Club board: number ${number(rank)} of ${number(total)}`,
    joinToCompare: 'Join the club to compare',
    waiting: (games: number): string =>
      `The club isn't answering. ${count(games, 'game waits', 'games wait')} here, and will be sent when it is back.`,
    anothersGames: (player: string, member: string): string =>
      `The games of ${player} aren't sent, because the club knows this device as ${member}.`,
    sendEarlier: (member: string): string => `Send the game played here earlier, as ${member}`,
    today: "Today's puzzle",
    thisWeek: "This week's Endless",
    anyBoard: 'All boards',
    days: 'Daily puzzles',
    weeks: 'Endless',
    play: 'Play',
    watch: 'Watch',
    late: 'late, once the moves were shown',
  },

  levels: {
    title: 'Published levels',
    howToPublish: 'To publish a level of your own, win it without hints and press "Publish in the club".',
    build: 'Build a level',
    show: 'Show',
    views: { new: 'New', liked: 'Most liked', hardest: 'Hardest', yours: 'Yours' },
    none: 'There are none yet.',
    by: (author: string): string => `By ${author}`,
    triesAndWins: ({ tries, wins }: ClubLevel): string =>
      tries === 0 ? 'Nobody else has tried it yet' : `${count(tries, 'try', 'tries')}, ${count(wins, 'win')}`,
    record: ({ name, turns, mowersUsed }: NonNullable<ClubLevel['record']>): string =>
      `Record: ${count(turns, 'turn')}${mowersUsed > 0 ? ` and ${count(mowersUsed, 'mower')}` : ''}, by ${name}`,
    youWon: 'Won',
    board: 'Board',
    like: 'Like',
    removing: 'It goes from the club, with its board and its likes.',
    publish: 'Publish in the club',
    published: (name: string): string => `${name} is published.`,
    needsOwnWin: 'Win it without hints, and you can publish it in the club.',
  },

  bots: {
    pitch:
      "Each member has one bot, which plays the ladder and the others' bots. A new one takes the place of the last. Only you and the club's owner see its source and log.",
    write: 'Write one in the lab',
    enterFile: 'Enter a bot from a file',
    enterThis: 'Enter in the club',
    drop: 'Drop a bot to enter it',
    entered: (file: string): string => `${file} is entered. Its results come as its matches end.`,
    none: 'No bot has been entered yet.',
    signed: (value: number): string =>
      value.toLocaleString('en', { signDisplay: 'exceptZero', maximumFractionDigits: 1 }),
    pending: (opponents: number): string => `${number(opponents)} still to play`,
    details: 'Results and log',
    enteredAt: (time: string): string => `Entered on ${time}`,
    download: 'Download',
    removing: 'It leaves the standings, with all its results.',
    results: 'Net wins per 1,000 throws',
    rung: 'ladder',
    beaten: 'beaten',
    forfeited: (cause: string): string => `Forfeit. The bot ${cause}`,
    noLog: 'Nothing.',
    source: 'Source',
  },
};
