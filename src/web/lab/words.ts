import type { BotProblem } from '../../app/bots/own-bots.ts';
import type { StoreProblem } from '../../app/store.ts';
import { describeProblem } from '../words.ts';
import { labWords } from '../workshop-words.ts';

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
