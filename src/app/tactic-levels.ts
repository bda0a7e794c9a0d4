// Tactics and daily puzzles as ordinary levels. Their files are large, so each is fetched when it is first asked for.
import { fail, ok, type Result } from '../core/result.ts';
import { isDate } from '../core/today.ts';
import type { LevelSource } from '../lawn/game.ts';
import type { Level } from '../lawn/level/level.ts';
import { FIRST_DAY } from '../lawn/tactics/calendar.ts';
import type { Tactic } from '../lawn/tactics/notation.ts';

/** A tactic of the bank by its id, or a day's puzzle by its date. */
export interface TacticSource extends LevelSource {
  readonly kind: 'tactic' | 'today';
}

export type TacticProblem =
  | { readonly code: 'no-such-tactic' | 'bad-date'; readonly typed: string }
  | { readonly code: 'before-first-day'; readonly date: string; readonly first: string };

export function isTactic(source: LevelSource): source is TacticSource {
  return source.kind === 'tactic' || source.kind === 'today';
}

/** The same, or one that came as a share code, which keeps only the level's name. */
export function isTacticOrItsCode(source: LevelSource): boolean {
  return isTactic(source) || (source.kind === 'shared' && /^(Tactic [\da-f]{5}|Puzzle of [\d-]{10})$/.test(source.id));
}

/** What a level's name of the form `tactic:ID` or `today:YYYY-MM-DD` asks for, whether or not there is one. */
export function tacticSourceOf(name: string): TacticSource | undefined {
  const [, kind, id = ''] = /^\s*(tactic|today):(.*)$/is.exec(name) ?? [];
  return kind ? { kind: kind.toLowerCase() === 'today' ? 'today' : 'tactic', id: id.trim() } : undefined;
}

export async function loadTactic({ kind, id }: TacticSource): Promise<Result<Tactic, TacticProblem>> {
  if (kind === 'tactic') {
    const tactic = (await import('../lawn/tactics/bank.ts')).findTactic(id.toLowerCase());
    return tactic ? ok(tactic) : fail({ code: 'no-such-tactic', typed: id });
  }
  if (!isDate(id)) return fail({ code: 'bad-date', typed: id });
  const puzzle = (await import('../lawn/tactics/daily.ts')).dailyTactic(id);
  return puzzle ? ok(puzzle) : fail({ code: 'before-first-day', date: id, first: FIRST_DAY });
}

interface TacticChoice {
  readonly level: Level;
  readonly source: TacticSource;
  /** It decides nothing, since every lane is spelled out, but keeps the level's share code the same each time. */
  readonly seed: string;
}

export async function tacticChoice(asked: TacticSource): Promise<Result<TacticChoice, TacticProblem>> {
  const tactic = await loadTactic(asked);
  if (!tactic.ok) return tactic;
  const { LEVEL_NAMES, levelOf } = await import('../lawn/tactics/notation.ts');
  const id = asked.id.toLowerCase();
  const name = LEVEL_NAMES[asked.kind](id);
  return ok({ level: levelOf(tactic.value, name), source: { ...asked, id }, seed: id });
}
