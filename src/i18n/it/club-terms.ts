import type { terms as english } from '../en/club-terms.ts';
import { count } from './grammar.ts';

const BY_MOWERS = 'In testa chi usa meno tosaerba, poi chi impiega meno turni.';
const ONCE_WON = 'Vedrai le mosse degli altri quando avrai vinto questo livello.';

const wonAndLost: typeof english.duel.wonAndLost = ({ won, lost }) =>
  `${count(won, 'vinto', 'vinti')}, ${count(lost, 'perso', 'persi')}`;

export const terms: typeof english = {
  roles: { guest: 'ospite', member: 'membro', owner: 'gestore' },
  markedName: ({ name, role }) => (role === 'guest' ? `${name} (ospite)` : name),
  onlyHere: 'Questo link funziona solo su questo computer. Per far entrare altri, avvia il club con "--host 0.0.0.0".',

  duel: {
    paces: { live: 'Dal vivo', leisure: 'Con calma' },
    clocks: { live: '60 secondi per mano', leisure: '3 giorni per mano' },
    hasSat: (rival) => `${rival} ha preso posto. L'orologio è partito.`,
    lastCall: (seconds) => `Hai ancora ${count(seconds, 'secondo', 'secondi')} per giocare.`,
    stoppages: {
      'rival-timeout': (rival) => `${rival} non ha giocato in tempo.`,
      'you-timeout': () => 'Non hai giocato in tempo.',
      'rival-resigned': (rival) => `${rival} ha abbandonato.`,
      'you-resigned': () => 'Hai abbandonato.',
      'both-absent': () => 'Nessuno dei due ha giocato in tempo.',
      unanswered: () => "Nessuno ha preso l'altro posto.",
      cancelled: () => 'È stato annullato prima di iniziare.',
      endless: () => 'È durato troppo senza un vincitore.',
    },
    wonAndLost,
    record: (rival, balance) => `Duelli contro ${rival}: ${wonAndLost(balance)}`,
    habits: 'Le abitudini, nei vostri duelli',
  },

  board: {
    columns: { turns: 'Turni', mowersUsed: 'Tosaerba', attempts: 'Tentativi' },
    nobodyYet: "In questa classifica non c'è ancora nessuno.",
    rankedBy: {
      campaign: BY_MOWERS,
      club: BY_MOWERS,
      endless: 'In testa chi resiste più turni.',
      today: 'In testa chi usa meno tentativi.',
    },
    withheld: {
      campaign: ONCE_WON,
      club: ONCE_WON,
      endless: 'Vedrai le mosse degli altri quando la settimana sarà finita in ogni fuso orario.',
      today: "Vedrai le mosse degli altri quando l'avrai risolto, o quando il giorno sarà finito in ogni fuso orario.",
    },
    selfReported:
      "Il club rigioca ogni partita: questo prova che è regolare, non che l'abbia trovata una persona. Tentativi e indizi sono autodichiarati. Le partite con indizi non vanno in classifica.",
    hinted: 'Una partita con indizi non va in classifica.',
    refused: 'Il club non ha accettato una tua partita.',
  },

  bots: {
    title: 'Classifica dei bot',
    columns: { rungs: 'Gradini', return: 'Resa', forfeits: 'Forfait' },
    rankedBy:
      'In testa chi supera più gradini della scala, poi chi ha la resa migliore: vittorie nette ogni 1.000 mani.',
    noResults: 'Nessuna partita è ancora finita.',
    log: 'Che cosa ha stampato',
  },
};
