import type { pageKeeping as english } from '../en/page-keeping.ts';

export const pageKeeping: typeof english = {
  serverAway: 'Il server non risponde. Puoi giocare lo stesso; riavvia "rpz web" per conservare le partite.',
  movesWaiting: 'Il server non risponde. Le tue mosse aspettano qui e partiranno al ritorno di "rpz web".',
  serverBack: 'Il server è tornato.',
  storageAway:
    "L'archivio del browser non risponde. Puoi giocare lo stesso: le mosse aspettano che torni, o che tu ricarichi la pagina.",
  reload: 'Ricarica',
  unreadable: 'Al momento non si può leggere',
  unreadablePart: (what) => `${what}: al momento non si possono leggere`,
  untilServerIsBack: 'Il server del gioco non risponde. Tutto ricomparirà da sé al suo ritorno.',
  untilStorageIsBack: "L'archivio del browser non risponde. Tutto ricomparirà da sé al suo ritorno.",
  notKept: 'Puoi giocare, ma non viene conservato nulla.',
  browserRefuses: 'Puoi giocare, ma in questo browser non viene conservato nulla.',
  updateReady: 'È pronta una nuova versione. Le tue partite restano come sono.',
  update: 'Aggiorna',
  worksOffline: 'Il gioco è pronto per funzionare offline.',
  backUp: 'È ora di fare un backup: le tue ultime partite sono solo in questo browser.',
};
