// A day's result, which shows how close each attempt came and nothing of the moves.
import { parseLine } from '../../lawn/solver/line.ts';
import { type Mark, marksOf } from '../../lawn/tactics/idea.ts';
import type { TacticSession } from './session.ts';

export type Sign = Mark | 'hinted' | 'gave-up';

const SIGNS: Readonly<Record<Sign, string>> = { right: '🟩', near: '🟨', wrong: '⬜', hinted: '💡', 'gave-up': '🏳️' };

/** A row for each attempt, hint and surrender. */
export function rowsOf({ record, start, puzzle }: TacticSession): Sign[][] {
  return record.map(({ outcome, line }) =>
    outcome === 'hinted' || outcome === 'gave-up' ? [outcome] : marksOf(start, puzzle.tactic.line, parseLine(line)),
  );
}

export function rowText(row: readonly Sign[]): string {
  return row.map((sign) => SIGNS[sign]).join('');
}

/** The lines to paste to a friend, who can play the same day at `link`. */
export function resultText(session: TacticSession, link: string): string[] {
  return [`Rock Paper Zombies ${session.date}`, ...rowsOf(session).map(rowText), link];
}
