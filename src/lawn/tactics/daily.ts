import file from '../../../levels/tactics/daily.tsv?raw';
import { startOf } from '../state.ts';
import { dayNumberOf } from './calendar.ts';
import { winLike } from './idea.ts';
import { mirrored, mirroredLine } from './mirror.ts';
import { dealtLevelOf, parseTactic, type Tactic } from './notation.ts';

const DAYS = file.trimEnd().split('\n');

/** After these they go round again, mirrored every other time. */
export const DAYS_MINED = DAYS.length;

/** The puzzle of a real date, given as YYYY-MM-DD. There is none before the first day. */
export function dailyTactic(date: string): Tactic | undefined {
  const day = dayNumberOf(date);
  const text = day >= 0 ? DAYS[day % DAYS_MINED] : undefined;
  if (text === undefined) return undefined;
  const isMirrored = Math.floor(day / DAYS_MINED) % 2 === 1;
  return isMirrored ? inTheMirror(parseTactic(text)) : parseTactic(text);
}

/** The miner has proved that the same idea wins there, with the same themes, though a sidestep may need another column. */
function inTheMirror(tactic: Tactic): Tactic {
  const position = mirrored(tactic.position);
  const start = startOf(dealtLevelOf({ ...tactic, position }));
  const line = winLike(mirroredLine(tactic.line), start);
  if (!line) throw new Error(`The daily puzzle ${tactic.id} has no win when mirrored.`);
  return { ...tactic, position, line };
}
