import type { Totals, WinCount } from '../../app/standings.ts';
import { printable, quote } from '../format.ts';
import { count, didYouMean, number } from './grammar.ts';

export const shell = {
  askName: (last: string | null, guest: string): string =>
    last === null
      ? 'Your name (Enter to play as the guest):'
      : `Your name (Enter for ${last}, "${guest}" for the guest):`,
  playingAs: (name: string): string =>
    `You are playing as ${name}. To switch, type "player NAME", or "player -" for the guest.`,
  yesOrNo: (byDefault: boolean): string => (byDefault ? '[Y/n]' : '[y/N]'),
  answerYesOrNo: 'Answer yes or no.',
  chooseNumber: (most: number): string => `Type a number from 1 to ${most}, the start of a name, or q to leave.`,
  askPlayAgain: 'Play again?',
  askContinue: 'Continue?',
  askContinueThere: 'Continue from there, rather than from the save?',
  askReplace: 'Replace it?',
  unfinished: (game: string): string => `You have an unfinished game: ${game}.`,
  lawnGame: (level: string, turns: number): string => `lawn, ${level}, turn ${turns}`,
  match: (opponent: string, rounds: number): string => `match against ${opponent}, ${count(rounds, 'round')}`,
  nothingToContinue: (name: string, id?: string): string =>
    `${name} has no unfinished game ${id === undefined ? 'of this kind' : `with the id ${quote(id)}`} to continue.`,
  deleted: (name: string): string => `Deleted "${printable(name)}".`,
  didYouMean: (nearest: string): string => didYouMean(quote(nearest)),
  lineTooLong: (most: number): string => `That line is longer than ${number(most)} characters.`,
  goodbye: 'Goodbye!',
  nothingKept: 'You can play, but nothing is being kept.',
  diskFull: 'the disk is full.',
  cannotPrint: (detail: string): string => `Can't write the output: ${detail}`,
  bug: (detail: string): string => `Something went wrong inside rpz (RPZ_DEBUG=1 shows where): ${detail}`,
};

export const menu = {
  playingAs: (name: string): string => `You are playing as ${name}.`,
  asGuest: 'You are playing as the guest. Type "player" to take a name.',
  ask: 'Choose, or q to quit',
  campaign: 'Defend the lawn',
  nextLevel: (level: number, name: string): string => `${level === 1 ? 'start here' : `level ${level}`}: ${name}`,
  rps: 'Rock, Paper, Scissors',
  rpsNote: 'with Lizard and Spock',
  lawn: 'Any lawn level',
  lawnNote: 'classic, fresh or your own',
  today: "Today's puzzle",
  todayNote: (isDone: boolean, streak: number): string =>
    `${isDone ? 'done for today' : 'a few moves, one idea'}${streak > 0 ? `; a streak of ${count(streak, 'day')}` : ''}`,
  tactics: 'Tactics',
  tacticsNote: (rating?: number): string => (rating ? `your rating is ${rating}` : 'short puzzles, with a rating'),
  daily: 'Long daily game',
  endlessNote: (week: string, best?: number): string => `week ${week}${best ? `; your best is ${best}` : ''}`,
  continue: 'Continue',
  leaderboard: 'Leaderboard',
  builder: 'Build a level',
  web: 'Open in the browser',
  switchPlayer: 'Switch player',
  more: 'More…',
};

export const records = {
  rank: 'Rank',
  player: 'Player',
  won: 'Won',
  played: 'Played',
  levels: 'Levels',
  rankedBy: {
    rps: 'Ranked by matches won. The last columns are wins against each opponent.',
    lawn: 'Ranked by different built-in levels won without hints.',
  },
  nobodyYet: 'Nobody yet. Finish a game under a name to be the first.',
  nobodyMatches: (search: string): string => `No player's name contains ${quote(search)}.`,
  more: 'There are more: use --limit or --search.',
  matches: ({ won, played }: WinCount): string => `Matches: ${won} won of ${played}`,
  against: (opponent: string, { won, played }: WinCount): string => `against ${opponent}: ${won} of ${played}`,
  lawnGames: ({ won, played, score }: Totals): string =>
    `Lawn games: ${won} won of ${played}; ${count(score, 'built-in level')} without hints`,
  noSuchPlayer: (typed: string, nearest?: string): string =>
    `There is no player named ${quote(typed)}.${didYouMean(nearest && quote(nearest))}`,
  nameTaken: (name: string): string => `There is already a player named ${quote(name)}.`,
  renamed: (from: string, to: string): string => `${printable(from)} is now ${printable(to)}.`,
  askRemove: (name: string): string => `Remove ${printable(name)} for good, with all results and saves?`,
  removed: (name: string): string => `Removed ${printable(name)}.`,
};

export const history = {
  title: (player: string): string => `Finished games · ${player}`,
  game: 'Game',
  result: 'Result',
  more: (hidden: number): string =>
    `There ${hidden === 1 ? 'is' : 'are'} ${number(hidden)} more: use --limit or --game.`,
  howTo: 'To watch one: rpz history ID',
  askWhich: 'The number of a game to watch (Enter to leave):',
  noSuchGame: (player: string, id: string): string => `${player} has no finished game with the id ${quote(id)}.`,
  gone: 'That game has just been deleted.',
};
