import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type CalendarDay, type Days, monthOf, weekdayNames } from '../../app/tactics/days.ts';
import { FIRST_DAY } from '../../lawn/tactics/calendar.ts';
import { language } from '../shell/settings.ts';
import { IconButton } from '../ui/button.tsx';
import { Icon } from '../ui/icon.tsx';
import { tacticWords } from '../words.ts';
import { dayAddress } from './addresses.ts';

const ICONS = { solved: 'star', late: 'check', begun: 'clock', 'gave-up': 'flag' } as const;

interface CalendarProps {
  readonly days: Days;
  /** Whose month is shown first. */
  readonly date?: string | undefined;
  readonly onChoose?: () => void;
}

const formatDate = (date: string, options: Intl.DateTimeFormatOptions): string =>
  new Date(date).toLocaleDateString(language.value, { ...options, timeZone: 'UTC' });

function monthAfter(month: string, months: number): string {
  const first = new Date(month);
  first.setUTCMonth(first.getUTCMonth() + months);
  return monthOf(first.toISOString());
}

/** The streak, and a month of daily puzzles to play. */
export function Calendar({ days, date = days.today, onChoose }: CalendarProps): JSX.Element {
  const [month, setMonth] = useState(monthOf(date));
  const words = tacticWords.value;
  const name = formatDate(month, { month: 'long', year: 'numeric' });
  const turn = (months: number, isPossible: boolean) => ({
    'aria-disabled': !isPossible,
    onClick: () => isPossible && setMonth(monthAfter(month, months)),
  });
  const dayOf = ({ date, status }: CalendarDay): JSX.Element => {
    const number = Number(date.slice(-2));
    if (!status) return <span class="day">{number}</span>;
    return (
      <a
        class={`day day-${status}`}
        href={dayAddress(date)}
        aria-label={`${formatDate(date, { dateStyle: 'long' })}: ${words.statuses[status]}`}
        aria-current={date === days.today ? 'date' : undefined}
        title={words.statuses[status]}
        onClick={onChoose}
      >
        {number}
        {status !== 'open' && <Icon name={ICONS[status]} />}
      </a>
    );
  };
  return (
    <div class="stack calendar">
      <div class="row">
        <IconButton icon="back" label={words.months.previous} {...turn(-1, month > monthOf(FIRST_DAY))} />
        <h3 class="grow" aria-live="polite">
          {name}
        </h3>
        <IconButton icon="forward" label={words.months.next} {...turn(1, month < monthOf(days.today))} />
      </div>
      <table aria-label={name}>
        <thead>
          <tr>
            {weekdayNames(language.value).map((weekday) => (
              <th key={weekday}>{weekday}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {days.weeksOf(month).map((week, row) => (
            <tr key={row}>
              {week.map((day, column) => (
                <td key={column}>{day && dayOf(day)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p class="tactic-streak">{words.streak(days.streak)}</p>
    </div>
  );
}
