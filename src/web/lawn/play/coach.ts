// The first game in a browser teaches itself, with one prompt at a time.
import { remembered } from '../../shell/settings.ts';
import type { Controller } from './controller.ts';

export type Lesson = 'pick' | 'plant' | 'pass' | 'look';

export const isTaught = remembered('taught', (kept) => kept === 'true');

/** The lessons that follow the first move, one for each move. */
const LATER_LESSONS: readonly Lesson[] = ['pass', 'look'];

export function lessonFor({ session, tool }: Controller): Lesson | undefined {
  if (isTaught.value || session.state.status !== 'playing') return undefined;
  const { position } = session;
  if (position > 0) return LATER_LESSONS[position - 1];
  return tool.value === null ? 'pick' : 'plant';
}

/** Ends the lessons for good once the player has gone past them. */
export function noteProgress({ session }: Controller): void {
  if (session.state.status === 'won' || session.position > LATER_LESSONS.length) isTaught.value = true;
}
