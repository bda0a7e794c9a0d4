import { type CalendarDay, type DayStatus, Days, monthOf, weekdayNames } from '../../app/tactics/days.ts';
import { isDate } from '../../core/today.ts';
import { FIRST_DAY } from '../../lawn/tactics/calendar.ts';
import type { Terminal } from '../terminal.ts';
import { type PlayerOption, whoseList } from '../who.ts';

const SIGNS: Readonly<Record<DayStatus, string>> = { solved: '*', late: '+', begun: '?', 'gave-up': 'x', open: '.' };
const CELL_WIDTH = 5;

/** The month that `date` is in, or this one. */
export async function showCalendar(
  terminal: Terminal,
  options: PlayerOption & { readonly date?: string },
): Promise<void> {
  const days = new Days(await terminal.store.listTries(await whoseList(terminal, options)));
  const { date = days.today } = options;
  if (!isDate(date)) throw terminal.failure({ code: 'bad-date', typed: date });
  if (date < FIRST_DAY) throw terminal.failure({ code: 'before-first-day', date, first: FIRST_DAY });
  await terminal.report(calendarData(days, date), () => calendarText(terminal, days, date));
}

export function calendarData(days: Days, date: string): object {
  const month = days.weeksOf(monthOf(date)).flat();
  return { today: days.today, streak: days.streak, days: month.filter((day) => day?.status) };
}

export function calendarText(terminal: Terminal, days: Days, date: string): string[] {
  const { paint, wrap } = terminal;
  const words = terminal.words.tactics;
  const cell = (day: CalendarDay | null): string => {
    const text = (day ? `${Number(day.date.slice(-2))}${day.status ? SIGNS[day.status] : ' '}` : '').padStart(
      CELL_WIDTH,
    );
    if (day?.date === days.today) return paint.bold(text);
    return day?.status === 'solved' ? paint.green(text) : text;
  };
  const legend = Object.entries(SIGNS).map(([status, sign]) => `${sign} ${words.statuses[status as DayStatus]}`);
  return [
    paint.bold(monthOf(date)),
    weekdayNames(terminal.words.language)
      .map((name) => name.padStart(CELL_WIDTH))
      .join(''),
    ...days.weeksOf(monthOf(date)).map((week) => week.map(cell).join('').trimEnd()),
    ...wrap(legend.join(' · ')).map(paint.dim),
    ...wrap(`${words.streak(days.streak)} ${words.playADay}`),
  ];
}
