import type { NameProblem } from '../../core/names.ts';
import { parseName } from '../../core/names.ts';
import { fail, ok, type Result } from '../../core/result.ts';
import { LEVEL_DEFAULTS, LEVEL_LIMITS, type Level, zombieCount } from '../../lawn/level/level.ts';
import { type Cause, parseWhole } from '../../lawn/level/mistakes.ts';
import { readSetting, type SettingName } from '../../lawn/level/setting.ts';
import { type Field, healthRange, oneLine, readNumber } from '../../lawn/level/values.ts';
import type { Draft } from './draft.ts';
import { isOnlyStanding } from './standing.ts';
import { waveOf, zombiesInWave } from './waves.ts';

export interface DraftMistake {
  /** A field, a standing zombie's health by its index, a wave by its index, or all the waves together. */
  readonly at: SettingName | 'waveCount' | `health ${number}` | number | 'waves';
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
  const field = (at: DraftMistake['at'], name: string, text: string): Field => ({
    name,
    text: oneLine(text),
    refuse: (cause) => report(at, cause),
  });

  // A file may give a longer name than "My levels" takes, so that is only minded on saving.
  const parsedName = parseName(oneLine(draft.name), 'level');
  if (!parsedName.ok && parsedName.error.fault === 'empty') report('name', parsedName.error);
  const setting = readSetting((name) => {
    const typed = draft[name];
    // Emptying a field takes it away, unless every level has it.
    const isStated = typeof typed === 'string' && (typed.trim() !== '' || name in LEVEL_DEFAULTS);
    return isStated ? field(name, name, typed) : undefined;
  }, '');
  const standing = draft.standing.map(({ health: typed, ...zombie }, index) => {
    const range = healthRange(zombie.type);
    const health = readNumber(field(`health ${index}`, 'health', typed), range) ?? range.max;
    return health < range.max ? { ...zombie, health } : zombie;
  });
  readNumber(field('waveCount', 'waveCount', draft.waveCount), LEVEL_LIMITS.waves);
  for (const index of draft.waves.keys()) report(index, mistakeInWave(draft, index));
  const waves = draft.waves.map(waveOf);
  const most = LEVEL_LIMITS.zombies;
  if (zombieCount({ waves, standing }) > most) report('waves', { code: 'too-many-zombies', most });

  if (mistakes.length > 0) return fail({ code: 'bad-draft', mistakes });
  const { plants, mowers, planted } = draft;
  return ok({ ...setting, plants, mowers, planted, ...(standing.length > 0 && { standing }), waves });
}

function mistakeInWave(draft: Draft, index: number): Cause | undefined {
  const wave = draft.waves[index];
  const size = wave?.kind === 'classic' ? parseWhole(wave.size, 'size', LEVEL_LIMITS.waveSize) : undefined;
  if (size?.ok === false) return size.error;
  if (wave?.kind === 'listed' && wave.zombies.length === 0 && !isOnlyStanding(draft)) return { code: 'empty-wave' };
  const most = LEVEL_LIMITS.waveSize.max;
  return zombiesInWave(draft, index) > most ? { code: 'wave-too-big', most } : undefined;
}
