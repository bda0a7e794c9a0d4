import type { Duel } from '../../app/club/duels.ts';
import type { duel as english } from '../en/terminal-duel.ts';
import { printable, quote } from '../format.ts';

function verdict({ status, ending, wins, losses }: Duel): string {
  const score = `${wins} - ${losses}`;
  if (status === 'void') return 'Il duello è nullo.';
  if (ending !== 'played') return `Hai ${status === 'won' ? 'vinto' : 'perso'} il duello, a ${score}.`;
  return status === 'won' ? `Hai vinto il duello, ${score}!` : `Hai perso il duello, ${score}.`;
}

export const duel: typeof english = {
  rulesAreSet: 'Il link di un duello ne dice già le regole. --mode, --best-of e --leisure servono a crearne uno.',
  rematchOfWhat: 'A --rematch serve il link o l\'id di un duello finito. Li elenca "rpz club duels --finished".',
  notALink: (typed) => `${quote(typed)} non è il link di un duello, che finisce con #/club/duel/ e un id.`,
  linkIsToJoin: 'Quel link serve a iscriversi a un club o ad accedere. Dallo a "rpz club join".',
  challenged: (typedName) => `${printable(typedName)} ti sfida a duello.`,

  yourRival: 'il tuo rivale',
  sendLink: 'Manda questo link al tuo rivale, da aprire nel browser o con "rpz club duel LINK":',
  howTo: 'Scrivi un gesto, le prime lettere o il suo numero. Oppure: regole, aiuto, abbandona, esci.',
  help: [
    ['rules', 'chi batte chi'],
    ['stats', 'le mani di questo duello, e il tuo bilancio contro questo rivale'],
    ['habits', 'le abitudini di entrambi, dai vostri duelli finiti'],
    ['link', 'il link del duello, con il suo codice QR'],
    ['resign', 'abbandona il duello, o annullane uno non ancora cominciato'],
    ['rematch', 'proponi o accetta la rivincita, a duello finito'],
    ['quit', 'esci; il duello continua, e il suo link ti riporta qui'],
  ],
  waitingToSit: (rival) =>
    `Si aspetta che ${rival ? `${rival} accetti` : "qualcuno prenda l'altro posto"}. Puoi già giocare.`,
  round: (round, left) => `Mano ${round}${left ? `, ${left}` : ''}.`,
  left: (time) => `ancora ${time}`,
  youThrew: (gesture, rival) => `Hai giocato ${gesture}. Si aspetta ${rival}.`,
  hasThrown: (rival) => `${rival} ha giocato.`,
  away: 'Il club non risponde. Il duello è al sicuro, e riprende al suo ritorno.',
  back: 'Il club è tornato.',
  willSend: 'Il tuo gesto partirà appena il club risponde.',
  notSent: 'Il club non ha confermato il tuo ultimo gesto.',
  goesOn: {
    live: 'Il duello continua, e il suo tempo scorre. Per tornare:',
    leisure: 'Il duello continua. Per tornare:',
  },
  askResign: 'Abbandonare il duello?',

  verdict,
  rating: (rating, change) => `Il tuo punteggio: ${rating} (${change < 0 ? '' : '+'}${change})`,
  guestsAreUnrated: 'Hai giocato da ospite, senza punteggio. Per iscriverti al club:',
  askRematch: 'La rivincita? Scrivi "rivincita", o "esci".',
  hasRematch: 'Questo duello ha una rivincita. Scrivi "rivincita" per andarci, o "esci".',
  rematchOffered: (typedName) => `${printable(typedName)} chiede la rivincita. Scrivi "rivincita" per accettare.`,
  typeQuit: 'Scrivi "esci" per uscire.',
};
