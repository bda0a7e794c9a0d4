import type { editor as english } from '../en/terminal-editor.ts';
import { quote } from '../format.ts';
import { didYouMean, number } from './grammar.ts';

const KINDS = { plant: 'una pianta', zombie: 'uno zombie', either: 'né una pianta né uno zombie' };

export const editor: typeof english = {
  howTo: (target) =>
    `Ogni modifica è conservata in ${target}. Prova "astista 6 2", "aglio 3 2", "send secchio 1 4", "offer tutte" o "moves 2". Oppure: check, play, annulla, tipi, aiuto, esci.`,
  help: [
    ['place TIPO X Y [SALUTE]', 'metti sul prato una pianta o uno zombie'],
    ['remove X Y', "togli l'ultima cosa messa lì"],
    ['send TIPO CORSIA TURNO [N]', 'zombie in arrivo in questa ondata; CORSIA può essere "qualsiasi"'],
    ['unsend CORSIA TURNO [N]', 'toglili'],
    ['wave NUMERO [QUANTI]', "vai a un'ondata, o aggiungila; con QUANTI è classica"],
    ['drop', 'elimina questa ondata'],
    ['offer PIANTE|tutte|nessuna', 'che cosa si può piantare'],
    ['mowers CORSIE|tutte|nessuna', 'le corsie con un tosaerba'],
    ['sun N', 'il sole iniziale'],
    ['moves N|nessuno', 'il limite di mosse'],
    ['tactic', 'una tattica: poche mosse, né tosaerba né ondate'],
    ['par [N|nessuno]', 'i turni da battere; da solo, quelli del risolutore'],
    ['name, author, tip TESTO', 'nome, autore e consiglio'],
    ['board, waves, types', 'di nuovo il prato; le ondate; i pezzi'],
    ['check, watch, play', 'si può vincere? guarda come; provalo'],
    ['undo, redo', 'annulla, ripeti'],
    ['save NOME|FILE.xml', 'continua in una copia'],
    ['quit', 'esci'],
  ],
  typing: 'TIPO è un nome o una sigla, e "place" si può omettere: "vz 6 2". Tab completa una parola.',
  examples: {
    place: 'place astista 6 2',
    remove: 'remove 6 2',
    send: 'send secchio 1 4',
    unsend: 'unsend 1 4',
    wave: 'wave 2',
    drop: 'drop',
    offer: 'offer aglio sparapiselli',
    mowers: 'mowers 0 4',
    sun: 'sun 200',
    moves: 'moves 2',
    tactic: 'tactic',
    par: 'par 12',
  },
  usage: (example) => `Si scrive come in "${example}". Scrivi "aiuto" per il resto.`,
  fields: {
    lane: 'La corsia',
    turn: 'Il turno',
    wave: "L'ondata",
    count: 'Il numero di zombie',
    size: 'Il numero di zombie',
    health: 'La salute',
    sun: 'Il sole',
    moves: 'Il limite di mosse',
    par: 'Il par',
  },
  unknownPiece: (typed, kind, nearest) =>
    `${quote(typed)} non è ${KINDS[kind ?? 'either']}.${didYouMean(nearest && quote(nearest))} Scrivi "tipi" per l'elenco.`,
  nothingThere: "Lì non c'è nulla.",

  settings: ({ sun, moves, par }) =>
    `Sole ${sun} · ${moves ? `Limite di mosse ${moves}` : 'Mosse senza limite'} · ${par ? `Par ${par}` : 'Nessun par'}`,
  offer: (plants) => `Piante disponibili: ${plants.join(', ') || 'nessuna'}.`,
  wave: (wave, waves, contents) => `Ondata ${wave} di ${waves}: ${contents.join(', ') || 'nessun arrivo'}.`,
  classicWave: (size) => `classica, ${number(size)} zombie`,
  entry: (name, { lane, turn, count }) =>
    `${count > 1 ? `${count} × ` : ''}${name} in ${lane === undefined ? 'una corsia qualsiasi' : `corsia ${lane}`} al turno ${turn}`,
  emptyWave: (wave) => `All'ondata ${wave} serve uno zombie. Finché manca, le modifiche non sono conservate.`,

  afterWin: 'Scrivi "watch" per vedere come, o "par" per farne il par.',
  playTest: 'Una prova, che non conta. Con "esci" torni qui.',
  noPlayInJson: 'Con --json, gioca il livello con "rpz lawn --level".',
  changedElsewhere:
    'Un altro programma ha cambiato questo livello, che resta com\'è. "save NOME" continua in una copia.',
  askLoseComments: 'La prima modifica riscriverà il livello senza i suoi commenti. Vuoi continuare?',
  published: (name) =>
    `È un livello di un club. Fanne una copia da modificare con: rpz lawn level keep ${name} --name NOME`,
  builtIn: (name) =>
    `È un livello del gioco. Fanne una copia da modificare con: rpz lawn level keep ${name} --name NOME`,
};
