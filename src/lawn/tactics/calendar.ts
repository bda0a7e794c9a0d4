// Dates of the daily puzzles, apart from the puzzles themselves, which the first screen doesn't fetch.

export const FIRST_DAY = '2026-12-01';

const DAY_MILLISECONDS = 86_400_000;

/** How many days after the first puzzle's a date is, given as YYYY-MM-DD. */
export function dayNumberOf(date: string): number {
  return (Date.parse(date) - Date.parse(FIRST_DAY)) / DAY_MILLISECONDS;
}

export function dateOfDay(dayNumber: number): string {
  return new Date(Date.parse(FIRST_DAY) + dayNumber * DAY_MILLISECONDS).toISOString().slice(0, FIRST_DAY.length);
}
