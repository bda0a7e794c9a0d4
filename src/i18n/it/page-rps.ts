import type { pageRps as english } from '../en/page-rps.ts';
import { count, number } from './grammar.ts';
import { match } from './terminal-match.ts';

export const pageRps: typeof english = {
  match,
  number,
  newMatch: 'Nuova partita',
  setup: {
    pitch: 'Il computer sigilla il suo gesto prima che tu faccia il tuo: non può barare.',
    length: 'Durata: al meglio di',
    otherLength: 'Altro',
    bestOf: 'Al meglio di quante mani?',
    badBestOf: (most) => `Scrivi un numero dispari da 1 a ${most}.`,
    play: 'Gioca',
    unfinished: 'Partite in sospeso',
    resume: 'Continua',
    summary: (opponent, rounds) => `${opponent}, ${count(rounds, 'mano', 'mani')}`,
    confirmDelete: 'Eliminare questa partita?',
    deleting: 'Non potrai più riprenderla. Le mani giocate restano nelle tue statistiche.',
  },

  cannotOpen: 'Impossibile aprire questa partita',
  noSuchMatch: "Questa partita qui non c'è. Forse è stata eliminata, o giocata in un altro browser.",
  whose: (owner) => `Questa partita è di ${owner}`,
  startAs: (name) => `Nuova partita per ${name}`,
  cannotGoOn: 'Questa partita non può continuare',

  round: (round) => `Mano ${number(round)}`,
  yourThrow: 'Il tuo gesto',
  prompt: 'Tocca a te!',
  hasChosen: 'Il computer ha già scelto.',
  shaking: 'Bim, bum, bam…',
  matchPoint: 'Match point',
  outcomes: { win: 'Vinta', draw: 'Pari', lose: 'Persa' },
  rules: 'Chi batte chi',
  statistics: 'Statistiche',
  sitting: 'Sessione',
  lifetime: 'Da sempre',
  guestHasNoRecord: "Con l'ospite ogni partita riparte da zero. Gioca con un nome per tenere il conto.",
  history: { title: 'Mani', empty: 'Qui verrà annotata ogni mano.', newer: 'Più recenti', older: 'Precedenti' },

  seal: {
    title: 'Gioco leale',
    short: 'Sigillo',
    check: 'Verifica sigillo',
    checked: 'Sigillo intatto',
    good: (round, seal, gesture) =>
      `Il sigillo ${seal}… conteneva ${gesture} fin dall'inizio: la mano ${number(round)} è regolare.`,
    broken: (round, seal, gesture) => `Il sigillo ${seal}… non corrisponde a ${gesture} nella mano ${number(round)}.`,
    unseen: (round, seal, gesture) =>
      `${gesture} nella mano ${number(round)} dà il sigillo ${seal}… Confrontalo con quello che avevi visto.`,
    sealedWith: (round) => `Il sigillo della mano ${number(round)} era:`,
    copy: 'Copia il comando',
    forgotten: (round) => `I gesti della mano ${number(round)} sono stati dimenticati, e con essi la prova.`,
  },

  victory: 'Vittoria!',
  defeat: 'Sconfitta',
  playAgain: 'Gioca ancora',
  showResult: 'Risultato',
  changeMatch: 'Cambia partita',
  leaderboard: 'Classifica',
  chart: {
    title: 'Il punteggio, mano per mano',
    ahead: 'Sei in vantaggio',
    behind: (rival = 'il computer') => `È in vantaggio ${rival}`,
    summary: (rounds, most, least, rival) =>
      `In ${count(rounds, 'mano', 'mani')} il tuo vantaggio massimo è stato ${most}, quello ${rival ? `di ${rival}` : 'del computer'} ${least}.`,
  },
  replay: {
    title: (match) => `Replay: ${match}`,
    history: 'Partite concluse',
    first: "All'inizio",
    previous: 'Mano precedente',
    run: 'Avvia',
    pause: 'Pausa',
    next: 'Mano successiva',
    last: 'Alla fine',
    turn: 'Mano',
  },
  forget: {
    action: 'Fatti dimenticare',
    confirm: "Vuoi che l'Indovino ti dimentichi?",
    about:
      'Tutti i tuoi gesti vengono cancellati, anche da questa partita e dai replay, e dovrà studiarti da capo. Punteggi e statistiche restano.',
    yes: 'Dimentica',
  },
};
