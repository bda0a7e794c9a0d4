import type { pageData as english } from '../en/page-data.ts';
import { quote } from '../format.ts';

export const pageData: typeof english = {
  title: 'I tuoi dati',
  inDataFolder:
    'Partite, salvataggi, livelli e classifica sono nella cartella dei dati di questo computer, la stessa del terminale. Per farne un backup, copia quella cartella.',
  inBrowser:
    'Partite, salvataggi, livelli e classifica sono conservati solo in questo browser. Scaricali per metterli al sicuro o per passare a un altro dispositivo.',
  counts: { players: 'Giocatori', results: 'Partite concluse', saves: 'Salvataggi', levels: 'Livelli' },
  download: 'Scarica tutto',
  restore: 'Ripristina un backup',
  restored: 'Il backup è stato aggiunto.',
  howItMerges:
    "Il backup si aggiunge a ciò che c'è già. Se due salvataggi o livelli con lo stesso nome sono diversi, restano entrambi.",
  nothingChanged: 'Non è cambiato nulla.',
  problems: {
    'too-big': 'Il file è troppo grande per essere un backup.',
    'not-a-backup': 'Il file non è un backup di questo gioco, oppure è incompleto.',
    'newer-backup': 'Il backup viene da una versione più recente del gioco. Aggiorna per aprirlo.',
  },
  damaged: (field) => `Il backup è danneggiato: ${quote(field)} manca o non è valido.`,
};
