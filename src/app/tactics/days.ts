// The streak and the calendar. They need only the player's tries, so the home screen fetches no puzzle.
import { dateOfDay, dayNumberOf } from '../../lawn/tactics/calendar.ts';
import type { StoredTry } from '../records.ts';

/** `late` is solved, but after its day. */
export type DayStatus = 'open' | 'begun' | 'solved' | 'late' | 'gave-up';

export interface Streak {
  /** It stands until a whole day has gone by unsolved. */
  readonly current: number;
  readonly longest: number;
}

export interface CalendarDay {
  readonly date: string;
  /** None for a day that has no puzzle yet, or never had. */
  readonly status: DayStatus | undefined;
}

const DAILY = 'today:';
const MINUTE = 60_000;

/** By the player's own clock. */
export function localDate(now = new Date()): string {
  return new Date(now.getTime() - now.getTimezoneOffset() * MINUTE).toISOString().slice(0, 'YYYY-MM-DD'.length);
}

/** The date in a daily puzzle's name. */
export function dateIn(puzzle: string): string | undefined {
  return puzzle.startsWith(DAILY) ? puzzle.slice(DAILY.length) : undefined;
}

export class Days {
  readonly today: string;
  readonly #statuses = new Map<string, DayStatus>();

  constructor(tries: readonly StoredTry[], today = localDate()) {
    this.today = today;
    for (const { puzzle, outcome, day } of tries) {
      const date = dateIn(puzzle);
      if (!date || isDecided(this.statusOf(date))) continue;
      if (outcome === 'solved') this.#statuses.set(date, day > date ? 'late' : 'solved');
      else this.#statuses.set(date, outcome === 'gave-up' ? outcome : 'begun');
    }
  }

  statusOf(date: string): DayStatus {
    return this.#statuses.get(date) ?? 'open';
  }

  get streak(): Streak {
    let [current, longest] = [0, 0];
    for (const [date, status] of [...this.#statuses].sort(([a], [b]) => (a < b ? -1 : 1))) {
      if (status !== 'solved' || date > this.today) continue;
      current = this.statusOf(dayBefore(date)) === 'solved' ? current + 1 : 1;
      longest = Math.max(longest, current);
    }
    const now = this.statusOf(this.today);
    const isAlive = now === 'solved' || (now !== 'gave-up' && this.statusOf(dayBefore(this.today)) === 'solved');
    return { current: isAlive ? current : 0, longest };
  }

  /** A month, given as YYYY-MM, in weeks from Monday. Days of other months are null. */
  weeksOf(month: string): (CalendarDay | null)[][] {
    const first = `${month}-01`;
    const monday = dayNumberOf(first) - ((new Date(first).getUTCDay() + 6) % 7);
    const dayAt = (number: number): CalendarDay | null => {
      const date = dateOfDay(number);
      if (monthOf(date) !== month) return null;
      const isOut = number >= 0 && (date <= this.today || this.#statuses.has(date));
      return { date, status: isOut ? this.statusOf(date) : undefined };
    };
    const weeks = Array.from({ length: 6 }, (_, week) =>
      Array.from({ length: 7 }, (_, day) => dayAt(monday + 7 * week + day)),
    );
    return weeks.filter((week) => week.some(Boolean));
  }
}

export const isDecided = (status: DayStatus): boolean => status !== 'open' && status !== 'begun';
export const monthOf = (date: string): string => date.slice(0, 'YYYY-MM'.length);

const dayBefore = (date: string): string => dateOfDay(dayNumberOf(date) - 1);

/** Short, and from Monday, as in `weeksOf`. */
export function weekdayNames(language: string): string[] {
  const format = new Intl.DateTimeFormat(language, { weekday: 'short', timeZone: 'UTC' });
  // 2024 began on a Monday.
  return Array.from({ length: 7 }, (_, day) => format.format(Date.UTC(2024, 0, 1 + day)));
}
