import type { NameProblem } from '../../../core/names.ts';
import { parseName } from '../../../core/names.ts';
import { fail, ok, type Result } from '../../../core/result.ts';
import { LEVEL_LIMITS, type Level, type Range, zombieCount } from '../../../lawn/level/level.ts';
import { type Cause, parseWhole } from '../../../lawn/level/mistakes.ts';
import { oneLine } from '../../../lawn/level/values.ts';
import type { Draft, DraftWave } from './draft.ts';
import { sizeOf, waveOf } from './waves.ts';

type TextField = 'name' | 'author' | 'tip' | 'par' | 'sun' | 'waveCount';

export interface DraftMistake {
  /** A field, a wave by its index, or all the waves together. */
  readonly at: TextField | number | 'waves';
  readonly cause: Cause | NameProblem;
}

export interface DraftProblem {
  readonly code: 'bad-draft';
  readonly mistakes: readonly DraftMistake[];
}

/** The level that a draft stands for, or every mistake in it. The limits are those of a level file. */
export function levelOf(draft: Draft): Result<Level, DraftProblem> {
  const mistakes: DraftMistake[] = [];
  const report = (at: DraftMistake['at'], cause: DraftMistake['cause'] | undefined): undefined => {
    if (cause) mistakes.push({ at, cause });
  };
  const readText = (field: TextField): string => {
    const [text, most] = [oneLine(draft[field]), LEVEL_LIMITS.text];
    if (text.length > most) report(field, { code: 'text-too-long', field, most });
    return text;
  };
  const readNumber = (field: TextField, range: Range): number | undefined => {
    const number = parseWhole(draft[field], field, range);
    return number.ok ? number.value : report(field, number.error);
  };

  const [name, author, tip] = [readText('name'), readText('author'), readText('tip')];
  // A file may give a longer name than "My levels" takes, so that is only minded on saving.
  const parsedName = parseName(name, 'level');
  if (name === '' && !parsedName.ok) report('name', parsedName.error);
  const sun = readNumber('sun', LEVEL_LIMITS.sun) ?? 0;
  const par = draft.par.trim() === '' ? undefined : readNumber('par', LEVEL_LIMITS.par);
  readNumber('waveCount', LEVEL_LIMITS.waves);
  for (const [index, wave] of draft.waves.entries()) report(index, mistakeIn(wave));
  const waves = draft.waves.map(waveOf);
  const most = LEVEL_LIMITS.zombies;
  if (zombieCount({ waves }) > most) report('waves', { code: 'too-many-zombies', most });

  if (mistakes.length > 0) return fail({ code: 'bad-draft', mistakes });
  const { plants, mowers, planted } = draft;
  const optional = { ...(author && { author }), ...(tip && { tip }), ...(par && { par }) };
  return ok({ name, ...optional, sun, plants, mowers, planted, waves });
}

function mistakeIn(wave: DraftWave): Cause | undefined {
  if (wave.kind === 'classic') {
    const size = parseWhole(wave.size, 'size', LEVEL_LIMITS.waveSize);
    return size.ok ? undefined : size.error;
  }
  if (wave.zombies.length === 0) return { code: 'empty-wave' };
  const most = LEVEL_LIMITS.waveSize.max;
  return sizeOf(wave) > most ? { code: 'wave-too-big', most } : undefined;
}
