import type { BoardKind } from '../../app/club/boards.ts';
import { WEEK } from '../../app/club/sending.ts';
import { weekOf } from '../../core/today.ts';
import { CAMPAIGN_IDS } from '../../lawn/campaign.ts';
import { dateOfDay, dayNumberOf } from '../../lawn/tactics/calendar.ts';

export interface BoardName {
  readonly name: string;
  readonly kind: BoardKind;
  /** A level's id, a date or a week. */
  readonly id: string;
  /** When its day or week is over in every time zone. */
  readonly overAt: number;
}

const HOUR = 3_600_000;
const DAY = 24 * HOUR;
/** The first clocks to reach a date are this far ahead of UTC, and the last to leave it this far behind. */
const ZONES = { ahead: 14 * HOUR, behind: 12 * HOUR };

/** Nothing for a day or a week that has begun nowhere. Whether a published level exists is for the database to say. */
export function parseBoard(name: string, now: number): BoardName | undefined {
  const [, kind, id = ''] = /^(today|endless|club):(.*)$/.exec(name) ?? [];
  if (kind === 'club') return { name, kind, id, overAt: Infinity };
  if (kind !== 'today' && kind !== 'endless') {
    return CAMPAIGN_IDS.some((each) => each === name)
      ? { name, kind: 'campaign', id: name, overAt: Infinity }
      : undefined;
  }
  const [start, days] = kind === 'today' ? [startOfDay(id), 1] : [startOfWeek(id), 7];
  if (start === undefined || now < start - ZONES.ahead) return undefined;
  return { name, kind, id, overAt: start + days * DAY + ZONES.behind };
}

function startOfDay(date: string): number | undefined {
  const day = dayNumberOf(date);
  return day >= 0 && dateOfDay(day) === date ? Date.parse(date) : undefined;
}

function startOfWeek(week: string): number | undefined {
  if (!WEEK.test(week)) return undefined;
  // The fourth of January is always in the first week.
  const fourth = new Date(`${week.slice(0, 4)}-01-04`);
  const start = fourth.getTime() + (7 * (Number(week.slice(-2)) - 1) - ((fourth.getUTCDay() + 6) % 7)) * DAY;
  return weekOf(new Date(start).toISOString()) === week ? start : undefined;
}
