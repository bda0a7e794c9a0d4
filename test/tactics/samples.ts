import { formatMove } from '../../src/lawn/moves.ts';
import { parseTactic } from '../../src/lawn/tactics/notation.ts';

/** Two mines: the first holds the Basic Zombie up until the Newspaper Zombie is on its heels. */
export const MINES = parseTactic('mines\t860\tbunching fuse\t150\tPM CB TW\t\tZ62 NZ82\tPM02 PM62');

export const typed = (tactic) => tactic.line.map(formatMove);
export const skips = (tactic) => tactic.line.map(() => 'skip');

let serial = 0;

/** A stored try. A puzzle that is a date is that day's, opened on the day. */
export function tried(puzzle, outcome = 'solved', fields = {}) {
  const isDate = /^\d{4}-/.test(puzzle);
  return {
    id: `try-${serial++}`,
    puzzle: `${isDate ? 'today' : 'tactic'}:${puzzle}`,
    rating: 900,
    themes: ['detour'],
    pieces: [],
    isFirst: true,
    outcome,
    line: [],
    day: isDate ? puzzle : '2026-12-26',
    ...fields,
  };
}
