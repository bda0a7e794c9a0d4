import type { Answer, Comparison, Target } from '../../app/challenges.ts';
import type { Credit } from '../../lawn/credit.ts';
import type { WinFigures } from '../../lawn/solver/best-known.ts';
import { printable } from '../format.ts';
import { count, number } from './grammar.ts';

const who = ({ player }: Credit, guest: string): string => (player === null ? guest : printable(player));
const hints = ({ hinted }: Credit): string => (hinted ? 'with hints' : 'without hints');

function score({ turns, mowersUsed }: WinFigures, withMowers = mowersUsed > 0): string {
  const mowers = mowersUsed === 0 ? 'no mowers' : count(mowersUsed, 'mower');
  return `${count(turns, 'turn')}${withMowers ? ` and ${mowers}` : ''}`;
}

export const challenges = {
  bestKnown(own: WinFigures, best: WinFigures, comparison: Comparison): string {
    const withMowers = own.mowersUsed + best.mowersUsed > 0;
    return {
      beaten: `Yours is now the best known: ${score(own, withMowers)}, against the solver's ${score(best, withMowers)}.`,
      matched: `Best known: ${score(best)}, the same as yours.`,
      missed: `Best known: ${score(best, withMowers)}. Yours: ${score(own, withMowers)}.`,
    }[comparison];
  },

  playedBy: (credit: Credit): string => `Played by ${who(credit, 'a guest')}, ${hints(credit)}.`,
  invitation: (target: Target): string =>
    target.isRun
      ? `${who(target, 'A friend')} survived ${count(target.turns, 'turn')}. Can you last longer?`
      : `${who(target, 'A friend')} won this with ${score(target, true)}, ${hints(target)}. Can you beat that?`,
  toBeat: ({ turns }: Target): string => `To beat: ${number(turns)}`,
  answer(answer: Answer): string {
    const theirs = `${who(answer, 'your friend')}'s ${answer.isRun ? count(answer.turns, 'turn') : score(answer, true)}`;
    return {
      beaten: `You beat ${theirs}!`,
      matched: `A tie with ${theirs}.`,
      missed: `You didn't beat ${theirs}.`,
      helped: `With hints, this doesn't count against ${theirs}.`,
    }[answer.outcome];
  },

  howToAccept: 'Or challenge them to beat your score with "rpz lawn --level CODE". This code holds no moves:',
  tryFirst: 'Try it first',
  watch: 'Watch',
  unspoilt: 'Watching shows every move. You can try the level yourself first.',
};
