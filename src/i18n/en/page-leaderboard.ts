import type { WinCount } from '../../app/standings.ts';
import { number } from './grammar.ts';
import { records } from './terminal-shell.ts';

export const pageLeaderboard = {
  records,
  number,
  title: 'Leaderboard',
  game: 'Game',
  games: { rps: 'Rock, Paper, Scissors', lawn: 'The lawn' },
  search: 'Find a player',
  found: (players: number, hasMore: boolean): string =>
    `Players found: ${hasMore ? 'more than ' : ''}${number(players)}.`,
  you: 'you',
  showMore: 'Show more',
  mine: 'My statistics',
  vacant: 'The podium is all yours',
  play: { rps: 'Play a match', lawn: 'Defend the lawn' },
  unranked: 'Not on this leaderboard yet:',

  outOf: ({ won, played }: WinCount): string => `${number(won)} of ${number(played)}`,
  matchesWon: 'Matches won',
  gamesWon: 'Games won',
  levelsWon: 'Built-in levels won without hints',
  rename: 'Rename',
  newName: 'New name',
  remove: 'Remove',
  confirmRemove: 'Remove this player?',
};
