import type { Tile } from '../../lawn/board.ts';
import type { pageLawn as english } from '../en/page-lawn.ts';
import { count } from './grammar.ts';

const place = ({ x, y }: Tile): string => `colonna ${x}, corsia ${y}`;

export const pageLawn: typeof english = {
  growing: 'Sta crescendo un livello…',
  cannotOpen: 'Non si apre',
  noSuchGame: "Questa partita qui non c'è. Forse è stata eliminata, o giocata in un altro browser.",
  levels: 'Livelli',
  backToBuilder: "Torna all'editor",

  board: 'Il prato',
  lane: (y, hasMower) => `Corsia ${y}, ${hasMower ? 'con il tosaerba' : 'senza tosaerba'}`,
  tile: ({ x, y }, occupants) => `Colonna ${x}, corsia ${y}: ${occupants || 'vuota'}`,

  turn: (turn) => `Turno ${turn}`,
  par: (par) => `Par ${par}`,
  wave: (wave, waves) => `Ondata ${wave}/${waves}`,
  waveBanner: (wave, waves) => (wave === waves ? 'Ultima ondata!' : `Ondata ${wave}`),
  remaining: (zombies) => `Ancora ${zombies} zombie`,
  movesLeft: (moves) => `Mosse: ${moves}`,
  progress: 'Zombie sistemati',
  sun: 'Sole',
  sunFalls: (amount, turns) => `+${amount} tra ${turns}`,
  standing: (turn, sun) => `Turno ${turn}, ${sun} di sole.`,

  tray: 'Bustine di semi e pala',
  packet: (name, cost, isDear) => `${name}, ${cost} di sole${isDear ? ', costa troppo' : ''}`,
  shovel: 'Pala',
  dig: 'Pala',
  shovelEffect: 'Pala: estirpa una pianta, costa un turno e non rimborsa nulla.',
  actions: {
    undo: { name: 'Annulla', effect: 'Ritira una mossa' },
    redo: { name: 'Ripeti', effect: 'Rifalla' },
    hint: { name: 'Indizio', effect: 'La prossima mossa per vincere. Con gli indizi si prende una sola stella' },
    wait: { name: 'Aspetta', effect: "Passa finché non c'è bisogno di te" },
    skip: { name: 'Passa', effect: 'Lascia passare un turno' },
  },
  panels: { schedule: 'Ondate', almanac: 'Almanacco', menu: 'Menu' },

  nextTurn: 'Prossimo turno',
  willWin: 'Vinci!',
  willWalk: (zombies) => (zombies === 0 ? '' : `In cammino: ${zombies} zombie.`),
  allQuiet: 'Tutto tace.',
  withheld: "L'ultima mossa non ha anteprima: calcolala.",
  readAll: 'Leggi tutto',

  advice: 'Consigli',
  lessons: {
    pick: 'Scegli una bustina.',
    plant:
      "Ora scegli una casella. Puntala, o toccala una volta, per l'anteprima; fai clic, o tocca di nuovo, per piantare.",
    pass: "Gli zombie si muovono solo quando muovi tu. Passa fa scorrere un turno; Aspetta, finché non c'è bisogno di te.",
    look: 'I segni sugli zombie mostrano il prossimo turno: frecce per i passi, rosso per i danni, un teschio per chi cade. Annullare è gratis.',
  },
  skipLessons: 'Chiudi la guida',
  answers: {
    'empty-handed': 'Prima scegli una bustina di semi o la pala.',
    'no-win': 'Da qui non è stata trovata nessuna vittoria.',
    'no-review': 'Non è stata trovata una vittoria da nessun turno di questa partita.',
    'solver-failed': 'Il risolutore non è partito. Controlla la connessione e riprova.',
  },
  searching: 'Cerco una vittoria…',
  hintedMove(move, plants) {
    if (move.kind === 'skip') return 'Passa.';
    return move.kind === 'place' ? `${plants[move.plant]} in ${place(move)}.` : `Estirpa in ${place(move)}.`;
  },
  doIt: 'Esegui',
  finish: 'Concludi',
  review: 'Dove ho sbagliato?',
  reviewed: (turn) =>
    `${turn === 0 ? "All'inizio" : `Al turno ${turn}`} potevi ancora vincere. Torna lì: gli indizi ti mostrano come.`,
  retryFrom: (turn) => (turn === 0 ? "Riprova dall'inizio" : `Riprova dal turno ${turn}`),

  result: 'Risultato',
  victory: 'Il prato è salvo!',
  defeat: 'Sono entrati!',
  goals: {
    hints: (hinted) => (hinted ? 'Con indizi' : 'Senza indizi'),
    mowers: (used) => (used === 0 ? 'Senza tosaerba' : count(used, 'tosaerba usato', 'tosaerba usati')),
    par: (par, isWithin) => `${isWithin ? 'Entro' : 'Oltre'} il par (${par})`,
  },
  nextLevel: 'Prossimo livello',
  playAgain: 'Rigioca',
  takeBack: 'Ritira mossa',
  watch: 'Rivedi',
  copyResult: 'Copia il risultato',

  restart: 'Ricomincia',
  resume: 'Riprendi',
  load: 'Carica',
  author: (name) => `Di ${name}`,
  seed: (seed) => `Seme ${seed}`,
  saving: {
    title: 'Salva la partita',
    name: 'Nome del salvataggio',
    automatic:
      'Ogni mossa viene comunque conservata. Un salvataggio segna un punto a cui tornare, e si apre anche nel terminale.',
    save: 'Salva',
    replace: 'Sostituiscilo',
    download: 'Scarica',
    saved: (name) => `Salvata come "${name}".`,
    refused:
      'Questo browser rifiuta di salvare dati, e chiusa la pagina il salvataggio sparirà. Scaricalo per tenerlo.',
  },
  share: {
    level: 'Invia livello',
    game: 'Invia partita',
    challenge: 'Lancia una sfida',
    explanation: {
      level: 'Chi lo riceve gioca questo livello, con gli stessi zombie nelle stesse corsie.',
      game: 'Chi la riceve può guardarla turno per turno, e poi provare a fare di meglio. Porta il tuo nome, e dice se hai usato indizi.',
      challenge:
        'Chi la riceve trova questo livello, il tuo nome e il tuo risultato da battere. Le tue mosse non ci sono.',
    },
    code: 'Codice',
    link: 'Link',
    copyCode: 'Copia il codice',
    copyLink: 'Copia il link',
    localLink: 'Questo link funziona solo su questo computer. Il codice funziona in ogni copia del gioco.',
  },

  schedule: {
    title: 'Chi sta arrivando',
    none: 'Sono già tutti qui.',
    when: 'Quando',
    lane: (y) => `Corsia ${y}`,
    waveTurn: (turn) => `al suo ${turn}° turno`,
    more: 'Mostra altro',
  },

  replay: {
    title: (level) => `Replay: ${level}`,
    playIt: 'Tocca a te',
    first: "All'inizio",
    previous: 'Turno precedente',
    run: 'Avvia',
    pause: 'Pausa',
    next: 'Turno successivo',
    last: 'Alla fine',
    turn: 'Turno',
  },

  almanac: {
    goal: 'Tieni gli zombie lontani da casa. A ogni turno pianti, estirpi o passi; poi le piante sparano e gli zombie si muovono.',
    plants: 'Piante',
    zombies: 'Zombie',
    plantFigures: ({ cost, health }) => `${cost} di sole · salute ${health}`,
    zombieFigures: ({ health, bite }) => `Salute ${health} · morso ${bite}`,
    signsTitle: 'Segni',
    signs: {
      walks: 'Avanza al prossimo turno',
      sidesteps: 'Cambia corsia al prossimo turno',
      leaps: 'Salta, o viene lanciato, al prossimo turno',
      shot: 'Un colpo; più grande oltre un Ceppo ardente',
      blast: "La portata di un'esplosione",
      hit: 'Danni al prossimo turno',
      step: 'Turni al prossimo passo',
      bites: 'Morde al prossimo turno',
      dies: 'Cade al prossimo turno',
      turns: 'Sta per cambiare squadra',
      health: 'Salute; a strisce quella che sta per perdere',
      sun: 'Turni al prossimo sole',
      armed: "Turni all'innesco della mina",
      fuse: 'Turni allo scoppio della bomba',
      sidestep: 'Da che parte si cambia corsia da qui',
      arrival: 'Turni al loro arrivo',
      nextWave: 'Arrivano con questa ondata',
      threat: 'Turni alla caduta della corsia',
      chilled: 'Congelato: più lento, per sempre',
      hypnotized: 'Ipnotizzato: combatte per te',
      mower: 'Ripulisce la corsia, una volta sola',
    },
    keysTitle: 'Tasti',
    keys: [
      ['1–9', 'Prendi una bustina'],
      ['0 Z X', "La decima, l'undicesima e la dodicesima"],
      ['D', 'Prendi la pala'],
      ['← →', 'Con le frecce ti muovi sul prato'],
      ['Invio', 'Pianta o estirpa lì'],
      ['S', 'Passa'],
      ['W', 'Aspetta'],
      ['F', 'Concludi, se basta passare'],
      ['U R', 'Annulla, ripeti'],
      ['H', 'Indizio'],
      ['V A M', 'Ondate, almanacco, menu'],
      ['Esc', 'Interrompi, o posa la bustina'],
    ],
  },
};
