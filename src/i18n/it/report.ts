import type { Gesture } from '../../rps/gestures.ts';
import type { Cue, Response } from '../../rps/habit-patterns.ts';
import type { report as english } from '../en/report.ts';
import { count, number } from './grammar.ts';
import { rungs } from './ladder.ts';
import { rps } from './rps.ts';

const RESULTS = { win: 'una vittoria', draw: 'un pareggio', lose: 'una sconfitta' };
const name = (gesture: Gesture): string => rps.gestures[gesture];

function when(cue: Cue): string {
  switch (cue.kind) {
    case 'any':
      return 'Il bot';
    case 'result':
      return `Dopo ${RESULTS[cue.result]}`;
    case 'own-gesture':
      return `Dopo aver giocato ${name(cue.gesture)}`;
    case 'computer-gesture':
      return `Dopo che l’avversario ha giocato ${name(cue.gesture)}`;
  }
}

const MOVES = {
  repeat: 'ripete il suo gesto',
  switch: 'cambia gesto',
  'beat-own': 'sceglie ciò che batte il proprio ultimo gesto',
  'lose-to-own': 'sceglie ciò che perde contro il proprio ultimo gesto',
  copy: 'copia l’ultimo gesto dell’avversario',
  'beat-computer': 'sceglie ciò che batte l’ultimo gesto dell’avversario',
  'lose-to-computer': 'sceglie ciò che perde contro l’ultimo gesto dell’avversario',
  'win-stay-lose-shift': 'tiene il gesto vincente e cambia quello perdente',
};

function what(response: Response): string {
  switch (response.kind) {
    case 'throw':
      return `gioca ${name(response.gesture)}`;
    case 'avoid':
      return `evita ${name(response.gesture)}`;
    case 'cycle':
      return `segue il ciclo ${response.order.map(name).join(' → ')}`;
    case 'echo':
      return `rigioca il gesto di ${response.roundsBack} mani prima`;
    default:
      return MOVES[response.kind];
  }
}

export const report: typeof english = {
  titles: { arena: 'Torneo dei bot', ladder: 'La scala', lawn: 'I bot sul prato' },
  rungs,
  sections: { ranking: 'Classifica', heatMap: 'Scontri diretti', games: 'Partite', bots: 'I bot', skipped: 'Esclusi' },
  heatMap: {
    help: 'Il risultato di ogni riga contro ogni colonna. Scegli una casella per vedere come sono andate le partite.',
    key: { lost: 'la riga ha perso', won: 'la riga ha vinto', forfeit: 'con forfait', beaten: 'gradino superato' },
    cell: (bot, opponent, score) => `${bot} contro ${opponent}: ${score}`,
  },
  pair: {
    against: 'contro',
    close: 'Chiudi',
    ahead: 'in vantaggio',
    throws: (throws) => count(throws, 'mano', 'mani'),
    score: (score) => `${score} vittorie nette ogni 1.000 mani`,
    key: (drawn, matches) =>
      `L’andamento del punteggio. ${matches === 1 ? '' : `La linea spessa è la media di ${number(matches)} partite${drawn > 0 ? `, quelle sottili sono ${drawn < matches ? `le prime ${drawn}` : 'le partite'}` : ''}. `}Una partita giocata a caso finisce nella fascia grigia 19 volte su 20.`,
  },
  bot: {
    throws: 'Mosse',
    habits: 'Abitudini',
    habit: ({ cue, response }, percent, byChance) =>
      `${when(cue)} ${what(response)}: ${percent}% delle volte (a caso, ${byChance}%).`,
    noHabits: 'Nessuna di rilievo.',
    tooLittle: 'Ha giocato troppo poco per dirlo.',
    exploitedBy: 'Sfruttato da',
    exploited: 'Ha sfruttato',
    nobody: 'Nessuno in modo netto.',
    more: (others) => (others === 1 ? 'e un altro' : `e altri ${number(others)}`),
    nextRung: 'Prossimo da battere',
    note: (rounds) =>
      `Le abitudini si ricavano da al più ${number(rounds)} mani di ogni bot. Le coppie con forfait non contano per chi ha sfruttato chi.`,
  },
  lawn: {
    help: 'I turni che ogni bot ha resistito in ogni partita.',
    codes: 'Replay',
    codesHelp: 'Per guardare una partita, incolla il suo codice in Livelli nella pagina, o passalo a "rpz lawn watch".',
  },
};
