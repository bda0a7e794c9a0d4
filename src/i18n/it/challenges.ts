import type { Credit } from '../../lawn/credit.ts';
import type { WinFigures } from '../../lawn/solver/best-known.ts';
import type { challenges as english } from '../en/challenges.ts';
import { printable } from '../format.ts';
import { count, number } from './grammar.ts';

const who = ({ player }: Credit, guest: string): string => (player === null ? guest : printable(player));
const hints = ({ hinted }: Credit): string => (hinted ? 'con indizi' : 'senza indizi');
const turns = (value: number): string => count(value, 'turno', 'turni');

function score(win: WinFigures, withMowers = win.mowersUsed > 0): string {
  return `${turns(win.turns)}${withMowers ? ` e ${win.mowersUsed || 'nessun'} tosaerba` : ''}`;
}

export const challenges: typeof english = {
  bestKnown(own, best, comparison) {
    const withMowers = own.mowersUsed + best.mowersUsed > 0;
    return {
      beaten: `Ora il miglior risultato noto è il tuo: ${score(own, withMowers)}, contro ${score(best, withMowers)} del risolutore.`,
      matched: `Miglior risultato noto: ${score(best)}, come il tuo.`,
      missed: `Miglior risultato noto: ${score(best, withMowers)}. Il tuo: ${score(own, withMowers)}.`,
    }[comparison];
  },

  playedBy: (credit) => `Giocata da ${who(credit, 'un ospite')}, ${hints(credit)}.`,
  invitation: (target) =>
    target.isRun
      ? `${who(target, 'Chi ti sfida')} ha resistito ${turns(target.turns)}. Riesci a durare di più?`
      : `${who(target, 'Chi ti sfida')} ha vinto con ${score(target, true)}, ${hints(target)}. Sai fare di meglio?`,
  toBeat: (target) => `Da battere: ${number(target.turns)}`,
  answer(answer) {
    const theirs = `${who(answer, 'chi ti sfida')} (${answer.isRun ? turns(answer.turns) : score(answer, true)})`;
    return {
      beaten: `Hai battuto ${theirs}!`,
      matched: `Pareggio con ${theirs}.`,
      missed: `Non hai battuto ${theirs}.`,
      helped: `Con gli indizi non vale contro ${theirs}.`,
    }[answer.outcome];
  },

  howToAccept:
    'Oppure lancia una sfida a fare di meglio, con "rpz lawn --level CODICE". Questo codice non contiene le mosse:',
  tryFirst: 'Prima provo io',
  watch: 'Guarda',
  unspoilt: 'Guardandola vedrai ogni mossa. Prima puoi provare tu il livello.',
};
