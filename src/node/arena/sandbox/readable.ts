import { chmodSync, copyFileSync, lstatSync, mkdirSync, readdirSync, readlinkSync, symlinkSync } from 'node:fs';
import { basename, join } from 'node:path';
import { isGarbled, realPathOf } from '../paths.ts';

const [OTHERS_READ, OTHERS_ENTER, OWNER_RUNS] = [0o004, 0o001, 0o100];

/** Gives a path itself, or else a copy that any user can read. */
export class OpenCopies {
  readonly #newFolder: () => string;
  readonly #copies = new Map<string, string>();

  constructor(newFolder: () => string) {
    this.#newFolder = newFolder;
  }

  ofFiles(path: string): string {
    if (basename(path) === 'node_modules') return this.ofSoftware(path);
    return isAllOpen(realPathOf(path)) ? path : this.#copy(realPathOf(path));
  }

  /** Its files are many, and were installed alike: for all to read, or for their owner alone. */
  ofSoftware(path: string): string {
    return isOpen(realPathOf(path)) ? path : this.#copy(realPathOf(path));
  }

  #copy(path: string): string {
    const copy = this.#copies.get(path) ?? join(this.#newFolder(), 'copy');
    if (!this.#copies.has(path)) copyOpen(path, copy);
    this.#copies.set(path, copy);
    return copy;
  }
}

function namesIn(folder: string): string[] {
  return readdirSync(folder).filter((name) => !isGarbled(join(folder, name)));
}

function isOpen(path: string): boolean {
  const stats = lstatSync(path);
  const needed = OTHERS_READ | (stats.mode & OWNER_RUNS ? OTHERS_ENTER : 0);
  return (stats.mode & needed) === needed;
}

function isAllOpen(path: string): boolean {
  return isOpen(path) && (!lstatSync(path).isDirectory() || namesIn(path).every((name) => isAllOpen(join(path, name))));
}

function copyOpen(path: string, copy: string): void {
  const stats = lstatSync(path);
  if (stats.isSymbolicLink()) symlinkSync(readlinkSync(path), copy);
  if (stats.isFile()) copyFileSync(path, copy);
  else if (stats.isDirectory()) {
    mkdirSync(copy);
    for (const name of namesIn(path)) copyOpen(join(path, name), join(copy, name));
  } else return;
  chmodSync(copy, stats.isDirectory() || stats.mode & OWNER_RUNS ? 0o755 : 0o644);
}
