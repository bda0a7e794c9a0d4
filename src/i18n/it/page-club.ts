import type { pageClub as english } from '../en/page-club.ts';
import { count, number } from './grammar.ts';

export const pageClub: typeof english = {
  number,
  title: 'Club',
  noClub: "Qui non c'è un club",
  howToRunOne: 'Un club è un server dove amici o compagni di classe giocano tra loro. Si avvia con "rpz club serve".',
  cannotOpen: 'Impossibile aprire',
  keepsTrying: 'La pagina continua a provare.',
  tabs: { duels: 'Duelli', boards: 'Classifiche', levels: 'Livelli', bots: 'Bot', you: 'Tu', owner: 'Gestione' },
  rated: (rating) => `punteggio ${Math.round(rating)}`,
  you: 'tu',
  member: 'Membro',
  showMore: 'Mostra altro',
  change: 'Cambia',
  changed: 'Modifica salvata.',
  remove: 'Rimuovi',
  confirmRemove: (name) => `Rimuovere ${name}?`,
  removed: (name) => `${name} non è più nel club.`,
  link: {
    label: 'Link',
    copy: 'Copia il link',
    qrCode: 'Il link come codice QR',
  },

  join: {
    title: 'Entra nel club',
    pitch: 'Sfida gli amici, confrontati sul prato, scambia livelli e iscrivi un bot.',
    code: "Codice d'invito",
    action: 'Entra',
    welcome: (name) => `Ora fai parte del club, ${name}.`,
    otherDevice: 'Ne fai già parte? Sul tuo altro dispositivo apri Club, Tu e "Collega un altro dispositivo".',
    signedOut:
      'Il club ha scollegato questo dispositivo. Chiedi un link di accesso a chi lo gestisce, o entra da capo.',
    noStorage: 'Questo browser non conserva nulla: chiusa o ricaricata la pagina, il club qui non ti riconoscerà più.',
  },
  signIn: {
    title: 'Accedi al club',
    action: 'Accedi su questo dispositivo',
    replaces: (name) =>
      `Per il club questo dispositivo è di ${name}. Se il link è di un'altra persona, per rientrare ${name} avrà bisogno di un altro dispositivo o di un nuovo link.`,
    stay: (name) => `Resta ${name}`,
    done: (name) => `Hai effettuato l'accesso come ${name}.`,
    cutShort: 'Questo link di accesso è incompleto. Copialo tutto e riaprilo.',
  },

  own: {
    title: 'Tu nel club',
    name: 'Il tuo nome nel club',
    gamesAreSent:
      'Le partite che finisci nel rompicapo di oggi, nella campagna, nel Senza fine della settimana e nei livelli pubblicati arrivano al club da sole.',
    isMe: (player) => `${player} sono io: invia quelle partite`,
    devices: 'Dispositivi',
    aboutKeys:
      "Non c'è password: la tua chiave è in questo browser. Collega un secondo dispositivo, così non è l'unica.",
    guestsKey: 'La chiave dei tuoi duelli è in questo browser. Se entri nel club, restano tuoi.',
    addDevice: 'Collega un altro dispositivo',
    deviceLink: (minutes) =>
      `Aprilo sull'altro dispositivo entro ${count(minutes, 'minuto', 'minuti')}. Vale una volta sola, e chi lo apre entra a nome tuo.`,
    signOut: {
      action: 'Esci',
      title: 'Uscire su questo dispositivo?',
      text: 'Per tornare ti servirà un link di accesso, da un altro tuo dispositivo o da chi gestisce il club.',
    },
    data: 'I tuoi dati',
    aboutData: 'Ciò che il club conserva di te: nome, duelli, risultati, livelli, "mi piace" e bot.',
    download: 'Scarica tutto',
    leave: {
      action: 'Elimina tutto',
      title: 'Eliminare tutto ciò che il club conserva di te?',
      text: 'Duelli, risultati, livelli e bot spariscono per sempre. Le partite conservate in questo browser restano.',
    },
  },

  owner: {
    title: 'Gestione del club',
    askName: 'Come ti chiameranno i membri?',
    invitation: 'Invito',
    isOpen: "Senza codice, può entrare chiunque abbia l'indirizzo.",
    isClosed: 'Per entrare serve questo codice, che il link contiene già. Cancellalo per far entrare chiunque.',
    removing: 'Puoi rimuovere qualsiasi livello o bot, in Livelli e in Bot.',
    aboutMarks: 'Il registro ha una riga per ogni membro: duelli, punteggio, livelli vinti e risultati del suo bot.',
    marks: 'Scarica il registro (CSV)',
    members: 'Membri e ospiti',
    search: 'Nomi che iniziano con',
    nobody: 'Nessuno ha un nome così.',
    devices: (devices) => (devices === 0 ? 'Nessun dispositivo' : `Su ${count(devices, 'dispositivo', 'dispositivi')}`),
    reset: {
      action: 'Nuova chiave',
      title: (name) => `Dare una nuova chiave a ${name}?`,
      text: 'Tutti i suoi dispositivi vengono scollegati, e ricevi un link con cui può rientrare. I risultati restano.',
    },
    remove: {
      action: 'Rimuovi',
      title: (name) => `Rimuovere ${name}?`,
      text: "I suoi duelli, risultati, livelli e bot spariscono per sempre. Perché non rientri, cambia anche il codice d'invito.",
    },
    linkFor: (name) => `Link di accesso per ${name}`,
    resetLink: (days) => `Non darlo a nessun altro. Vale una volta sola, entro ${count(days, 'giorno', 'giorni')}.`,
  },

  lawn: {
    board: 'Classifica del club',
    yourPlace: (rank, total) => `Classifica del club: ${number(rank)}º posto su ${number(total)}`,
    joinToCompare: 'Entra nel club per confrontarti',
    waiting: (games) =>
      `Il club non risponde. ${count(games, 'partita aspetta', 'partite aspettano')} qui: l'invio riprende appena torna.`,
    anothersGames: (player, member) =>
      `Le partite di ${player} non vengono inviate, perché per il club questo dispositivo è di ${member}.`,
    sendEarlier: (member) => `Invia la partita già giocata qui, come ${member}`,
    today: 'Rompicapo di oggi',
    thisWeek: 'Senza fine della settimana',
    anyBoard: 'Tutte le classifiche',
    days: 'Rompicapi del giorno',
    weeks: 'Senza fine',
    play: 'Gioca',
    watch: 'Guarda',
    late: 'in ritardo, a mosse già visibili',
  },

  levels: {
    title: 'Livelli pubblicati',
    howToPublish: 'Per pubblicare un tuo livello, vincilo senza indizi e premi "Pubblica nel club".',
    build: 'Crea un livello',
    show: 'Mostra',
    views: { new: 'Nuovi', liked: 'Più amati', hardest: 'Più difficili', yours: 'I tuoi' },
    none: 'Non ce ne sono ancora.',
    by: (author) => `Di ${author}`,
    triesAndWins: ({ tries, wins }) =>
      tries === 0
        ? "Nessun altro l'ha ancora provato"
        : `${count(tries, 'tentativo', 'tentativi')}, ${count(wins, 'vittoria', 'vittorie')}`,
    record: ({ name, turns, mowersUsed }) =>
      `Record: ${count(turns, 'turno', 'turni')}${mowersUsed > 0 ? ` e ${mowersUsed} tosaerba` : ''}, di ${name}`,
    youWon: 'Vinto',
    board: 'Classifica',
    like: 'Mi piace',
    removing: 'Sparisce dal club, con la sua classifica e i suoi "mi piace".',
    publish: 'Pubblica nel club',
    published: (name) => `Hai pubblicato ${name}.`,
    needsOwnWin: 'Vincilo senza indizi e potrai pubblicarlo nel club.',
  },

  bots: {
    pitch:
      'Ogni membro ha un bot, che affronta la scala e i bot degli altri. Uno nuovo prende il posto del precedente. Solo tu e chi gestisce il club ne vedete codice e output.',
    write: 'Scrivine uno nel laboratorio',
    enterFile: 'Iscrivi un bot da un file',
    enterThis: 'Iscrivi al club',
    drop: 'Rilascia un bot per iscriverlo',
    entered: (file) => `Hai iscritto ${file}. I risultati arrivano man mano che finiscono le partite.`,
    none: 'Nessun bot è ancora iscritto.',
    signed: (value) => value.toLocaleString('it', { signDisplay: 'exceptZero', maximumFractionDigits: 1 }),
    pending: (opponents) => `ancora ${number(opponents)} da affrontare`,
    details: 'Risultati e output',
    enteredAt: (time) => `Iscritto il ${time}`,
    download: 'Scarica',
    removing: 'Esce dalla classifica, con tutti i suoi risultati.',
    results: 'Vittorie nette ogni 1.000 mani',
    rung: 'scala',
    beaten: 'battuto',
    forfeited: (cause) => `Forfait. Il bot ${cause}`,
    noLog: 'Niente.',
    source: 'Codice',
  },
};
