/** The UTC date, so that everyone has the same puzzle at the same moment. */
export function today(): string {
  return new Date().toISOString().slice(0, 'YYYY-MM-DD'.length);
}

/** Whether this is a day of the calendar, as YYYY-MM-DD. */
export function isDate(text: string): boolean {
  // The 30th of February is taken for a day in March, so a date must also read back the same.
  return new Date(text).toJSON()?.slice(0, text.length + 1) === `${text}T`;
}

const DAY = 24 * 60 * 60 * 1000;

/** The ISO week of a UTC date, such as `2027-W01`. A week belongs to the year of its Thursday. */
export function weekOf(date: string): string {
  const day = new Date(date);
  const thursday = new Date(day.getTime() + (4 - (day.getUTCDay() || 7)) * DAY);
  const year = thursday.getUTCFullYear();
  const week = 1 + Math.floor((thursday.getTime() - Date.UTC(year, 0, 1)) / (7 * DAY));
  return `${year}-W${String(week).padStart(2, '0')}`;
}
