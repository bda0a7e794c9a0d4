import type { StoreProblem } from '../../app/store.ts';
import { language } from '../shell/settings.ts';
import { keepingWords, withWords } from '../shell/words.ts';
import { useLoaded } from '../ui/use-loaded.ts';
import { isUnreachable } from './calls.ts';
import { HAS_SERVER } from './host.ts';

/** Why the store failed. The words for problems are not part of the first screen, and are fetched when needed. */
export function useCause(problem: StoreProblem | undefined): string {
  const isAway = problem !== undefined && isUnreachable(problem);
  const cause = useLoaded(async () => {
    if (!problem || isAway) return '';
    const words = await withWords(import('../words.ts')).catch(() => undefined);
    return words?.describeProblem(problem);
  }, [problem, language.value]);
  return isAway ? keepingWords.value[HAS_SERVER ? 'untilServerIsBack' : 'untilStorageIsBack'] : (cause ?? '');
}
