// How other screens lead to tactics.
import type { Course } from '../../app/tactics/training.ts';
import { href } from '../shell/router.ts';

export const TODAY = href('today');
export const TRAINING = href('tactics');

export const dayAddress = (date: string): string => href('today', date);

/** Without an id, the course's next. */
export function tacticAddress({ theme, missed }: Course = {}, ...id: [string] | []): string {
  const query = String(new URLSearchParams({ ...(theme && { theme }), ...(missed && { missed: '' }) }));
  return href('tactic', ...id) + (query && `?${query}`);
}
