import type { pageAttempts as english } from '../en/page-attempts.ts';

export const pageAttempts: typeof english = {
  whose: (owner) => `Questa partita è di ${owner}`,
  resumeAs: (owner) => `Continua come ${owner}`,
  startAs: (player) => `Nuova partita per ${player}`,
  resume: 'Continua',
  afresh: 'Nuova partita',
  afreshUnhinted: 'Nuova partita, senza indizi',
  backToSave: 'Torna al salvataggio',
  bothStay: 'La partita in sospeso resta comunque.',
  bring: 'Porta con te',
  leave: 'Lascia stare',
  games: 'Partite',
  kinds: { all: 'Tutte', lawn: 'Prato', rps: 'Morra' },
  watch: 'Rivedi',
  more: 'Mostra altre',
  confirmDelete: 'Eliminare questa partita dalla cronologia?',
  deleting: 'Il replay non si potrà recuperare. Il risultato e le stelle restano.',
};
