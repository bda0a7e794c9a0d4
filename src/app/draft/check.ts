import type { NameProblem } from '../../core/names.ts';
import { parseName } from '../../core/names.ts';
import { fail, ok, type Result } from '../../core/result.ts';
import { LEVEL_LIMITS, type Level, type Range, zombieCount } from '../../lawn/level/level.ts';
import { type Cause, parseWhole } from '../../lawn/level/mistakes.ts';
import { oneLine } from '../../lawn/level/values.ts';
import { ZOMBIES, type ZombieType } from '../../lawn/zombies.ts';
import type { Draft } from './draft.ts';
import { isOnlyStanding } from './standing.ts';
import { waveOf, zombiesInWave } from './waves.ts';

type TextField = 'name' | 'author' | 'tip' | 'par' | 'sun' | 'moves' | 'waveCount';

export interface DraftMistake {
  /** A field, a standing zombie's health by its index, a wave by its index, or all the waves together. */
  readonly at: TextField | `health ${number}` | number | 'waves';
  readonly cause: Cause | NameProblem;
}

export interface DraftProblem {
  readonly code: 'bad-draft';
  readonly mistakes: readonly DraftMistake[];
}

export function healthRange(type: ZombieType): Range {
  return { min: 1, max: ZOMBIES[type].health };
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
  const [par, moves] = (['par', 'moves'] as const).map((field) =>
    draft[field].trim() === '' ? undefined : readNumber(field, LEVEL_LIMITS[field]),
  );
  const standing = draft.standing.map(({ health: typed, ...zombie }, index) => {
    const range = healthRange(zombie.type);
    const health = parseWhole(typed, 'health', range);
    if (!health.ok) report(`health ${index}`, health.error);
    return health.ok && health.value < range.max ? { ...zombie, health: health.value } : zombie;
  });
  readNumber('waveCount', LEVEL_LIMITS.waves);
  for (const index of draft.waves.keys()) report(index, mistakeInWave(draft, index));
  const waves = draft.waves.map(waveOf);
  const most = LEVEL_LIMITS.zombies;
  if (zombieCount({ waves, standing }) > most) report('waves', { code: 'too-many-zombies', most });

  if (mistakes.length > 0) return fail({ code: 'bad-draft', mistakes });
  const { plants, mowers, planted } = draft;
  const optional = { ...(author && { author }), ...(tip && { tip }), ...(par && { par }) };
  const puzzle = { ...(standing.length > 0 && { standing }), ...(moves && { moves }) };
  return ok({ name, ...optional, sun, plants, mowers, planted, ...puzzle, waves });
}

function mistakeInWave(draft: Draft, index: number): Cause | undefined {
  const wave = draft.waves[index];
  const size = wave?.kind === 'classic' ? parseWhole(wave.size, 'size', LEVEL_LIMITS.waveSize) : undefined;
  if (size?.ok === false) return size.error;
  if (wave?.kind === 'listed' && wave.zombies.length === 0 && !isOnlyStanding(draft)) return { code: 'empty-wave' };
  const most = LEVEL_LIMITS.waveSize.max;
  return zombiesInWave(draft, index) > most ? { code: 'wave-too-big', most } : undefined;
}
