import type { pageShell as english } from '../en/page-shell.ts';

export const pageShell: typeof english = {
  home: 'Home',
  close: 'Chiudi',
  cancel: 'Annulla',
  delete: 'Elimina',
  copied: 'Copiato.',
  notCopied: 'Il browser non ha permesso la copia. Seleziona il testo e copialo a mano.',
  notFound: "Qui c'è solo uno zombie",
  broken: 'Qualcosa è andato storto',
  untitled: 'Il mio livello',
  tryAgain: 'Riprova',

  language: 'Lingua',
  lightTheme: 'Tema chiaro',
  darkTheme: 'Tema scuro',
  mute: 'Disattiva i suoni',
  unmute: 'Attiva i suoni',

  guest: 'Ospite',
  playingAs: (name) => `Stai giocando come ${name}. Cambia giocatore`,
  nowGuest: (name) => `${name} non c'è più: ora giochi come ospite.`,
  whoIsPlaying: 'Chi gioca?',
  yourName: 'Il tuo nome',
  whyAName: 'Ogni giocatore ha i suoi salvataggi, le sue stelle e un posto in classifica.',
  playedHere: 'Hanno già giocato qui',
  earlierPlayers: 'Giocatori precedenti',
  playAsGuest: 'Gioca come ospite',
  thatIsMe: 'Sono io',
};
