import type { Winnable } from '../../lawn/solver/solve.ts';
import type { solving as english } from '../en/terminal-solving.ts';
import { quote } from '../format.ts';
import { count, number } from './grammar.ts';

const figures = ({ turns, mowersUsed }: Winnable): string =>
  `${count(turns, 'turno', 'turni')}, ${mowersUsed === 0 ? 'senza' : `con ${mowersUsed}`} tosaerba`;

export const solving: typeof english = {
  help: {
    solve: {
      about: 'cerca una vittoria, usando tutti i core',
      examples: [
        'rpz lawn solve mio-livello.xml',
        'rpz lawn solve long-night --seed picnic --time 30',
        'rpz lawn solve uno.xml due.xml --csv',
        'rpz lawn solve today:2026-12-01 --census',
      ],
    },
    generate: {
      about: 'stampa un nuovo livello che si può sicuramente vincere',
      examples: ['rpz lawn level generate', 'rpz lawn level generate --difficulty hard --seed picnic > picnic.xml'],
    },
  },
  flags: {
    time: 'i secondi al massimo per ogni livello (predefinito: 10, di cui 1 per migliorare la vittoria)',
    census: 'conta tutte le linee di un livello con un limite di mosse, e quelle che vincono',
    difficulty: 'la difficoltà (predefinita: medium)',
    seed: 'un testo qualsiasi; lo stesso seme dà lo stesso livello',
  },
  badTime: (typed, most) =>
    `--time deve essere un numero di secondi maggiore di 0 e fino a ${number(most)}, come 2.5, non ${quote(typed)}.`,
  progress: (seconds, best, name) =>
    `${seconds} s: ${best ? `miglioro una vittoria in ${figures(best)}` : 'cerco una vittoria'} (${name})`,
  counting: (name) => `Conto tutte le linee (${name})`,
  census: ({ lines, wins }) => `Linee vincenti: ${number(wins)} su ${number(lines)}.`,
  uncounted: (level) => `Il conteggio delle linee di ${level} non è finito. Un --time più lungo potrebbe bastare.`,
  noMoveLimit: (level) => `${level} non ha un limite di mosse, quindi le sue linee non si possono contare.`,
  heading: (level, seed) => `${level}, seme ${seed}`,
  won: (win) => `Si vince in ${figures(win)}.`,
  skips: (otherMoves) => (otherMoves > 0 ? 'In tutti gli altri turni si passa.' : 'Basta passare a ogni turno.'),
  explanations: {
    unwinnable: 'Impossibile: è dimostrato che non si vince in nessun modo.',
    unknown: 'Nessuna vittoria trovata. Potrebbe essercene una: con un --time più lungo la ricerca va più a fondo.',
  },
  verdicts: {
    winnable: 'si vince',
    unwinnable: 'impossibile',
    unknown: 'nessuna vittoria trovata',
    'bad-level': 'non letto',
  },
  moveColumns: ['Turno', 'Mossa'],
  levelColumns: ['Livello', 'Seme', 'Esito', 'Turni', 'Tosaerba'],
  censusColumns: ['Linee', 'Vincenti'],
};
