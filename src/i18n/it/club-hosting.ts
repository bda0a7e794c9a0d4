import type { clubHosting as en } from '../en/club-hosting.ts';
import { printable, quote } from '../format.ts';
import { count } from './grammar.ts';

export const clubHosting: typeof en = {
  help: {
    serve: {
      about: 'avvia un club',
      examples: [
        'rpz club serve',
        'rpz club serve --host 0.0.0.0 --invite 5B',
        'rpz club serve --url https://club.example.org --proxies 1 --database postgres://localhost/club',
      ],
    },
    worker: {
      about: 'gioca gli incontri tra i bot di un club su PostgreSQL',
      examples: ['rpz club worker --database postgres://localhost/club'],
    },
    ownerLink: { about: 'stampa un link di accesso per chi gestisce il club', examples: ['rpz club owner-link'] },
    backup: {
      about: 'scrivi tutto il club in un file, anche mentre è attivo',
      examples: ['rpz club backup club.jsonl'],
    },
    restore: {
      about: 'riempi un nuovo club da un backup',
      examples: ['rpz club restore club.jsonl', 'rpz club restore club.jsonl --database postgres://localhost/club'],
    },
  },
  flags: {
    port: (usual) => `la porta; ${usual} se non indicata, e 0 ne prende una libera`,
    host: "l'indirizzo su cui ascoltare; 0.0.0.0 fa entrare gli altri computer",
    url: "l'indirizzo che usano i membri, dietro un proxy",
    database: 'un URL di PostgreSQL, invece di SQLite nella cartella dei dati; anche RPZ_DATABASE',
    invite: 'un codice che i nuovi arrivati devono dare',
    proxies: 'quanti proxy ci sono davanti, del cui X-Forwarded-For fidarsi',
    crowd: (usual) => `quante persone possono condividere un indirizzo; ${usual} se non indicato`,
    file: 'il file del backup',
  },
  problems: {
    'port-taken': ({ port }) => `La porta ${port} è occupata. Scegline un'altra con --port.`,
    'port-denied': ({ port }) => `Non puoi usare la porta ${port}. Scegline un'altra con --port.`,
    'bad-host': ({ host }) => `${quote(host)} non è un indirizzo di questo computer. --host 0.0.0.0 li prende tutti.`,
    'bad-database-url': () => '--database vuole un URL di PostgreSQL, come postgres://utente:password@host/nome.',
    'database-failed': ({ database, detail }) =>
      `Impossibile usare il database ${printable(database)}: ${printable(detail)}.`,
    'newer-database': ({ database }) =>
      `Il club in ${printable(database)} è di una versione più recente. Aggiorna per usarlo.`,
    'no-club-yet': ({ database }) => `In ${printable(database)} non c'è ancora un club. "rpz club serve" ne avvia uno.`,
    'club-not-empty': ({ database }) =>
      `Il club in ${printable(database)} ha dei membri, e resta com'è. Ripristina in un nuovo database o in una nuova cartella dei dati.`,
    'not-a-backup': ({ file }) => `${printable(file)} non è il backup di un club.`,
    'newer-backup': ({ file }) => `${printable(file)} è di una versione più recente. Aggiorna per ripristinarlo.`,
    'damaged-backup': ({ file }) => `${printable(file)} è danneggiato o incompleto. Non è stato ripristinato nulla.`,
    'would-overwrite': ({ file }) =>
      `${printable(file)} non è il backup di un club, e resta com'è. Scegli un altro nome.`,
    'no-sandbox': () =>
      'Un worker esegue i bot dei membri, quindi gli serve una sandbox: Linux, con bubblewrap installato.',
  },
  badUrl: (typed) => `--url vuole un indirizzo come https://club.example.org, non ${quote(typed)}.`,
  needsDatabase: 'A un worker serve --database. Un club su SQLite fa giocare i bot da sé.',
  servingAt: (url) => `Il club è su ${url}`,
  ownersLink: 'Il link per chi gestisce il club, valido una volta sola. Tienilo per te:',
  ownerLinkAgain: '"rpz club owner-link" stampa un link di accesso per chi gestisce il club.',
  onlyHere: 'Lo raggiunge solo questo computer. Per far entrare gli amici sulla tua rete, avvialo con --host 0.0.0.0.',
  noNetwork: 'Questo computer non è su nessuna rete, quindi per ora nessun altro può raggiungerlo.',
  forFriends: 'Dai agli amici questo indirizzo, o faglielo inquadrare:',
  orElse: 'Se non funziona, prova:',
  invite: (code) => `Il codice di invito è ${quote(code)}.`,
  noBots: 'Non accetta bot, perché non ha una sandbox: serve Linux, con bubblewrap installato.',
  needsWorker: 'I bot aspettano "rpz club worker", sullo stesso database.',
  ctrlCStops: 'Ctrl-C lo ferma.',
  working: 'Faccio giocare i bot del club. Ctrl-C mi ferma.',
  backedUp: (people, file) => `Scritto il club, con ${count(people, 'persona', 'persone')}, in ${printable(file)}.`,
  restored: (people) => `Ripristinato il club, con ${count(people, 'persona', 'persone')}.`,
};
