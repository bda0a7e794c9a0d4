import type { FileFault } from '../../app/store.ts';
import type { problems as english } from '../en/problems.ts';
import { printable, quote, say } from '../format.ts';
import { didYouMean, number, or } from './grammar.ts';
import { lawn } from './lawn.ts';
import { levelMistakes, saveFaults } from './mistakes.ts';
import { rps } from './rps.ts';

const FILE_FAULTS = {
  missing: 'il file o la cartella non esiste',
  denied: 'permesso negato',
  full: 'il disco è pieno',
  folder: 'è una cartella',
  'not-a-folder': 'una parte del percorso non è una cartella',
  busy: 'un altro programma lo sta usando',
  'name-too-long': 'il nome è troppo lungo',
  device: 'il disco non risponde, o è guasto',
  unreachable: 'il server del gioco non risponde',
  'no-sqlite': 'la libreria del database, libsql, non è installata per questo sistema (su Windows Arm serve Node x64)',
};

const CODE_FAULTS = {
  'not-a-code': 'Non è un codice né un link di condivisione. Un codice inizia con "rpz1-" o "rpz2-".',
  damaged: 'Il codice è danneggiato o incompleto. Fattelo rimandare e copialo per intero.',
  'too-big': 'Il codice contiene più di quanto stia in un livello.',
  'newer-version': 'Il codice viene da una versione più recente del gioco. Aggiorna per aprirlo.',
};

const USAGE = {
  place: 'Indica pianta, colonna e corsia, come in "place girasole 0 2".',
  remove: 'Indica colonna e corsia, come in "remove 0 2".',
  skip: 'Dopo "skip" non va nulla. "wait" passa più turni.',
};

const why = (fault: FileFault, detail: string): string => (fault === 'other' ? printable(detail) : FILE_FAULTS[fault]);

export const problems: typeof english = {
  'game-over': () => 'La partita è finita.',

  'unknown-gesture': ({ typed, choices, nearest }) =>
    `${typed === '' ? 'Scrivi un gesto.' : `${quote(typed)} non è un gesto di questa modalità.`}` +
    `${didYouMean(nearest && rps.gestures[nearest])} Scegli ${or(choices.map((choice) => rps.gestures[choice]))}.`,
  'ambiguous-gesture': ({ candidates }) => `${or(candidates.map((gesture) => rps.gestures[gesture]))}?`,

  'unknown-command': ({ typed, nearest }) =>
    `Comando sconosciuto ${quote(typed)}.${didYouMean(nearest && quote(nearest))} Scrivi "aiuto" per l'elenco.`,
  'unknown-plant': ({ typed, nearest }) =>
    `Pianta sconosciuta ${quote(typed)}.${didYouMean(nearest && quote(lawn.plants[nearest]))} Scrivi "types" per l'elenco.`,
  'bad-arguments': ({ command, notWhole }) =>
    `${notWhole === undefined ? '' : `${quote(notWhole)} non è un numero intero. `}${USAGE[command]}`,
  'off-board': ({ x, y }) => `(${x}, ${y}) è fuori dal prato: le colonne vanno da 0 a 8 e le corsie da 0 a 4.`,
  'no-plant': ({ x, y }) => `Non c'è nessuna pianta in (${x}, ${y}).`,
  'plant-not-offered': ({ plant }) => `In questo livello ${lawn.plants[plant]} non è disponibile.`,
  'tile-taken': ({ plant, x, y }) => `In (${x}, ${y}) c'è già una pianta: ${lawn.plants[plant]}.`,
  'no-moves-left': () => 'Non hai più mosse: puoi solo lasciar finire la partita, o annullare.',
  'not-enough-sun': ({ plant, cost, sun }) => `${lawn.plants[plant]} costa ${cost} di sole e tu ne hai ${sun}.`,
  'too-long': ({ most }) => `Una partita non può superare le ${number(most)} mosse.`,
  'nothing-to-undo': () => "Non c'è niente da annullare.",
  'nothing-to-redo': () => "Non c'è niente da ripetere.",
  'cannot-finish': () => 'Da qui non basta passare per vincere.',

  'bad-level': ({ file, mistakes }) =>
    mistakes.map((it) => `${printable(file)}:${it.line}:${it.column}: ${say(levelMistakes, it)}`).join('\n'),
  'no-such-level': ({ typed, nearest }) =>
    `Non c'è nessun livello o file chiamato "${printable(typed)}".${didYouMean(nearest && quote(nearest))}`,
  'level-exists': ({ name }) => `C'è già un livello chiamato "${printable(name)}".`,
  'no-such-tactic': ({ typed }) => `Non c'è nessuna tattica con l'id ${quote(typed)}.`,
  'bad-date': ({ typed }) => `${quote(typed)} non è una data. Indica anno, mese e giorno, come in 2026-12-01.`,
  'before-first-day': ({ date, first }) => `Non c'è un rompicapo per il ${date}: il primo è quello del ${first}.`,
  'bad-code': ({ fault }) => CODE_FAULTS[fault],

  'bad-save': ({ file, fault }) => `Impossibile aprire "${printable(file)}": ${say(saveFaults, fault)}.`,
  'no-such-save': ({ typed, nearest }) =>
    `Non hai nessun salvataggio chiamato ${quote(typed)}.${didYouMean(nearest && quote(nearest))}`,
  'save-exists': ({ name, isSameAttempt }) =>
    `"${printable(name)}" contiene ${isSameAttempt ? 'mosse che in questa partita hai annullato' : "un'altra partita"}.`,
  'would-overwrite': ({ found }) =>
    `"${printable(found.file)}" resta com'è, perché ${say(saveFaults, found.fault)}. Salva con un altro nome.`,

  'bad-name': ({ fault, most }) =>
    ({
      'control-character': 'Un nome non può avere caratteri di controllo.',
      invisible: 'Un nome deve avere almeno un carattere visibile.',
      empty: `Un nome ha da 1 a ${most} caratteri.`,
      'too-long': `Un nome ha da 1 a ${most} caratteri.`,
    })[fault],
  'write-failed': ({ file, fault, detail }) => `Impossibile scrivere ${printable(file)}: ${why(fault, detail)}.`,
  'read-failed': ({ file, fault, detail }) => `Impossibile leggere ${printable(file)}: ${why(fault, detail)}.`,
  'damaged-store': ({ file }) =>
    `${printable(file)} è danneggiato e resta com'è. Spostalo altrove per ripartire da zero.`,
  'newer-store': ({ file }) =>
    `${printable(file)} viene da una versione più recente del gioco e resta com'è. Aggiorna per usarlo.`,
};
