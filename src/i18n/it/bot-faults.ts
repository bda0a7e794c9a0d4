import type { Place } from '../../core/bot-faults.ts';
import type { faults as english } from '../en/bot-faults.ts';
import { printable, quote } from '../format.ts';

const at = ({ file, line }: Partial<Place>): string => (file ? ` in ${printable(file)}, riga ${line}` : '');

const LOOKED_FOR = {
  python: 'una funzione "play" né, a sasso-carta-forbici, un agente di Kaggle che prenda (observation, configuration)',
  javascript: 'una funzione "play", esportata o al livello più esterno',
};

export const faults: typeof english = {
  'cannot-start': ({ program, cause }) => `non si è avviato: ${printable(program)} è installato? (${printable(cause)})`,
  'timed-out': ({ seconds }) => `tempo scaduto: nessuna risposta entro ${String(seconds).replace('.', ',')} s`,
  exited: (fault) =>
    `è terminato con stato ${fault.status}${at(fault)}${fault.lastWords && `: ${printable(fault.lastWords)}`}`,
  exception: (fault) => `ha dato errore${at(fault)}: ${printable(fault.error)}`,
  'no-play': ({ language, tried }) =>
    `è terminato senza leggere l'input, e non definisce ${LOOKED_FOR[language]}${tried ? ` (provata come tale ${quote(tried.name)}${at(tried)}: ${printable(tried.error)})` : ''}`,
  'over-limit': ({ limit, most }) =>
    ({
      memory: `ha superato i ${most} MB di memoria della sandbox`,
      processes: `ha superato i ${most} processi e thread della sandbox`,
      scratch: `ha superato i ${most} MB di spazio temporaneo della sandbox`,
    })[limit],
  'not-a-gesture': ({ text }) => `ha risposto ${quote(text)}, che non è un gesto di questa modalità`,
  'out-of-turn': ({ text }) =>
    `ha scritto una riga di troppo, ${quote(text)}: a ogni "move" si risponde una volta sola`,
  'line-too-long': () => 'ha scritto una riga troppo lunga per essere una risposta',
};
