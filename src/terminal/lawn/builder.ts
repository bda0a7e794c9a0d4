import { say } from '../../i18n/format.ts';
import { meant } from '../../i18n/typed.ts';
import { dealLevel } from '../../lawn/level/deal.ts';
import { classicLevel, LEVEL_LIMITS, type Level, type Range, zombieCount } from '../../lawn/level/level.ts';
import { parseWhole } from '../../lawn/level/mistakes.ts';
import { writeLevel } from '../../lawn/level/write.ts';
import { assessLevel } from '../../lawn/solver/assess.ts';
import { usageFailure } from '../failure.ts';
import { ask, badAnswer, confirm, InputEnded } from '../questions.ts';
import type { Terminal } from '../terminal.ts';
import { askTarget, CHECKED_SEED, cleared, givenTarget, type Target, targetArgument, writeTo } from './level-target.ts';
import { watch } from './watch.ts';

export interface NewLevelOptions {
  readonly name?: string;
  readonly waves?: readonly number[];
  readonly force?: boolean;
}

export async function buildLevel(
  terminal: Terminal,
  file: string | undefined,
  options: NewLevelOptions,
): Promise<void> {
  const { waves, force = false } = options;
  if (waves) checkSizes(terminal, waves);
  const given = givenTarget(terminal, file, options.name);
  if (waves && !given && !terminal.isInteractive) {
    const xml = writeLevel(classicLevel('', waves));
    return terminal.report({ ok: true, xml }, () => xml.trimEnd());
  }

  try {
    const target = given ? await cleared(terminal, given, force) : await askTarget(terminal, force);
    const sizes = waves ?? (await askSizes(terminal));
    if (!sizes) return await (await import('./editor/open.ts')).editNewLevel(terminal, target);
    const level = classicLevel(target.name, sizes);
    await writeTo(terminal, target, level);
    await announce(terminal, level, target);
  } catch (error) {
    throw error instanceof InputEnded && !terminal.isInteractive
      ? usageFailure(terminal.words.builder.needsWaves)
      : error;
  }
}

function checkSizes({ words }: Terminal, sizes: readonly number[]): void {
  const { waves, zombies } = LEVEL_LIMITS;
  if (sizes.length > waves.max)
    throw usageFailure(say(words.levelMistakes, { code: 'too-many-waves', most: waves.max }));
  if (zombieCount(classicLevel('', sizes)) > zombies) {
    throw usageFailure(say(words.levelMistakes, { code: 'too-many-zombies', most: zombies }));
  }
}

/** None, if a person would rather use the editor. */
async function askSizes(terminal: Terminal): Promise<number[] | undefined> {
  const { builder, levelMistakes } = terminal.words;
  const readNumber = (answer: string, range: Range): number => {
    const number = parseWhole(answer, builder.answer, range);
    if (number.ok) return number.value;
    throw badAnswer(say(levelMistakes, number.error));
  };

  if (terminal.isInteractive) terminal.print(terminal.wrap(builder.orEdit).map(terminal.paint.dim));
  const waves = await ask(terminal, builder.within(builder.askWaves, LEVEL_LIMITS.waves), (answer) =>
    terminal.isInteractive && meant(answer, ['edit']) ? undefined : readNumber(answer, LEVEL_LIMITS.waves),
  );
  if (waves === undefined) return undefined;
  const sizes: number[] = [];
  let room: number = LEVEL_LIMITS.zombies;
  for (let wave = 1; wave <= waves; wave++) {
    // Each wave still to come needs room for one zombie.
    const max = Math.min(LEVEL_LIMITS.waveSize.max, room - (waves - wave));
    const range = { min: LEVEL_LIMITS.waveSize.min, max };
    const size = await ask(terminal, builder.within(builder.askZombies(wave), range), (answer) =>
      readNumber(answer, range),
    );
    sizes.push(size);
    room -= size;
  }
  return sizes;
}

/** Says where the level is and whether it can be won, and offers to show how. */
async function announce(terminal: Terminal, level: Level, target: Target): Promise<void> {
  const { builder } = terminal.words;
  const { name, path } = target;
  const argument = targetArgument(target);
  if (!terminal.isJson) terminal.print([builder.written(argument), builder.checking(CHECKED_SEED)]);

  const dealt = dealLevel(level, CHECKED_SEED);
  const assessment = assessLevel(dealt);
  const check = { seed: CHECKED_SEED, verdict: assessment.kind, ...('par' in assessment && { par: assessment.par }) };
  await terminal.report({ ok: true, name, file: path ?? null, check }, () =>
    terminal.wrap(terminal.words.solver.assessment(assessment)),
  );

  if (assessment.kind !== 'winnable' || terminal.isJson) return;
  if (!terminal.isInteractive) terminal.print(builder.watchLater(argument, CHECKED_SEED));
  else if (await confirm(terminal, builder.askWatch, false)) await watch(terminal, dealt, assessment.solution);
}
