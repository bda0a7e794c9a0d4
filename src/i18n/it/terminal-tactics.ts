import type { terminalTactics as english } from '../en/terminal-tactics.ts';
import { count } from './grammar.ts';

export const terminalTactics: typeof english = {
  help: [
    ['pianta TIPO X Y', 'pianta (una mossa)'],
    ['estirpa X Y', 'togli una pianta (una mossa)'],
    ['passa', 'lascia passare un turno (una mossa)'],
    ['anteprima MOSSA', "guarda il turno che seguirebbe, per ogni mossa tranne l'ultima"],
    ['annulla, riprova', 'ritira una mossa; inizia un altro tentativo'],
    ['tipi, prato, guarda X Y', 'i pezzi; di nuovo il prato; chi sta su una casella'],
    ['indizio', 'pianta e corsia della prossima mossa, poi la colonna (vale come errore)'],
    ['abbandona', 'guarda la soluzione'],
    ['rivedi', "rivedi l'ultimo tentativo, turno per turno"],
    ['prossimo', "un'altra tattica"],
    ['progressi, calendario', 'punteggio e temi; i tuoi rompicapi del giorno'],
    ['esci', 'smetti'],
  ],
  howTo: 'Scrivi pianta, colonna e corsia, come in "pm 3 2". Anche: passa, annulla, indizio, abbandona, aiuto, esci.',
  noSkipByEnter: 'Qui ogni mossa conta, quindi Invio non passa il turno: scrivi "passa".',
  noPlant: 'Non hai sole per una pianta. Puoi estirparne una, oppure "passa".',
  noPreview: "L'ultima mossa non ha anteprima: calcolala, poi giocala.",
  nothingToWatch: "Non c'è ancora un tentativo concluso da rivedere.",
  afterFailure: 'Premi Invio per riprovare. Anche: annulla, rivedi, indizio, abbandona, prossimo, esci.',
  afterOutcome: 'Premi Invio per la prossima tattica. Anche: rivedi, riprova, progressi, esci.',
  afterDay: 'Scrivi "prossimo" per allenarti con le tattiche. Anche: rivedi, riprova, calendario, esci.',
  alreadyPlayed: 'Questo lo hai già giocato. Rigiocarlo non cambia nulla.',
  missedWaiting: (missed) =>
    `"rpz lawn tactics --missed" ripropone ${count(missed, 'tattica sbagliata', 'tattiche sbagliate')}.`,
  chooseTheme: '"rpz lawn tactics --theme PAROLA" allena un solo tema.',
  playADay: '"rpz lawn today --date AAAA-MM-GG" gioca un giorno passato.',
  headings: {
    id: 'Id',
    moves: 'Mosse',
    rating: 'Punteggio',
    themes: 'Temi',
    word: 'Parola',
    theme: 'Tema',
    solved: 'Risolte',
  },
};
