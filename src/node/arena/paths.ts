import { accessSync, constants, realpathSync, type Stats, statSync } from 'node:fs';
import { delimiter, isAbsolute, join, relative, sep } from 'node:path';

/** Nothing if there is no such thing. A command may be too long, or too oddly written, to be a path at all. */
export function statsOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

/** Node lists a name that isn't UTF-8 with replacement characters, and by that name there is no such thing. */
export function isGarbled(path: string): boolean {
  return path.includes('\uFFFD') && !statsOf(path);
}

export function realPathOf(path: string): string {
  return statsOf(path) ? realpathSync(path) : path;
}

export function canAccess(path: string, mode = constants.R_OK): boolean {
  try {
    accessSync(path, mode);
    return true;
  } catch {
    return false;
  }
}

/** A folder is within itself. */
export function isWithin(path: string, folder: string): boolean {
  const way = relative(folder, path);
  return way !== '..' && !way.startsWith(`..${sep}`) && !isAbsolute(way);
}

export function onPath(name: string): string | undefined {
  return (process.env.PATH ?? '')
    .split(delimiter)
    .filter((folder) => isAbsolute(folder))
    .map((folder) => join(folder, name))
    .find((path) => statsOf(path)?.isFile() && canAccess(path, constants.X_OK));
}
