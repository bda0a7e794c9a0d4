import type { BotProblem } from '../../app/bots/own-bots.ts';
import type { StoreProblem } from '../../app/store.ts';
import { pageLab as en } from '../../i18n/en/page-lab.ts';
import { pageLab as it } from '../../i18n/it/page-lab.ts';
import { describeProblem } from '../shell/game-words.ts';
import { translated } from '../shell/words.ts';

export const labWords = translated({ en, it });

export function describeBotProblem(problem: BotProblem | StoreProblem): string {
  const { problems } = labWords.value;
  switch (problem.code) {
    case 'bot-exists':
      return problems.exists(problem.name);
    case 'not-a-bot-file':
      return problems.notABot(problem.name);
    case 'bot-too-big':
      return problems.tooBig(problem.most);
    default:
      return describeProblem(problem);
  }
}
