// Which of the programs in one student's folder play.
import { basename, dirname, relative, sep } from 'node:path';
import { Program } from './programs.ts';

const IS_A_TEST = /(^|[\\/])(tests?[\\/]|test_|conftest\.)|([._](test|spec)|Tests?)\.\w+$/;

/** `paths` are the folder's programs. */
export function botsAmong(folder: string, paths: readonly string[]): string[] {
  const all = paths.map((path) => new Program(path));
  const programs = preferring(all, ({ path }) => !IS_A_TEST.test(relative(folder, path)));
  const isUsed = (program: Program): boolean => programs.some((other) => other.uses(program.path));
  const canPlay = (program: Program): boolean =>
    program.looksLikeBot ||
    // It may only start another, which does the reading.
    (program.language !== 'java' && programs.some((other) => program.uses(other.path) && other.looksLikeBot));

  const depthOf = ({ path }: Program): number => relative(folder, dirname(path)).split(sep).filter(Boolean).length;
  const playable = preferring(programs, canPlay);
  const top = Math.min(...playable.map(depthOf));
  const nearest = playable.filter((program) => depthOf(program) === top);

  const mainNames = ['bot', 'main', '__main__', basename(folder).toLowerCase()];
  const named = nearest.filter(({ stem }) => mainNames.includes(stem.toLowerCase()));
  // Of two with such names, one that reads its input can play whatever uses it.
  const mains = preferring(named, (program) => program.readsInput || !isUsed(program)).filter(
    ({ path }, index, others) => index === others.findIndex((other) => dirname(other.path) === dirname(path)),
  );
  // Without one main file they all play: a surplus entry is noticed, and a missing student or version may not be.
  const bots =
    mains.length > 0
      ? mains
      : preferring(nearest, (it) => !isUsed(it) || (it.hasMainGuard && (it.readsInput || it.language === 'java')));
  return bots.map(({ path }) => path);
}

/** Those that fit, or else all. */
function preferring<T>(items: readonly T[], fits: (item: T) => boolean): readonly T[] {
  const fitting = items.filter(fits);
  return fitting.length > 0 ? fitting : items;
}
