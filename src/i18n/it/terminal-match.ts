import type { match as english } from '../en/terminal-match.ts';
import { printable } from '../format.ts';

export const match: typeof english = {
  askMode: 'Modalità',
  askOpponent: 'Avversario',
  versus: (player, opponent) => `${player} contro ${opponent}`,
  howTo: 'Scrivi un gesto, le prime lettere o il suo numero. Oppure: regole, statistiche, aiuto, esci.',
  typing: 'Scrivi un gesto con il nome, le prime lettere, il numero o la sua emoji.',
  help: [
    ['rules', 'chi batte chi'],
    ['stats', 'le tue statistiche, di questa sessione e di sempre'],
    ['habits', 'le abitudini che i tuoi gesti rivelano'],
    ['proof', 'il sigillo intero, e come verificarlo'],
    ['forget', "fa dimenticare all'Indovino tutti i tuoi gesti finora"],
    ['player NOME', 'cambia giocatore'],
    ['quit', 'esci; "rpz rps --continue" riprende la partita'],
  ],
  sealed: (round, seal) => `Mano ${round}. Il computer ha scelto: sigillo ${seal}…`,
  opened: (proof) => `Sigillo aperto: ${proof}`,
  throws: (own, other, rival = 'Computer') => `Tu: ${own}   ${rival}: ${other}`,
  score: (name, wins, losses, rival = 'Computer') => `Punteggio: ${name} ${wins} - ${losses} ${rival}`,
  won: (wins, losses) => `Hai vinto la partita, ${wins} - ${losses}!`,
  lost: (wins, losses) => `Hai perso la partita, ${wins} - ${losses}.`,
  sitting: 'Questa sessione',
  lifetime: (name) => `Da sempre, per ${name}`,
  guestHasNoRecord: 'Dell\'ospite non resta nulla. Scrivi "player NOME" per tenere il conto.',
  forgotten: (name) => `I gesti passati di ${printable(name)} sono dimenticati. Le statistiche restano.`,
  throwsForgotten: 'I gesti sono stati dimenticati.',
  overtaken:
    "Nel frattempo si è giocato in un'altra finestra, quindi questa mossa non vale. Ecco la partita com'è ora.",
  removed: (name) => `Il profilo di ${name} è stato eliminato, e con esso questa partita.`,
  watching: (round, rounds) => `Mano ${round} di ${rounds}`,
  askNextRound: 'Invio per la prossima mano, q per smettere:',
  fairPlay:
    'Il computer sceglie prima di te e mostra un sigillo: lo SHA-256 del suo gesto e di un numero casuale. Dopo la mano li mostra entrambi, quindi non può aver cambiato idea.',
  lastSeal: "Il sigillo dell'ultima mano era:",
  checkIt: 'Questo comando dà lo stesso risultato:',
  nextSeal: 'Il sigillo della prossima mano è:',
};
