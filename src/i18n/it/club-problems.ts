import type { RateName, SizeName } from '../../app/club/limits.ts';
import type { clubProblems as en } from '../en/club-problems.ts';
import { printable, quote } from '../format.ts';
import { count, number, or } from './grammar.ts';
import { problems } from './problems.ts';

const SIZES: Record<SizeName, (most: string) => string> = {
  'request-bytes': (most) => `Una richiesta al club contiene al massimo ${most} byte.`,
  'upload-bytes': (most) => `Il club accetta al massimo ${most} byte alla volta.`,
  'level-bytes': (most) => `Il club accetta un livello di al massimo ${most} byte, con tutte le corsie indicate.`,
  'moves-bytes': (most) => `Il club accetta una partita con al massimo ${most} byte di mosse.`,
  'bot-bytes': (most) => `Il club accetta un bot di al massimo ${most} byte.`,
  'duel-rounds': (most) => `Un duello ha al massimo ${most} mani.`,
  'replay-seconds': (most) => `La partita è troppo grande per il club, che la rigioca per al massimo ${most} secondi.`,
  'open-duels': (most) => `Puoi avere ${most} duelli aperti da te. Finiscine o annullane uno.`,
  'published-levels': (most) => `Puoi avere ${most} livelli pubblicati. Rimuovine uno.`,
  devices: (most) => `Puoi accedere da ${most} dispositivi.`,
  connections: (most) => `Puoi avere ${most} finestre aperte sul club.`,
};

const RATES: Record<RateName, string> = {
  requests: 'richieste',
  duels: 'nuovi duelli',
  games: 'partite',
  'replay-time': 'secondi di partite da rigiocare',
  bots: 'bot',
  downloads: 'download',
  'address-requests': 'richieste da uno stesso indirizzo',
  newcomers: 'nuovi arrivi da uno stesso indirizzo',
  'wrong-codes': 'codici sbagliati da uno stesso indirizzo',
};

const span = (seconds: number): string =>
  seconds < 120 ? count(seconds, 'secondo', 'secondi') : count(Math.ceil(seconds / 60), 'minuto', 'minuti');

export const clubProblems: typeof en = {
  'club-away': ({ url }) => `Il club all'indirizzo ${printable(url)} non risponde.`,
  'not-a-club': ({ url }) => `All'indirizzo ${printable(url)} non c'è un club. Controlla l'indirizzo.`,
  'club-busy': () => 'Il club ora non può farlo. Riprova tra un momento.',
  'club-fault': () => 'Qualcosa è andato storto nel club. Chi lo gestisce trova i dettagli nel registro.',
  'bad-request': ({ field, detail }) => `Il club non ha capito${field && ` ${quote(field)}`}: ${printable(detail)}.`,
  'no-such-route': () => 'Questo club non ha quella funzione. Forse è di una versione precedente.',
  'too-large': ({ limit, most }) => SIZES[limit]?.(number(most)) ?? `Il limite del club è ${number(most)}.`,
  'too-often': ({ limit, most, seconds, retryAfter }) =>
    `Il club accetta al massimo ${number(most)} ${RATES[limit] ?? RATES.requests} in ${span(seconds)}. Riprova tra ${span(retryAfter)}.`,
  'too-many-at-once': ({ limit, own, bytes }) =>
    `Il club ${limit === 'uploads' ? 'riceve' : 'invia'} al massimo ${number(own)} file alla volta per persona, e ${number(bytes)} byte in tutto. Riprova tra un momento.`,

  'bad-name': problems['bad-name'],
  'name-taken': ({ name }) =>
    `Un membro si chiama già ${quote(name)}. Scegli un altro nome. Se sei tu, usa un link di accesso dall'altro dispositivo.`,
  'wrong-invite': () => 'Per questo club serve il codice di invito, e non è questo. Chiedilo a chi lo gestisce.',
  'dead-link': () => 'Quel link di accesso è già stato usato, o è scaduto. Chiedine uno nuovo.',
  'not-signed-in': () => 'Il club non ti conosce su questo dispositivo. Iscriviti, o usa un link di accesso.',
  'members-only': () => 'È riservato ai membri. Prima iscriviti al club.',
  'owner-only': () => 'È riservato a chi gestisce il club.',
  'owner-stays': () => 'Non si può rimuovere chi gestisce il club.',
  'no-such-member': () => "Nel club non c'è quel membro.",
  'id-taken': () => 'Quella chiave, o quel codice, è già di qualcun altro.',

  'no-such-duel': () =>
    "Nel club non c'è questo duello. Forse il link è incompleto, o l'altra persona ha lasciato il club.",
  'not-your-duel': () => 'Non hai un posto in quel duello.',
  'seats-taken': () => 'I due posti di quel duello sono occupati.',
  'already-thrown': () => 'In quella mano hai già giocato, e un gesto non si può cambiare.',
  'wrong-round': ({ round }) => `Il duello è alla mano ${number(round)}.`,
  'not-in-mode': () => 'In questo duello ci sono solo Sasso, Carta e Forbici.',
  'duel-over': () => 'Quel duello è finito.',
  'no-rematch': () => 'Per la rivincita serve un duello finito tra due persone.',

  'no-such-board': () =>
    "Quel livello non ha una classifica. Ce l'hanno i livelli della campagna, i rompicapo del giorno, Senza fine della settimana e i livelli pubblicati.",
  'no-such-club-level': () => "Nel club non c'è quel livello. Forse è stato rimosso.",
  'no-such-result': () => 'Quel membro non ha partite in questa classifica.',
  'moves-withheld': () =>
    'Le mosse degli altri si vedono dopo aver vinto il livello, o quando il suo giorno o la sua settimana sono finiti ovunque.',
  'other-level': () => 'Quella partita è stata giocata su un livello diverso da quello del club.',
  'unreadable-level': () => 'Il club non riesce a leggere quel livello.',
  'illegal-move': ({ number: move }) =>
    `La mossa ${number(move)} di quella partita non si può giocare sul livello del club.`,
  'unfinished-game': () => 'Quella partita non è finita.',
  'not-won': () => 'Un livello si pubblica con una tua vittoria, e quella partita è persa.',
  'hinted-win': () => 'Un livello si pubblica con una tua vittoria, e in quella partita hai avuto indizi.',
  'not-your-level': () => "Un livello lo può rimuovere solo chi l'ha creato o chi gestisce il club.",

  'no-sandbox': () =>
    'Questo club non accetta bot, perché non ha una sandbox in cui eseguirli. Serve Linux, con bubblewrap.',
  'not-a-bot-file': ({ endings }) =>
    `Il club accetta un bot come un solo file, il cui nome finisce in ${printable(or(endings))}.`,
  'not-source': ({ file }) => `${printable(file)} è vuoto, o non è testo. Il club accetta il sorgente di un bot.`,
  'no-such-bot': () => 'Quel membro non ha iscritto un bot.',
  'not-your-bot': () => "Un bot è riservato a chi l'ha scritto e a chi gestisce il club.",
};
