import type { pageData as english } from '../en/page-data.ts';
import { quote } from '../format.ts';

export const pageData: typeof english = {
  title: 'I tuoi dati',
  inDataFolder:
    'Partite, salvataggi, livelli, bot e classifica sono nella cartella dei dati di questo computer, la stessa del terminale. Per farne un backup, ferma "rpz web" e copia quella cartella.',
  inBrowser:
    'Partite, salvataggi, livelli, bot e classifica sono conservati solo in questo browser. Scaricali per metterli al sicuro o per passare a un altro dispositivo.',
  refused:
    'Questo browser rifiuta di salvare dati: chiusa la pagina, partite, salvataggi, livelli, bot e classifica spariranno. Scaricali per tenerli.',
  persistent: 'Questo browser si è impegnato a conservarli finché non li cancelli tu.',
  erasable:
    'Questo browser può cancellarli quando lo spazio scarseggia, e Safari lo fa dopo una settimana senza visite. Di solito lo si evita aggiungendo il gioco alla schermata Home.',
  lastBackup: (date) => `Ultimo backup: ${date.toLocaleDateString('it', { dateStyle: 'long' })}.`,
  noBackup: 'Qui non è ancora stato fatto un backup.',
  counts: { players: 'Giocatori', results: 'Partite concluse', saves: 'Salvataggi', levels: 'Livelli', bots: 'Bot' },
  download: 'Scarica tutto',
  restore: 'Ripristina un backup',
  dropHere: 'Rilascia qui un backup per ripristinarlo',
  restored: 'Il backup è stato aggiunto.',
  howItMerges:
    "Il backup si aggiunge a ciò che c'è già. Se due salvataggi, livelli o bot con lo stesso nome sono diversi, restano entrambi.",
  nothingChanged: 'Non è cambiato nulla.',
  problems: {
    'too-big': 'Il file è troppo grande per essere un backup.',
    'not-a-backup': 'Il file non è un backup di questo gioco, oppure è incompleto.',
    'newer-backup': 'Il backup viene da una versione più recente del gioco. Aggiorna per aprirlo.',
  },
  damaged: (field) => `Il backup è danneggiato: ${quote(field)} manca o non è valido.`,
};
