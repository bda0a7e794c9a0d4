import type { HostingProblem } from '../../app/club/hosting.ts';
import { type Messages, printable, quote } from '../format.ts';
import { count } from './grammar.ts';

const problems: Messages<HostingProblem> = {
  'port-taken': ({ port }) => `Port ${port} is taken. Choose another with --port.`,
  'port-denied': ({ port }) => `You may not use port ${port}. Choose another with --port.`,
  'bad-host': ({ host }) => `${quote(host)} is not an address of this computer. --host 0.0.0.0 takes all that it has.`,
  'bad-database-url': () => '--database takes a PostgreSQL URL, such as postgres://user:password@host/name.',
  'database-failed': ({ database, detail }) => `Can't use the database ${printable(database)}: ${printable(detail)}.`,
  'newer-database': ({ database }) => `The club in ${printable(database)} is of a newer version. Update to use it.`,
  'no-club-yet': ({ database }) => `There is no club in ${printable(database)} yet. "rpz club serve" starts one.`,
  'club-not-empty': ({ database }) =>
    `The club in ${printable(database)} has members, and is left as it is. Restore into a new database or data folder.`,
  'not-a-backup': ({ file }) => `${printable(file)} is not a club's backup.`,
  'newer-backup': ({ file }) => `${printable(file)} is from a newer version. Update to restore it.`,
  'damaged-backup': ({ file }) => `${printable(file)} is damaged or cut short. Nothing was restored.`,
  'would-overwrite': ({ file }) =>
    `${printable(file)} is not a club's backup, and is left as it is. Choose another name.`,
  'no-sandbox': () => "A worker runs members' bots, and so needs a sandbox: Linux, with bubblewrap installed.",
};

export const clubHosting = {
  help: {
    serve: {
      about: 'run a club',
      examples: [
        'rpz club serve',
        'rpz club serve --host 0.0.0.0 --invite 5B',
        'rpz club serve --url https://club.example.org --proxies 1 --database postgres://localhost/club',
      ],
    },
    worker: {
      about: "play the bots' matches of a club on PostgreSQL",
      examples: ['rpz club worker --database postgres://localhost/club'],
    },
    ownerLink: { about: 'print a link that signs in the owner', examples: ['rpz club owner-link'] },
    backup: { about: 'write the whole club to a file, even while it runs', examples: ['rpz club backup club.jsonl'] },
    restore: {
      about: 'fill a new club from a backup',
      examples: ['rpz club restore club.jsonl', 'rpz club restore club.jsonl --database postgres://localhost/club'],
    },
  },
  flags: {
    port: (usual: number): string => `the port; ${usual} unless given, and 0 takes any that is free`,
    host: 'the address to listen on; 0.0.0.0 lets in other computers',
    url: 'the address that members use, behind a proxy',
    database: 'a PostgreSQL URL, instead of SQLite in the data folder; also RPZ_DATABASE',
    invite: 'a code that newcomers must give',
    proxies: 'how many proxies stand in front, whose X-Forwarded-For is believed',
    crowd: (usual: number): string => `how many people may share one address; ${usual} unless given`,
    file: "the backup's file",
  },
  problems,
  badUrl: (typed: string): string => `--url takes an address such as https://club.example.org, not ${quote(typed)}.`,
  needsDatabase: 'A worker needs --database. A club on SQLite plays its bots itself.',
  servingAt: (url: string): string => `The club is at ${url}`,
  ownersLink: "The owner's link, which works once. Keep it to yourself:",
  ownerLinkAgain: '"rpz club owner-link" prints a link that signs in the owner.',
  onlyHere: 'Only this computer can reach it. To let in friends on your network, start it with --host 0.0.0.0.',
  noNetwork: 'This computer is on no network, so no one else can reach it yet.',
  forFriends: 'Give friends this address, or let them scan it:',
  orElse: "If that doesn't reach it, try:",
  invite: (code: string): string => `The invitation code is ${quote(code)}.`,
  noBots: 'It takes no bots, since it has no sandbox for them: that needs Linux, with bubblewrap installed.',
  needsWorker: 'Bots wait for "rpz club worker", on the same database.',
  ctrlCStops: 'Ctrl-C stops it.',
  working: "Playing the club's bots. Ctrl-C stops it.",
  backedUp: (people: number, file: string): string =>
    `Wrote the club, with ${count(people, 'person', 'people')}, to ${printable(file)}.`,
  restored: (people: number): string => `Restored the club, with ${count(people, 'person', 'people')}.`,
};
