import type { sharing as english } from '../en/sharing.ts';
import { quote } from '../format.ts';

export const sharing: typeof english = {
  keep: 'Tieni il livello',
  edit: 'Modifica il livello',
  kept: (name) => `${quote(name)} è tra i tuoi livelli.`,
  notKept: (name) =>
    `${quote(name)} non viene conservato: questo browser rifiuta di salvare dati, e chiusa la pagina sparirà. Scaricalo.`,
  prospects: {
    winnable: 'Il livello di questo codice si può vincere.',
    unknown: 'Non ho trovato una vittoria per il livello di questo codice. Potrebbe non essercene una.',
    unwinnable: 'Il livello di questo codice non si può vincere: si perde comunque lo si giochi.',
  },
};
