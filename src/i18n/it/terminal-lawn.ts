import type { Crowd } from '../../lawn/crowds.ts';
import type { garden as english } from '../en/terminal-lawn.ts';
import { printable } from '../format.ts';
import { lawn } from './lawn.ts';

const crowds = (groups: readonly Crowd[]): string => groups.map(lawn.crowd).join(', ');

export const garden: typeof english = {
  goal: 'Gli zombie entrano da destra. Spendi il sole in piante per fermarli prima che arrivino alla casa. Un tosaerba [ LM ] salva la sua corsia una volta.',
  howTo: (move, { x, y }) =>
    `Scrivi "${move}" per piantare nella colonna ${x} della corsia ${y}. Invio passa un turno, "wait" più di uno. Oppure: indizio, annulla, ondate, aiuto, esci.`,
  legend:
    '"Z = 10" è uno zombie con salute 10, e "<2" sotto di lui dice che avanza tra 2 turni. "gelo" è congelato, "ipno" è ipnotizzato.',
  legends: {
    sidestep: '"su" o "giù" è dove l\'Aglio manda chi lo morde, o dove va uno sgusciante colpito.',
    fuse: '"bum 1" esplode al prossimo turno.',
    pole: '"asta" deve ancora saltare.',
    underground: '"buca" è sottoterra.',
  },
  typing:
    'TIPO è il nome o la sigla di una pianta, e "place" si può omettere: "p 1 2". X è la colonna e Y la corsia. Tab completa una parola. I comandi valgono anche in italiano: pianta, estirpa, passa, aspetta, finisci, anteprima, tipi, ondate, prato, guarda, annulla, ripeti, ricomincia, indizio, analisi, torna, rivedi, condividi, salva, carica, salvataggi, riprova, prossimo, livelli, giocatore, esci.',
  help: [
    ['place TIPO X Y', 'pianta (un turno)'],
    ['remove X Y', 'estirpa una pianta (un turno)'],
    ['skip, o Invio', 'passa un turno'],
    ['wait', "passa finché non c'è bisogno di te"],
    ['finish', 'passa fino alla fine, se basta per vincere'],
    ['preview [MOSSA]', 'guarda che cosa farebbe una mossa'],
    ['types, waves', 'piante e zombie; chi deve ancora arrivare'],
    ['board, look X Y', 'di nuovo il prato; tutti su una casella'],
    ['undo, redo, restart', 'annulla, ripeti, ricomincia'],
    ['hint', 'una mossa vincente (la partita varrà una stella)'],
    ['review, rewind', "trova l'ultimo turno buono; torna lì"],
    ['watch, share, keep', 'rivedi la partita; crea un codice; tieni il livello'],
    ['save [NOME|FILE]', 'salva con un nome, o in un file .json'],
    ['load NOME|FILE, saves', 'riprendi da un salvataggio; elencali'],
    ['retry, next, levels', 'questo livello da capo; il prossimo; un altro'],
    ['player NOME', 'cambia giocatore'],
    ['quit', 'esci; "rpz lawn --continue" riprende la partita'],
  ],
  takesNothing: (command) => `Dopo "${command}" non va nulla.`,
  wavesUsage: 'Scrivi "waves" per i prossimi arrivi, o "waves all" per vederli tutti.',
  moreWaves: '… Ne arrivano altri: "waves all" li elenca tutti.',
  lookUsage: 'Indica colonna e corsia, come in "look 8 2".',
  loadUsage: 'Indica un salvataggio o un file .json, come in "load mia partita". "saves" li elenca.',

  title: (name) => `Livello "${name}"`,
  seed: (seed) => `seme ${seed}`,
  par: (turns) => `par ${turns}`,
  author: (name) => `Un livello di ${name}.`,
  tip: (text) => `Consiglio: ${text}`,
  status: ({ turn, sun, sunIn, wave, waves, remaining, movesLeft }, falling, isEndless) =>
    `Turno ${turn} · Sole ${sun} (+${falling} tra ${sunIn})` +
    (isEndless ? '' : ` · Ondata ${wave} di ${waves} · Zombie rimasti ${remaining}`) +
    (movesLeft === undefined ? '' : ` · Mosse rimaste ${movesLeft}`),
  outOfMoves: 'Le mosse sono finite: la partita prosegue da sola.',
  shortened: 'Caselle piene abbreviate: "look X Y" ne mostra una.',
  needsColumns: (needed, columns) => `Al prato servono ${needed} colonne, e questa finestra ne ha ${columns}.`,
  needsRows: (needed, rows) => `Al prato servono ${needed} righe, e questa finestra ne ha ${rows}.`,
  marks: {
    chilled: 'gelo',
    hypnotized: 'ipno',
    pole: 'asta',
    underground: 'buca',
    up: 'su',
    down: 'giù',
    armed: 'pronta',
    fuseIn: (turns) => `bum ${turns}`,
    armedIn: (turns) => `tra ${turns}`,
    sunIn: (turns) => `sole ${turns}`,
    more: (hidden) => `+${hidden} altri`,
  },
  next: (turns, groups) => `In arrivo ${lawn.inTurns(turns)}: ${crowds(groups)}.`,
  noMoreArrivals: "In quest'ondata non ne arrivano altri.",
  affordable: (plants) =>
    plants.length > 0
      ? `Puoi piantare: ${plants.join(', ')}.`
      : 'Il sole non basta per una pianta. Invio passa un turno, "wait" più di uno.',
  typeFinish: 'Scrivi "finish".',
  nextStar: (stars, par) =>
    ['Vinci senza indizi né tosaerba per la seconda stella.', `Vinci entro ${lawn.turns(par)} per la terza stella.`][
      stars - 1
    ] ?? 'Tutte e tre le stelle!',
  pasteThis: 'Da incollare agli amici:',
  afterRun:
    'Scrivi "retry" per riprovare con questo seme, o "levels" per un altro livello. Oppure: undo, watch, share, quit.',
  whatNow: (won, hasNext) =>
    `Scrivi ${hasNext ? '"next" per il prossimo livello, ' : ''}${won ? '' : '"review" per capire dove hai sbagliato, '}"retry" per riprovare o "levels" per un altro livello. Oppure: undo, watch, share, quit.`,

  plant: 'Pianta',
  notOffered: (effect) => `${effect} (non disponibile)`,
  zombie: 'Zombie',
  cost: 'Costo',
  health: 'Salute',
  bite: 'Morso',
  pace: 'Passo',
  wave: (wave) => `Ondata ${wave}`,
  batch: ({ waveTurn, inTurns, groups }) =>
    `Turno ${waveTurn} dell'ondata${inTurns === null ? '' : ` (${lawn.inTurns(inTurns)})`}: ${crowds(groups)}`,
  emptyTile: 'Quella casella è vuota.',
  previewStart: 'Anteprima: ecco che cosa succederebbe.',
  previewEnd: "Fine dell'anteprima. Non è stato giocato nessun turno.",
  wouldWin: 'Così vinceresti la partita.',

  saved: (name) => `Salvata come "${printable(name)}".`,
  notSaved: 'Non salvata.',
  shareGame: 'Chi riceve il codice guarda la partita con "rpz lawn watch CODICE" o nel browser:',
  shareLevel: 'Chi riceve il codice gioca il livello con "rpz lawn --level CODICE" o nel browser:',

  hint: (move) => `Indizio: ${move}`,
  noHint: 'Da qui non è stata trovata una vittoria. Scrivi "review" per cercare l\'ultimo turno buono.',
  searching: 'Cerco una vittoria nei turni passati…',
  nothingToReview: 'Hai vinto: non c\'è nulla da correggere. Scrivi "watch" per rivederla.',
  noReview: 'Non è stata trovata una vittoria da nessun turno di questa partita.',
  stillWinnable: 'Da qui si può ancora vincere. Scrivi "hint" per la prossima mossa.',
  lastWinnable: (turn) =>
    turn === 0
      ? "È stata trovata una vittoria dall'inizio, ma nessuna dopo la tua prima mossa."
      : `È stata trovata una vittoria dopo il turno ${turn}, ma nessuna dopo la tua mossa del turno ${turn + 1}.`,
  askRewind: 'Vuoi riprovare da lì?',
  typeRewind: 'Scrivi "rewind" per riprovare da lì.',
  rewound: 'Da qui si può vincere. "hint" mostra come.',
  askNextTurn: 'Invio per il prossimo turno, q per smettere:',
  watching: (turn, turns, move) => `Mossa ${turn} di ${turns}: ${move}`,
  watched: {
    won: 'Così la partita è vinta.',
    lost: 'Così la partita è persa.',
    playing: 'La partita è arrivata fin qui.',
  },
};
