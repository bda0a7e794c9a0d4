import type { clubDuels as english } from '../en/page-club-duels.ts';
import { count } from './grammar.ts';

const wonAndLost: typeof english.wonAndLost = ({ won, lost }) =>
  `${count(won, 'vinto', 'vinti')}, ${count(lost, 'perso', 'persi')}`;

export const clubDuels: typeof english = {
  newDuel: 'Nuovo duello',
  pitch: 'Scegli le regole e manda il link a chi vuoi sfidare. Non serve che sia nel club.',
  pace: 'Ritmo',
  paces: { live: 'Dal vivo', leisure: 'Con calma' },
  clocks: { live: '60 secondi per mano', leisure: '3 giorni per mano' },
  makeLink: 'Crea il link',
  invite: 'Invita qualcuno',
  sendTheLink: "Il primo che apre questo link e dà un nome prende l'altro posto. Da lì parte l'orologio.",
  freeSeat: 'Posto libero',

  challenges: (host) => `${host} ti sfida`,
  accept: 'Gioca',
  acceptAs: (name) => `Gioca come ${name}`,
  closed: "In questo duello non c'è un posto libero. Se uno è tuo, apri il link sul dispositivo da cui l'hai preso.",

  standing: {
    seatIsFree: 'In attesa di un rivale',
    offering: (rival) => `In attesa che ${rival} accetti`,
    offered: (rival) => `${rival} vuole la rivincita`,
    yourThrow: 'Tocca a te',
    hasThrown: (rival) => `${rival} ha giocato. Tocca a te`,
    waitingFor: (rival) => `In attesa di ${rival}`,
    won: 'Hai vinto',
    lost: 'Hai perso',
    void: 'Duello nullo',
  },
  hasSat: (rival) => `${rival} ha preso posto. L'orologio è partito.`,
  summons: (rival) => `Tocca a te contro ${rival}`,
  thrown: 'Hai giocato',
  secret: 'I gesti si vedono solo quando ci sono entrambi.',
  mayThrowNow: 'Puoi giocare prima che arrivi il rivale.',
  throwToAccept: 'Gioca per accettare.',
  sending: 'Invio del tuo gesto…',
  reconnecting: 'Il club non risponde. Riconnessione…',
  timeLeft: 'Tempo rimasto',
  hurry: (seconds) => `Hai ancora ${count(seconds, 'secondo', 'secondi')} per giocare.`,
  resign: { action: 'Abbandona', question: 'Abbandonare il duello?', warning: 'Conta come una sconfitta.' },
  cancel: {
    action: 'Annulla il duello',
    question: 'Annullare il duello?',
    warning: 'Non è iniziato, quindi non conta.',
  },
  decline: { action: 'Rifiuta', question: 'Rifiutare la rivincita?', warning: 'Non è iniziata, quindi non conta.' },

  endings: {
    cancelled: 'Il duello è stato annullato prima di iniziare.',
    bothAbsent: 'Nessuno dei due ha giocato in tempo.',
    endless: 'È durato troppo senza un vincitore.',
    timeout: { won: (rival) => `${rival} non ha giocato in tempo.`, lost: () => 'Non hai giocato in tempo.' },
    resigned: { won: (rival) => `${rival} ha abbandonato.`, lost: () => 'Hai abbandonato.' },
  },
  unrated: 'Non conta per il punteggio: serve un risultato tra due membri.',
  ratingChange: (change) => `Il tuo punteggio: ${change < 0 ? '−' : '+'}${Math.abs(Math.round(change))}`,
  record: (rival, balance) => `Duelli contro ${rival}: ${wonAndLost(balance)}`,
  habits: 'Le abitudini, nei vostri duelli',
  rematch: { offer: 'Rivincita', accept: 'Accetta la rivincita', open: 'Vai alla rivincita' },

  open: 'Duelli aperti',
  noneOpen: 'Non ne hai. Creane uno e manda il link a chi vuoi sfidare.',
  guestsCannot: 'Non ne hai. Per creare duelli tuoi, entra nel club.',
  finished: 'Duelli conclusi',
  rivals: 'I tuoi rivali',
  noRivals: 'Qui troverai il tuo bilancio contro ogni rivale.',
  wonAndLost,
  ratings: 'Punteggi',
  rating: 'Punteggio',
  aboutRatings: 'Dai duelli tra membri. Tutti partono da 1000.',
  noRatings: 'Non è ancora finito nessun duello tra membri.',
};
