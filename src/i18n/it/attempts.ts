import type { attempts as english } from '../en/attempts.ts';
import { printable } from '../format.ts';
import { and, count } from './grammar.ts';

const purposes = { 'play-test': 'prova', watching: 'partita di un altro giocatore' };

export const attempts: typeof english = {
  purposes,
  earnsNothing: {
    'play-test': 'Questa è una prova: non conta per nulla.',
    watching: 'Questa partita viene dal salvataggio di un altro giocatore: puoi rivederla e continuarla, ma non conta.',
  },
  marks: ({ id, attempt, label, purpose }) => [
    ...(label === null ? (id === attempt ? [] : ['copia']) : [`dal salvataggio "${printable(label)}"`]),
    ...(purpose === 'record' ? [] : [purposes[purpose]]),
  ],
  inProgress: (turn) => `Hai una partita in sospeso su questo livello, al turno ${turn}.`,
  goneOn: (turn) => `Dopo questo salvataggio hai continuato, e sei al turno ${turn}.`,
  removed: (name) => `Il giocatore ${name} è stato eliminato. Ora giochi come ospite.`,

  guestHas: ({ stars, games, saves }) =>
    `Qui l'ospite ha ${and([
      ...(stars > 0 ? [count(stars, 'stella', 'stelle')] : []),
      ...(games > 0 ? [count(games, 'partita', 'partite')] : []),
      ...(saves > 0 ? [count(saves, 'salvataggio', 'salvataggi')] : []),
    ])}.`,
  askToBring: (name) => `Passare a ${name} i progressi dell'ospite?`,
  brought: (name) => `Ora è tutto di ${name}.`,

  history: {
    title: 'Cronologia',
    none: 'Ancora nessuna partita finita.',
    match: (opponent) => `Partita contro ${opponent}`,
    result: ({ kind, played, verdict }) =>
      `${verdict.kind === 'lawn' && verdict.source.kind === 'endless' ? 'Durata' : `${verdict.won ? 'Vinta' : 'Persa'} in`} ${kind === 'rps' ? count(played, 'mano', 'mani') : count(played, 'turno', 'turni')}`,
    notes: ({ purpose, isBest, verdict }) => [
      ...(verdict.kind === 'lawn' && verdict.hinted ? ['con indizi'] : []),
      ...(purpose === 'record' ? (isBest ? [] : ['conta un altro finale']) : [purposes[purpose]]),
    ],
  },
};
