import type { pageLab as english } from '../en/page-lab.ts';
import { quote } from '../format.ts';
import { number } from './grammar.ts';

export const pageLab: typeof english = {
  title: 'Laboratorio dei bot',
  pitch: 'Scrivi una funzione che giochi per te. Gira in questo browser, senza installare nulla.',
  games: { rps: 'Sasso, carta, forbici', lawn: 'Il prato' },
  languages: { python: 'Python', javascript: 'JavaScript' },
  newBot: 'Nuovo bot',
  name: 'Nome',
  firstName: 'il mio bot',
  game: 'Gioco',
  language: 'Linguaggio',
  create: 'Comincia a scrivere',
  openFile: 'Apri un file',
  dropFile: 'Lascia qui un file .py o .js per aprirlo',
  myBots: 'I miei bot',
  noBots: 'Ancora nessun bot. Quelli che scrivi restano qui.',
  copyBot: (name) => `Duplica ${name}`,
  downloadBot: (name) => `Scarica ${name}`,
  deleteBot: (name) => `Elimina ${name}`,
  deleteHelp: 'Andrà perso per sempre, se non l’hai scaricato.',
  deleted: (name) => `${name} è stato eliminato.`,
  noSuchBot: 'Qui non si può aprire questo bot',
  noEditor: 'Impossibile scaricare l’editor',
  noEditorHelp: 'La prima volta serve una connessione. Poi funziona anche offline.',
  problems: {
    exists: (name) => `C’è già un bot di nome ${quote(name)}.`,
    notABot: (name) => `${quote(name)} non è un file di testo .py o .js.`,
    tooBig: (most) => `Un bot può occupare al massimo ${number(most / 1000)} KB, e questo è più grande.`,
  },
  starters: {
    rps: [
      'play viene chiamata a ogni mano, e restituisce "rock", "paper" o "scissors".',
      'mine e theirs sono le mosse fatte finora, tue e sue, dalla più vecchia.',
    ],
    lawn: [
      'play viene chiamata a ogni turno, e restituisce una mossa:',
      '"place PIANTA COLONNA CORSIA", "remove COLONNA CORSIA" o "skip".',
    ],
  },
};
