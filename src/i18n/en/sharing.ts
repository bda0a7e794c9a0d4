import { quote } from '../format.ts';

export const sharing = {
  keep: 'Keep this level',
  edit: 'Edit this level',
  kept: (name: string): string => `${quote(name)} is in My levels.`,
  notKept: (name: string): string =>
    `${quote(name)} isn't kept: this browser refuses storage, so it goes when the page closes. Download it.`,
  prospects: {
    winnable: 'The level in this code can be won.',
    unknown: 'No win was found for the level in this code. There may be none.',
    unwinnable: 'The level in this code cannot be won: every way of playing it loses.',
  },
};
