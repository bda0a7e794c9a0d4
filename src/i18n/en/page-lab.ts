import type { BotLanguage } from '../../app/bots/kept-bots.ts';
import type { GameKind } from '../../app/records.ts';
import { quote } from '../format.ts';
import { number } from './grammar.ts';

export const pageLab = {
  title: 'Bot lab',
  pitch: 'Write a function that plays for you. It runs in this browser, with nothing to install.',
  games: { rps: 'Rock-Paper-Scissors', lawn: 'The lawn' } satisfies Record<GameKind, string>,
  languages: { python: 'Python', javascript: 'JavaScript' } satisfies Record<BotLanguage, string>,
  newBot: 'New bot',
  name: 'Name',
  firstName: 'my bot',
  game: 'Game',
  language: 'Language',
  create: 'Start writing',
  openFile: 'Open a file',
  dropFile: 'Drop a .py or .js file to open it',
  myBots: 'My bots',
  noBots: 'No bots yet. Those that you write are kept here.',
  copyBot: (name: string): string => `Copy ${name}`,
  downloadBot: (name: string): string => `Download ${name}`,
  deleteBot: (name: string): string => `Delete ${name}`,
  deleteHelp: 'It will be gone for good, unless you have downloaded it.',
  deleted: (name: string): string => `${name} is deleted.`,
  noSuchBot: 'This bot can’t be opened here',
  noEditor: 'The editor could not be fetched',
  noEditorHelp: 'It needs a connection the first time. After that it works offline.',
  problems: {
    exists: (name: string): string => `There is already a bot named ${quote(name)}.`,
    notABot: (name: string): string => `${quote(name)} is not a .py or .js text file.`,
    tooBig: (most: number): string => `A bot may be at most ${number(most / 1000)} KB, and this one is larger.`,
  },
  /** The comments in a new bot. */
  starters: {
    rps: [
      'play is called once for each round, and returns "rock", "paper" or "scissors".',
      'mine and theirs are the throws so far, oldest first.',
    ],
    lawn: [
      'play is called once for each turn, and returns a move:',
      '"place PLANT COLUMN LANE", "remove COLUMN LANE" or "skip".',
    ],
  } satisfies Record<GameKind, string[]>,
};
