import type { pageTactics as english } from '../en/page-tactics.ts';
import { quote } from '../format.ts';
import { count } from './grammar.ts';

export const pageTactics: typeof english = {
  actions: {
    undo: { name: 'Annulla', effect: 'Ritira una mossa' },
    hint: { name: 'Indizio', effect: 'Pianta e corsia della prossima mossa. Vale come errore' },
    giveUp: { name: 'Svela', effect: 'Abbandona, e guarda la soluzione' },
    skip: { name: 'Passa', effect: 'Lascia passare un turno: è una mossa' },
  },
  askGiveUp: {
    title: 'Vuoi vedere la soluzione?',
    day: 'Dopo non potrai più risolvere il rompicapo di questo giorno.',
    training: 'Vale come errore. Potrai riprovarla più avanti.',
    action: 'Mostrala',
  },
  gotIt: 'Capito',
  oneMoreMove: "La prossima mossa è l'ultima, e conclude il tentativo.",
  markOf: (move, mark) => `Mossa ${move}: ${mark}.`,
  tryAgain: 'Riprova',
  seeResult: 'Risultato',
  next: 'Prossima tattica',
  train: 'Allenati con le tattiche',
  begin: 'Risolvi una tattica',
  replay: 'Rigioca',
  progress: 'I tuoi progressi',
  calendar: 'Calendario',
  copyResult: 'Copia il risultato',
  months: { previous: 'Mese precedente', next: 'Mese successivo' },
  pitch: "Rompicapi brevi, ognuno con un'idea e una soluzione dimostrata, scelti vicino al tuo punteggio.",
  graph: (first, last, tactics) =>
    `Il tuo punteggio in ${count(tactics, 'tattica', 'tattiche')}, da ${first} a ${last}`,
  secondTry: (missed) => `Riprova le sbagliate (${missed})`,
  allThemes: 'Temi',
  dailyPuzzles: 'Rompicapi del giorno',
  rated: (rating) => `Punteggio ${rating}`,
  weak: 'Debole',
  nothingLeft: 'Non ne restano',
  noSuchTheme: (typed) => `Non c'è un tema di nome ${quote(typed)}.`,
};
