import { count, number } from './grammar.ts';
import { match } from './terminal-match.ts';

const led = (lead: number): string => (lead === 0 ? 'never led' : `led by up to ${number(lead)}`);

export const pageRps = {
  match,
  number,
  newMatch: 'New match',
  setup: {
    pitch: 'The computer seals its throw before you make yours, so it can never cheat.',
    length: 'Match length: best of',
    otherLength: 'Other',
    bestOf: 'Best of how many?',
    badBestOf: (most: number): string => `Give an odd number from 1 to ${most}.`,
    play: 'Play',
    unfinished: 'Unfinished matches',
    resume: 'Continue',
    summary: (opponent: string, rounds: number): string => `${opponent}, ${count(rounds, 'round')}`,
    confirmDelete: 'Delete this match?',
    deleting: "It can't be continued afterwards. Its rounds still count in your statistics.",
  },

  cannotOpen: "This match can't be opened",
  noSuchMatch: 'There is no such match here. It may have been deleted, or played in another browser.',
  whose: (owner: string): string => `This match belongs to ${owner}`,
  startAs: (name: string): string => `New match for ${name}`,
  cannotGoOn: "This match can't go on",

  round: (round: number): string => `Round ${number(round)}`,
  yourThrow: 'Your throw',
  prompt: 'Make your throw!',
  hasChosen: 'The computer has already chosen.',
  shaking: 'One, two, three…',
  matchPoint: 'Match point',
  outcomes: { win: 'Win', draw: 'Draw', lose: 'Loss' },
  rules: 'What beats what',
  statistics: 'Statistics',
  sitting: match.sitting,
  lifetime: 'Lifetime',
  guestHasNoRecord: 'The guest is met afresh in each match. Play under a name to keep a record.',
  history: { title: 'Rounds', empty: 'Each round will be written down here.', newer: 'Newer', older: 'Older' },

  seal: {
    title: 'Fair play',
    short: 'Seal',
    check: 'Check last seal',
    checked: 'Seal is good',
    good: (round: number, seal: string, gesture: string): string =>
      `Seal ${seal}… held ${gesture} all along: round ${number(round)} was fair.`,
    broken: (round: number, seal: string, gesture: string): string =>
      `Seal ${seal}… does not match ${gesture} in round ${number(round)}.`,
    unseen: (round: number, seal: string, gesture: string): string =>
      `${gesture} in round ${number(round)} gives seal ${seal}… Compare it with the one that you were shown.`,
    sealedWith: (round: number): string => `Round ${number(round)} was sealed with:`,
    copy: 'Copy the command',
    forgotten: (round: number): string =>
      `The throws of round ${number(round)} are forgotten, and its proof with them.`,
  },

  victory: 'Victory!',
  defeat: 'Defeat',
  playAgain: 'Play again',
  showResult: 'Result',
  changeMatch: 'Change match',
  leaderboard: 'Leaderboard',
  chart: {
    title: 'The score, round by round',
    ahead: 'You lead',
    behind: (rival = 'The computer'): string => `${rival} leads`,
    summary: (rounds: number, most: number, least: number, rival = 'the computer'): string =>
      `Over ${count(rounds, 'round')}, you ${led(most)} and ${rival} ${led(least)}.`,
  },
  replay: {
    title: (match: string): string => `Replay: ${match}`,
    history: 'Finished games',
    first: 'To the start',
    previous: 'Previous round',
    run: 'Play',
    pause: 'Pause',
    next: 'Next round',
    last: 'To the end',
    turn: 'Round',
  },
  forget: {
    action: 'Make it forget me',
    confirm: 'Make the Mindreader forget you?',
    about:
      'All your throws are erased, from this match and from replays too, and it has to learn you afresh. Scores and statistics stay.',
    yes: 'Forget',
  },
};
