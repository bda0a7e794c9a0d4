import type { clubMembers as english } from '../en/club-members.ts';
import { printable, quote } from '../format.ts';
import { help } from './club-members-help.ts';
import { terms } from './club-terms.ts';
import { count, number } from './grammar.ts';
import { duel } from './terminal-duel.ts';

type Words = typeof english;

const ROLES = { guest: ', ospite del', member: ', membro del', owner: ' e gestisci il' };

const remedies: Words['remedies'] = {
  'not-signed-in': 'Chi lo gestisce può darti un link di accesso, per: rpz club join LINK',
  'members-only': 'Per iscriverti: rpz club join URL --name NOME',
  'wrong-invite': 'Indicalo con --invite CODICE.',
  'name-taken': 'Lì lo crea "rpz club link".',
  'seats-taken': "Se uno è tuo, indica con --name il nome con cui l'hai preso.",
  'no-such-bot': 'Per iscriverne uno: rpz club enter FILE',
};

const joining: Words['joining'] = {
  notAnAddress: (typed) => `${quote(typed)} non è l'indirizzo di un club, come 192.168.1.5:7807.`,
  linkCutShort: 'Quel link di accesso è danneggiato. Controlla di averlo copiato per intero.',
  needsName: 'Indica con --name il nome che vedranno gli altri.',
  askName: (last) => (last === null ? 'Il tuo nome:' : `Il tuo nome (Invio per ${printable(last)}):`),
  askInvite: "Il codice d'invito:",
  welcome: ({ name, role, url }) => printable(`Sei ${name}${ROLES[role]} club all'indirizzo ${url}`),
  gamesAreSent: (player) =>
    `Ora le tue partite come ${printable(player)} vanno nelle sue classifiche: rompicapo del giorno, campagna, Senza fine della settimana e livelli pubblicati.`,
  whatNow: 'Per sfidare qualcuno: rpz club duel',
  howToRename: 'Per mostrare ai membri il tuo nome: rpz club rename NOME',
  howToInvite: 'Per il link che fa entrare gli altri: rpz club invite',
  nameAt: (who) => printable(`${terms.markedName(who)}, su ${who.url}`),
  noClub: 'Da questo dispositivo nessuno si è iscritto a un club.',
  notJoined: ({ club, name }) =>
    `Questo dispositivo non ha una chiave${name === undefined ? '' : ` di ${quote(name)}`}${club === undefined ? '' : ` per ${printable(club)}`}. Ha quelle di:`,
  howToJoin: 'Per iscriverti: rpz club join URL --name NOME',
  damagedKey: (file) =>
    `La chiave clubs/keys/${printable(file)}.json nella cartella dei dati è danneggiata, e resta com'è.`,
};

const account: Words['account'] = {
  rating: (rating) => `Punteggio nei duelli: ${rating}`,
  others: 'Su questo dispositivo anche, con --name e --club:',
  deviceLink: (name, minutes) =>
    `Con questo link un dispositivo accede come ${printable(name)}, entro ${count(minutes, 'minuto', 'minuti')}. Aprilo nel browser, o dallo a "rpz club join":`,
  askSignOut: (name) =>
    `Per tornare, a ${printable(name)} servirà un link di accesso da un altro dispositivo o da chi gestisce il club. Uscire?`,
  signedOut: (name) => `La chiave di ${printable(name)} non è più su questo dispositivo.`,
  clubNotTold: 'Il club non risponde, quindi conta ancora questo dispositivo tra i tuoi.',
  askLeave: (name) => `Eliminare per sempre tutto ciò che il club ha di ${printable(name)}?`,
  left: (name) => `Il club ha eliminato tutto ciò che aveva di ${printable(name)}.`,
};

const duels: Words['duels'] = {
  titles: { open: 'Duelli aperti', finished: 'Duelli conclusi' },
  none: { open: 'Non hai duelli aperti. Per crearne uno: rpz club duel', finished: 'Non hai ancora finito un duello.' },
  standing: {
    you: 'tocca a te',
    opponent: 'tocca al rivale',
    seat: 'in attesa di un rivale',
    'your-seat': 'una rivincita per te',
    playing: 'aperto',
    won: 'vinto',
    lost: 'perso',
    void: 'nullo',
  },
  howToOpen: 'Per aprirne uno: rpz club duel ID',
  rivals: 'I tuoi rivali',
  ratings: 'Punteggi nei duelli',
  nobodyRated: 'Ancora nessuno. Conta per il punteggio un duello tra due membri.',
};

const turnsText = (turns: number): string => count(turns, 'turno', 'turni');

