import type { pageLeaderboard as english } from '../en/page-leaderboard.ts';
import { number } from './grammar.ts';
import { records } from './terminal-shell.ts';

export const pageLeaderboard: typeof english = {
  records,
  number,
  title: 'Classifica',
  game: 'Gioco',
  games: { rps: 'Sasso, carta, forbici', lawn: 'Il prato' },
  search: 'Cerca un giocatore',
  found: (players, hasMore) => `Giocatori trovati: ${hasMore ? 'più di ' : ''}${number(players)}.`,
  you: 'tu',
  showMore: 'Mostra altri',
  mine: 'Le mie statistiche',
  vacant: 'Il podio ti aspetta',
  play: { rps: 'Gioca una partita', lawn: 'Difendi il prato' },
  unranked: 'Non ancora in questa classifica:',

  outOf: ({ won, played }) => `${number(won)} su ${number(played)}`,
  matchesWon: 'Partite vinte',
  gamesWon: 'Partite vinte',
  levelsWon: 'Livelli inclusi vinti senza indizi',
  rename: 'Rinomina',
  newName: 'Nuovo nome',
  remove: 'Elimina',
  confirmRemove: 'Eliminare questo giocatore?',
};
