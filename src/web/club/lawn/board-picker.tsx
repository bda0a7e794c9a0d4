import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { seedOfTheWeek } from '../../../app/endless.ts';
import { localDate } from '../../../app/tactics/days.ts';
import { today, weekOf } from '../../../core/today.ts';
import { CAMPAIGN_IDS, CAMPAIGN_NAMES, CAMPAIGNS } from '../../../lawn/campaign.ts';
import { dateOfDay, dayNumberOf } from '../../../lawn/tactics/calendar.ts';
import { builtInTitle, titleOfName } from '../../lawn/titles.ts';
import { navigate } from '../../shell/router.ts';
import { titleWords } from '../../words.ts';
import { boardAddress } from '../addresses.ts';
import { clubWords } from '../words.ts';

const DAYS_LISTED = 14;
const WEEKS_LISTED = 4;

export const todaysBoard = (): string => `today:${localDate()}`;

/** Nothing for a published level, whose name only the club knows. */
export function boardTitle(board: string): string | undefined {
  const [kind, id = ''] = board.split(':');
  const stop = CAMPAIGN_IDS.find((each) => each === board);
  if (kind === 'today') return titleWords.value.today(id);
  return kind === 'endless' ? titleOfName(board) : stop && builtInTitle(stop);
}

function datesBack(from: string, count: number, step: number): string[] {
  const days = Array.from({ length: count }, (_, index) => dayNumberOf(from) - index * step);
  return days.filter((day) => day >= 0).map(dateOfDay);
}

export function BoardPicker({ board, title }: { readonly board: string; readonly title: string }): JSX.Element {
  const id = useId();
  const words = clubWords.value.lawn;
  const days = datesBack(localDate(), DAYS_LISTED, 1).map((date) => `today:${date}`);
  const weeks = datesBack(today(), WEEKS_LISTED, 7).map((date) => `endless:${weekOf(date)}`);
  const groups: (readonly [string, readonly string[]])[] = [
    [words.days, days],
    [words.weeks, weeks],
    ...CAMPAIGN_NAMES.map((name) => [titleWords.value.campaigns[name], CAMPAIGNS[name]] as const),
  ];
  const shortcut = (to: string, label: string): JSX.Element => (
    <a class="button" href={boardAddress(to)} aria-current={to === board}>
      {label}
    </a>
  );
  return (
    <div class="panel row club-picker">
      {shortcut(todaysBoard(), words.today)}
      {shortcut(`endless:${seedOfTheWeek()}`, words.thisWeek)}
      <div class="field">
        <label for={id}>{words.anyBoard}</label>
        <select
          id={id}
          class="input"
          value={board}
          onChange={(event) => navigate(boardAddress(event.currentTarget.value), { replace: true })}
        >
          {!groups.some(([, boards]) => boards.includes(board)) && <option value={board}>{title}</option>}
          {groups.map(([label, boards]) => (
            <optgroup key={label} label={label}>
              {boards.map((each) => (
                <option key={each} value={each}>
                  {boardTitle(each)}
                </option>
              ))}
            </optgroup>
          ))}
        </select>
      </div>
    </div>
  );
}
