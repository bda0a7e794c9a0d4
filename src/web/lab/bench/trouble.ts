import { GESTURES_OF } from '../../../rps/gestures.ts';
import { describeProblem } from '../../words.ts';
import { benchWords } from '../../workshop-words.ts';
import { mode } from '../rps/mode.ts';
import type { Trouble } from './bench.ts';

export function describeFault({ fault }: Trouble): string {
  const { faults } = benchWords.value;
  switch (fault.code) {
    case 'exception':
      return fault.error;
    case 'no-play':
      return faults.noPlay;
    case 'not-a-gesture':
      return faults.notAGesture(fault.text, GESTURES_OF[mode.value]);
    case 'refused-move':
      return faults.refused(fault.text, describeProblem(fault.problem));
    case 'timed-out':
      return faults.timedOut(fault.seconds);
    case 'not-fetched':
      return faults.notFetched(fault.cause);
    case 'not-started':
      return faults.notStarted(fault.cause);
    default:
      // The rest are the faults of a process, which only the arena has.
      return faults.crashed('cause' in fault ? fault.cause : fault.code);
  }
}

export function lineOf({ fault }: Trouble): number | undefined {
  return 'line' in fault ? fault.line : undefined;
}
