// Apart from the terminal's other words, so that a game starts without them. They come with the club's own code.
import type { club } from './en/terminal-club.ts';
import { fileOf } from './language.ts';

export type ClubWords = typeof club;

const FILES = import.meta.glob<ClubWords>('./*/terminal-club.ts', { import: 'club', eager: true });

export function clubWordsIn({ language }: { readonly language: string }): ClubWords {
  return fileOf(FILES, language);
}
