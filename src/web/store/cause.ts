import { useEffect, useState } from 'preact/hooks';
import type { StoreProblem } from '../../app/store.ts';
import { language } from '../shell/settings.ts';
import { keepingWords, withWords } from '../shell/words.ts';
import { isUnreachable } from './calls.ts';
import { HAS_SERVER } from './host.ts';

/** Why the store failed. The words for problems are not part of the first screen, and are fetched when needed. */
export function useCause(problem: StoreProblem | undefined): string {
  const [cause, setCause] = useState('');
  const isAway = problem !== undefined && isUnreachable(problem);
  useEffect(() => {
    if (!problem || isAway) return;
    withWords(import('../words.ts')).then(
      ({ describeProblem }) => setCause(describeProblem(problem)),
      () => setCause(''),
    );
  }, [problem, language.value]);
  return isAway ? keepingWords.value[HAS_SERVER ? 'untilServerIsBack' : 'untilStorageIsBack'] : cause;
}
