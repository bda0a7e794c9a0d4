import type * as english from '../en/terminal-shell.ts';
import { printable, quote } from '../format.ts';
import { count, didYouMean, number } from './grammar.ts';

export const shell: typeof english.shell = {
  askName: (last, guest) =>
    last === null
      ? 'Il tuo nome (Invio per giocare come ospite):'
      : `Il tuo nome (Invio per ${last}, "${guest}" per l'ospite):`,
  playingAs: (name) => `Stai giocando come ${name}. Per cambiare scrivi "player NOME", o "player -" per l'ospite.`,
  yesOrNo: (byDefault) => (byDefault ? '[S/n]' : '[s/N]'),
  answerYesOrNo: 'Rispondi sì o no.',
  chooseNumber: (most) => `Scrivi un numero da 1 a ${most}, l'inizio di un nome, o q per uscire.`,
  askPlayAgain: 'Vuoi giocare ancora?',
  askContinue: 'Vuoi continuare?',
  askContinueThere: 'Vuoi continuare da lì, invece che dal salvataggio?',
  askReplace: 'Vuoi sostituirlo?',
  unfinished: (game) => `Hai una partita in sospeso: ${game}.`,
  lawnGame: (level, turns) => `prato, ${level}, turno ${turns}`,
  match: (opponent, rounds) => `partita contro ${opponent}, ${count(rounds, 'mano', 'mani')}`,
  nothingToContinue: (name, id) =>
    `${name} non ha una partita in sospeso ${id === undefined ? 'di questo gioco' : `con l'id ${quote(id)}`} da riprendere.`,
  deleted: (name) => `Eliminato "${printable(name)}".`,
  didYouMean: (nearest) => didYouMean(quote(nearest)),
  lineTooLong: (most) => `La riga supera i ${number(most)} caratteri.`,
  goodbye: 'A presto!',
  nothingKept: 'Puoi giocare, ma non viene conservato nulla.',
  diskFull: 'il disco è pieno.',
  cannotPrint: (detail) => `Impossibile scrivere l'output: ${detail}`,
  bug: (detail) => `Qualcosa è andato storto dentro rpz (RPZ_DEBUG=1 mostra dove): ${detail}`,
};

export const menu: typeof english.menu = {
  playingAs: (name) => `Stai giocando come ${name}.`,
  asGuest: 'Stai giocando come ospite. Scrivi "cambia" per darti un nome.',
  ask: 'Scegli, o q per uscire',
  campaign: 'Difendi il prato',
  nextLevel: (level, name) => `${level === 1 ? 'inizia da qui' : `livello ${level}`}: ${name}`,
  rps: 'Sasso, carta, forbici',
  rpsNote: 'con Lucertola e Spock',
  lawn: 'Un livello a scelta',
  lawnNote: 'classico, nuovo o tuo',
  today: 'Rompicapo di oggi',
  todayNote: (isDone, streak) =>
    `${isDone ? 'fatto per oggi' : "poche mosse, un'idea"}${streak > 0 ? `; serie di ${count(streak, 'giorno', 'giorni')}` : ''}`,
  tactics: 'Tattiche',
  tacticsNote: (rating) => (rating ? `il tuo punteggio è ${rating}` : 'rompicapi brevi, con un punteggio'),
  daily: 'Partita lunga del giorno',
  endlessNote: (week, best) => `settimana ${week}${best ? `; il tuo record è ${best}` : ''}`,
  continue: 'Continua',
  leaderboard: 'Classifica',
  builder: 'Crea un livello',
  web: 'Apri nel browser',
  switchPlayer: 'Cambia giocatore',
  more: 'Altro…',
};

export const records: typeof english.records = {
  rank: 'Pos.',
  player: 'Giocatore',
  won: 'Vinte',
  played: 'Partite',
  levels: 'Livelli',
  rankedBy: {
    rps: 'Per partite vinte. Le ultime colonne sono le vittorie contro ogni avversario.',
    lawn: 'Conta quanti livelli del gioco hai vinto senza indizi.',
  },
  nobodyYet: 'Ancora nessuno. Finisci una partita con un nome per inaugurare la classifica.',
  nobodyMatches: (search) => `Nessun nome contiene ${quote(search)}.`,
  more: 'Ce ne sono altri: usa --limit o --search.',
  matches: ({ won, played }) => `Partite: ${won} vinte su ${played}`,
  against: (opponent, { won, played }) => `contro ${opponent}: ${won} su ${played}`,
  lawnGames: ({ won, played, score }) =>
    `Prato: ${won} vinte su ${played}; ${count(score, 'livello incluso', 'livelli inclusi')} senza indizi`,
  noSuchPlayer: (typed, nearest) =>
    `Non c'è nessun giocatore chiamato ${quote(typed)}.${didYouMean(nearest && quote(nearest))}`,
  nameTaken: (name) => `C'è già un giocatore chiamato ${quote(name)}.`,
  renamed: (from, to) => `${printable(from)} ora si chiama ${printable(to)}.`,
  askRemove: (name) => `Eliminare ${printable(name)} per sempre, con tutti i risultati e i salvataggi?`,
  removed: (name) => `Eliminato: ${printable(name)}.`,
};

export const history: typeof english.history = {
  title: (player) => `Partite finite · ${player}`,
  game: 'Partita',
  result: 'Esito',
  more: (hidden) => `${hidden === 1 ? "Ce n'è un'altra" : `Ce ne sono altre ${number(hidden)}`}: usa --limit o --game.`,
  howTo: 'Per rivederne una: rpz history ID',
  askWhich: 'Il numero di una partita da rivedere (Invio per uscire):',
  noSuchGame: (player, id) => `${player} non ha una partita finita con l'id ${quote(id)}.`,
  gone: 'Quella partita è appena stata eliminata.',
};
