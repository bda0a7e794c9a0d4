import type { Tile } from '../../lawn/board.ts';
import type { Move } from '../../lawn/moves.ts';
import type { tactics as english } from '../en/tactics.ts';
import { and, count, number } from './grammar.ts';
import { lawn } from './lawn.ts';

const themes: typeof english.themes = {
  digging: { name: 'Pala', idea: 'Estirpa una pianta che intralcia, o di cui ti serve la casella.' },
  waiting: { name: 'Attesa', idea: 'Lascia passare un turno: la pianta giusta, un turno prima, non serve.' },
  throw: { name: 'Lancio', idea: 'Con un Fagiolo a molla rilancia uno zombie su una trappola.' },
  herding: { name: 'Spinta', idea: 'Colpisci uno Zombie sgusciante, perché schivando finisca nei guai.' },
  detour: { name: 'Deviazione', idea: "Con l'Aglio manda uno zombie sotto il tiro di un'altra corsia." },
  bait: { name: 'Esca', idea: "Dai allo Zombie astista qualcosa da saltare, perché sprechi l'asta." },
  sapper: { name: 'Contromina', idea: 'Sottoterra lo Zombie minatore sfugge ai colpi, ma non alle trappole.' },
  bunching: { name: 'Ammucchiata', idea: 'Trattieni uno zombie finché ne arriva un altro, e falli saltare insieme.' },
  turncoat: { name: 'Voltagabbana', idea: 'Ipnotizza lo zombie giusto, e lascia che combatta gli altri.' },
  rewind: { name: 'Daccapo', idea: 'Rilancia indietro uno zombie, perché rifaccia la strada sotto tiro.' },
  fire: { name: 'Fiamme', idea: 'Metti un Ceppo ardente fra i tiratori e il bersaglio: ogni colpo raddoppia.' },
  crossfire: { name: 'Tiro incrociato', idea: 'Uno Sparatriplo difende una corsia in cui non si trova.' },
  sacrifice: { name: 'Sacrificio', idea: 'Cedi una pianta: i turni che servono a mangiarla decidono la partita.' },
  fuse: { name: 'Miccia corta', idea: 'Lascia che uno zombie rosicchi un esplosivo finché è pronto a scoppiare.' },
  spikes: { name: 'Spine', idea: "Fa' che gli zombie passino i loro turni su un Rovo." },
  freeze: { name: 'Gelo', idea: 'Raffredda uno zombie: a metà velocità resta sotto tiro il doppio.' },
  blockade: { name: 'Blocco', idea: 'Ferma gli zombie con una Noce, proprio dove puoi colpirli.' },
};

const tile = ({ x, y }: Tile): string => `colonna ${x} della corsia ${y}`;
const moveAt = (move: Move, where: (tile: Tile) => string): string => {
  if (move.kind === 'skip') return 'passa un turno';
  return `${move.kind === 'place' ? lawn.plants[move.plant] : 'estirpa'} nella ${where(move)}`;
};

export const tactics: typeof english = {
  name: 'Tattiche',
  themes,
  goal: (moves) => `Vinci in ${count(moves, 'mossa', 'mosse')}. Poi il prato va avanti da solo, senza tosaerba.`,
  lessons: {
    'one-idea': "Una tattica è una posizione con un'idea dentro. La fortuna non conta: puoi calcolare tutto.",
    timing: 'In ogni turno viene prima la tua mossa, poi i colpi, poi passi e morsi degli zombie, infine le trappole.',
    undo: "Puoi annullare liberamente fino all'ultima mossa. Per il punteggio conta solo il primo tentativo.",
  },
  lookFor: (theme) => `L'idea qui: ${themes[theme].idea}`,
  stranger: (piece, where, about) => `Novità: ${piece}, ${where ? `nella ${tile(where)}` : 'fra i semi'}. ${about}.`,
  plantAbout: (effect, health) => `Salute ${health}; ${effect}`,
  zombieAbout: (ways, health, bite) => `Salute ${health}, morso ${bite}; ${ways}`,

  hint: ({ move, isExact, undone }) =>
    `${undone > 0 ? `${undone === 1 ? "L'ultima mossa non portava alla vittoria: è annullata" : `Le ultime ${undone} mosse non portavano alla vittoria: sono annullate`}. ` : ''}Indizio: ${moveAt(move, isExact ? tile : ({ y }) => `corsia ${y}`)}.${isExact ? '' : ' Chiedi ancora per la colonna.'}`,
  gotThrough: (zombie, turn) => `Al turno ${turn} è passato: ${lawn.zombies[zombie.type]}, dalla ${tile(zombie)}.`,
  solved: 'Risolta!',
  solvedAfter: (attempts, hinted) =>
    `Soluzione trovata ${attempts === 1 ? 'al primo tentativo' : `in ${attempts} tentativi`}${hinted ? ', con un indizio' : ''}.`,
  solution: (line) => `La soluzione: ${line.map((move) => moveAt(move, tile)).join(', poi ')}.`,
  idea: (theme) => `${themes[theme].name}: ${themes[theme].idea}`,

  rating: ({ rating, isProvisional }) => `${rating}${isProvisional ? '?' : ''}`,
  yourRating: (rating, change = 0) =>
    `Il tuo punteggio: ${rating}${change === 0 ? '' : ` (${change > 0 ? '+' : '−'}${Math.abs(change)})`}`,
  provisional: 'Il punto interrogativo sparisce dopo un numero sufficiente di tattiche.',
  difficulty: (rating) => `Difficoltà stimata: ${rating}`,
  unrated: 'senza punteggio',
  score: ({ tried, solved }) => `${number(solved)} su ${number(tried)}`,
  overall: ({ tried, solved }) =>
    tried === 0
      ? 'Nessuna tattica provata finora.'
      : `Risolte al primo tentativo: ${number(solved)} su ${number(tried)}.`,
  weakest: (weak) =>
    `${weak.length === 1 ? 'Il tuo tema più debole è' : 'I tuoi temi più deboli sono'} ${and(weak.map((theme) => themes[theme].name))}.`,
  finished: ({ missed, theme }) =>
    `${missed ? 'Non restano tattiche sbagliate da riprovare' : 'Hai provato tutte le tattiche'}${theme ? ` del tema ${themes[theme].name}` : ''}.`,

  streak: ({ current, longest }) =>
    `Serie: ${count(current, 'giorno', 'giorni')}.${longest > current ? ` La più lunga: ${longest}.` : ''}`,
  statuses: {
    open: 'da giocare',
    begun: 'iniziato',
    solved: 'risolto',
    late: 'risolto dopo',
    'gave-up': 'abbandonato',
  },
  signs: {
    right: 'sulla via della vittoria',
    near: 'pianta e corsia giuste, colonna o turno no',
    wrong: "estranea all'idea",
    hinted: 'un indizio',
    'gave-up': 'abbandono',
  },
  comeBack: 'Il prossimo rompicapo arriva a mezzanotte.',
};
