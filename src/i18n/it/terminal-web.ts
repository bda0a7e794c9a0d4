import type { web as english } from '../en/terminal-web.ts';
import { printable, quote } from '../format.ts';

export const web: typeof english = {
  help: {
    about: 'gioca nel browser, o esporta il sito per un host statico',
    examples: ['rpz web', 'rpz web --port 8080 --no-open', 'rpz web --export sito'],
  },
  flags: {
    port: 'la porta su 127.0.0.1; 0 ne prende una libera',
    noOpen: "stampa l'indirizzo senza aprire il browser",
    export: 'scrivi in questa cartella un sito che funziona senza server',
    site: "con --export: l'indirizzo del sito, perché le anteprime dei link abbiano l'immagine",
  },
  badSite: (typed) => `--site deve essere un indirizzo come https://example.org/rpz/, non ${quote(typed)}.`,
  siteNeedsExport: '--site si usa con --export.',
  servingAt: (address) => `Rock Paper Zombies è su ${address}`,
  ctrlCStops: 'Lascialo in esecuzione mentre giochi. Ctrl-C lo ferma.',
  enterStops: 'Lascialo in esecuzione mentre giochi. Invio torna al menu.',
  notOpened: "Non è stato possibile avviare il browser. Apri tu l'indirizzo.",
  movedPort: (usual, port) => `La porta ${usual} è occupata, quindi uso la ${port}.`,
  portProblems: {
    'port-taken': (port) => `La porta ${port} è occupata. Scegline un'altra, oppure ometti --port.`,
    'port-denied': (port) => `Non puoi usare la porta ${port}. Scegline un'altra, oppure ometti --port.`,
  },
  folderInUse: (folder) =>
    `${printable(folder)} contiene altri file e resta com'è. Esporta in una cartella nuova o vuota.`,
  exported: (files, folder) =>
    `Scritti ${files} file in ${printable(folder)}.\nMettili su un host statico qualsiasi, sotto qualsiasi percorso.`,
};
