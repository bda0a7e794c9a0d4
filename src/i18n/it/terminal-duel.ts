import type { Duel } from '../../app/club/duels.ts';
import type { duel as english } from '../en/terminal-duel.ts';
import { printable, quote } from '../format.ts';
import { count } from './grammar.ts';

function verdict({ status, ending, wins, losses, started }: Duel, rival: string): string {
  const score = `${wins} - ${losses}`;
  if (status === 'void') {
    if (ending === 'endless') return 'Il duello è nullo: è durato troppe mani.';
    if (ending !== 'timeout') return 'Il duello è stato annullato prima di cominciare.';
    return `Il duello è nullo: nessuno ha ${started ? 'giocato in tempo' : 'preso il posto'}.`;
  }
  if (status === 'won') {
    if (ending === 'timeout') return `Hai vinto il duello: ${rival} ha finito il tempo, a ${score}.`;
    return `Hai vinto il duello${ending === 'resigned' ? `: ${rival} ha abbandonato, a ${score}.` : `, ${score}!`}`;
  }
  if (ending === 'timeout') return `Hai perso il duello: il tuo tempo è finito, a ${score}.`;
  return ending === 'resigned' ? `Hai abbandonato il duello, a ${score}.` : `Hai perso il duello, ${score}.`;
}

function span(seconds: number): string {
  const [minutes, hours] = [Math.round(seconds / 60), Math.round(seconds / 3_600)];
  if (seconds < 120) return `ancora ${Math.round(seconds)} s`;
  return `ancora ${minutes < 120 ? count(minutes, 'minuto', 'minuti') : count(hours, 'ora', 'ore')}`;
}

export const duel: typeof english = {
  rulesAreSet: 'Il link di un duello ne dice già le regole. --mode, --best-of e --leisure servono a crearne uno.',
  rematchOfWhat: 'A --rematch serve il link o l\'id di un duello finito. Li elenca "rpz club duels --finished".',
  notALink: (typed) => `${quote(typed)} non è il link di un duello, che finisce con #/club/duel/ e un id.`,
  linkIsToJoin: 'Quel link serve a iscriversi a un club o ad accedere. Dallo a "rpz club join".',
  challenged: (typedName) => `${printable(typedName)} ti sfida a duello.`,

  paces: { live: 'in diretta', leisure: 'con calma' },
  clocks: { live: '60 secondi a gesto', leisure: '3 giorni a gesto' },
  yourRival: 'il tuo rivale',
  sendLink: 'Manda questo link al tuo rivale, da aprire nel browser o con "rpz club duel LINK":',
  onlyHere: 'Funziona solo su questo computer, a meno che il club non parta con --host o --url.',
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
  hasSat: (rival) => `${rival} ha preso posto.`,
  round: (round, left) => `Mano ${round}${left ? `, ${left}` : ''}.`,
  span,
  youThrew: (gesture, rival) => `Hai giocato ${gesture}. Si aspetta ${rival}.`,
  hasThrown: (rival) => `${rival} ha giocato.`,
  lastCall: (seconds) => `Ancora ${count(seconds, 'secondo', 'secondi')} per giocare.`,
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
  record: (rival, won, lost) => `Contro ${rival}: ${count(won, 'vinto', 'vinti')}, ${count(lost, 'perso', 'persi')}`,
  guestsAreUnrated: 'Hai giocato da ospite, senza punteggio. Per iscriverti al club:',
  habits: 'Abitudini',
  askRematch: 'La rivincita? Scrivi "rivincita", o "esci".',
  hasRematch: 'Questo duello ha una rivincita. Scrivi "rivincita" per andarci, o "esci".',
  rematchOffered: (typedName) => `${printable(typedName)} chiede la rivincita. Scrivi "rivincita" per accettare.`,
  typeQuit: 'Scrivi "esci" per uscire.',
};
