import { chmodSync, copyFileSync, lstatSync, mkdirSync, readdirSync, readlinkSync, symlinkSync } from 'node:fs';
import { basename, join } from 'node:path';

const [OTHERS_READ, OTHERS_ENTER, OWNER_RUNS] = [0o004, 0o001, 0o100];

/** The path itself, or else a copy that any user can read. */
export function readableByAll(path: string, newFolder: () => string): string {
  // Packages are many, and are installed for all to read.
  if (basename(path) === 'node_modules' || isOpen(path)) return path;
  const copy = join(newFolder(), 'copy');
  copyOpen(path, copy);
  return copy;
}

function isOpen(path: string): boolean {
  const stats = lstatSync(path);
  const needed = OTHERS_READ | (stats.mode & OWNER_RUNS ? OTHERS_ENTER : 0);
  if ((stats.mode & needed) !== needed) return false;
  return !stats.isDirectory() || readdirSync(path).every((name) => isOpen(join(path, name)));
}

function copyOpen(path: string, copy: string): void {
  const stats = lstatSync(path);
  if (stats.isSymbolicLink()) symlinkSync(readlinkSync(path), copy);
  if (stats.isFile()) copyFileSync(path, copy);
  else if (stats.isDirectory()) {
    mkdirSync(copy);
    for (const name of readdirSync(path)) copyOpen(join(path, name), join(copy, name));
  } else return;
  chmodSync(copy, stats.isDirectory() || stats.mode & OWNER_RUNS ? 0o755 : 0o644);
}