const lawn: Words['lawn'] = {
  sent: (games) =>
    games === 0 ? 'Nessuna partita era in attesa.' : `${count(games, 'partita inviata', 'partite inviate')}.`,
  waiting: (games) => `${count(games, 'partita aspetta', 'partite aspettano')} di arrivare al club.`,
  replayed: ({ won, turns, mowersUsed }) =>
    `Il club l'ha rigiocata: ${won ? 'vinta' : 'persa'} in ${turnsText(turns)}, con ${count(mowersUsed, 'tosaerba', 'tosaerba')}.`,
  survived: (turns) => `Il club l'ha rigiocata: hai resistito ${turnsText(turns)}.`,
  rank: (rank, board) => `Sei al posto ${number(rank)} in: rpz club board ${board}`,
  someoneElses: 'Quel salvataggio è della partita di un altro giocatore, aperta per guardarla.',
  boardTitle: (level) => `Classifica del club · ${level}`,
  late: '* Inviata a giorno o settimana finiti, quando tutte le mosse erano visibili.',
  yourPlace: (rank, total) => `Sei al posto ${number(rank)} su ${number(total)}.`,
  howToWatch: (board) => `Per guardare una partita: rpz club board ${board} --watch NOME`,
  notOnBoard: (typed) => `In questa classifica nessuno si chiama ${quote(typed)}.`,
};

const levels: Words['levels'] = {
  titles: {
    new: 'Livelli pubblicati, dai più nuovi',
    liked: 'Livelli pubblicati, dai più apprezzati',
    hardest: 'Livelli pubblicati, dai più difficili',
  },
  none: 'Ancora nessuno. Vinci un tuo livello, salva la partita, e: rpz club publish SALVATAGGIO',
  legend: 'Il record è tosaerba/turni. ✓ segna quelli che hai vinto.',
  published: (name) => `Hai pubblicato ${quote(name)}.`,
  howToPlay: (id) => `Per giocare: rpz lawn --level club:${id}`,
  liked: (name, isLiked, likes) => `${isLiked ? 'Ti' : 'Non ti'} piace ${quote(name)}. Ha ${number(likes)} "mi piace".`,
  askRemove: (name) => `Rimuovere per sempre ${quote(name)} e la sua classifica?`,
  removed: (name) => `Hai rimosso ${quote(name)}.`,
};

const bots: Words['bots'] = {
  entered: (file) => `Hai iscritto ${printable(file)}. Ora affronta la scala e i bot degli altri membri.`,
  howToFollow: 'La classifica: rpz club bots. I suoi risultati e il registro: rpz club bot',
  none: 'Ancora nessun bot. Per iscriverne uno: rpz club enter FILE',
  noBot: (typed) => `Nessuno che si chiami ${quote(typed)} ha iscritto un bot.`,
  rung: (isBeaten) => (isBeaten ? 'gradino superato' : 'gradino non superato'),
  forfeited: (first, others, fault) => `Contro ${first}${others === 0 ? '' : ` (e ${number(others)} in più)`} ${fault}`,
  moreLog: (lines) => `…e ancora ${count(lines, 'riga', 'righe')}, con --json.`,
  askRemove: (name) => `Rimuovere il bot di ${printable(name)}, con i suoi risultati?`,
  removed: (name) => `Hai rimosso il bot di ${printable(name)}.`,
};

const owner: Words['owner'] = {
  members: 'Membri e ospiti',
  nobody: 'Nessuno.',
  noMember: (typed) => `Nel club nessuno si chiama ${quote(typed)}.`,
  severalGuests: (typed) => `Più ospiti si chiamano ${quote(typed)}. Indica l'id di uno, da "rpz club members".`,
  askReset: (name) => `Far uscire ${printable(name)} da ogni dispositivo, e creare un nuovo link di accesso?`,
  reset: (name, days) =>
    `${printable(name)} non ha più accesso da nessun dispositivo. Con questo link rientra da uno, entro ${count(days, 'giorno', 'giorni')}:`,
  invite: (code) =>
    code === null
      ? "Il club non ha un codice d'invito: può iscriversi chiunque lo raggiunga."
      : `Il codice d'invito è ${quote(code)}. Questo link lo contiene già:`,
};

export const clubMembers: Words = {
  terms,
  help,
  remedies,
  joining,
  account,
  duel,
  duels,
  lawn,
  levels,
  bots,
  owner,
  more: 'Ce ne sono altri: usa --limit.',
  written: (file) => `Ho scritto ${printable(file)}.`,
  columns: {
    rank: 'Pos.',
    name: 'Nome',
    opponent: 'Contro',
    rules: 'Modalità, al meglio di',
    won: 'Vinti',
    lost: 'Persi',
    rating: 'Punteggio',
    duels: 'Duelli',
    level: 'Livello',
    author: 'Di',
    tries: 'Prove',
    wins: 'Vinte',
    likes: 'Piace',
    record: 'Record',
    pending: 'Da giocare',
    score: 'Punti',
    role: 'Ruolo',
    devices: 'Dispositivi',
    joined: 'Dal',
  },
};
