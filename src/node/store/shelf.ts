import { existsSync, mkdirSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { decodeText } from '../../core/decode.ts';
import { nameKey } from '../../core/names.ts';
import { ifPresent, onFile, readFileUpTo, removeFile, writeFileWhole } from '../files.ts';
import { fileOfName, nameOfFile } from './file-names.ts';

interface Item {
  readonly name: string;
  readonly path: string;
}

/** A folder of text files that are found by name, in any letter case, whether or not the file system minds case. */
export class Shelf {
  readonly #folder: string;
  readonly #extension: string;
  readonly #mostBytes: number;
  /** Paths as the folder was last read, by name and by its key, so that reading every file doesn't list it each time. */
  #byName = new Map<string, string>();
  #byKey = new Map<string, string>();

  constructor(folder: string, extension: string, mostBytes: number) {
    this.#folder = folder;
    this.#extension = extension;
    this.#mostBytes = mostBytes;
  }

  /** In the order of the names' keys. */
  list(): { name: string; savedAt: number }[] {
    return this.#readFolder()
      .flatMap(({ name, path }) => {
        const stats = ifPresent(path, () => statSync(path));
        return stats?.isFile() ? { key: nameKey(name), name, savedAt: Math.floor(stats.mtimeMs) } : [];
      })
      .sort((a, b) => (a.key < b.key ? -1 : 1))
      .map(({ name, savedAt }) => ({ name, savedAt }));
  }

  get(name: string): string | null {
    const path = this.#find(name);
    const bytes = path && readFileUpTo(path, this.#mostBytes);
    return bytes ? decodeText(bytes) : null;
  }

  put(name: string, text: string): void {
    onFile('write-failed', this.#folder, () => mkdirSync(this.#folder, { recursive: true }));
    writeFileWhole(this.#find(name) ?? join(this.#folder, fileOfName(name) + this.#extension), text);
  }

  delete(name: string): void {
    const path = this.#find(name);
    if (path) removeFile(path);
  }

  #find(name: string): string | undefined {
    // Files that were copied in may differ only in case, and each is listed: the very name comes first.
    const recall = (): string | undefined => this.#byName.get(name) ?? this.#byKey.get(nameKey(name));
    const known = recall();
    if (known && existsSync(known)) return known;
    this.#readFolder();
    return recall();
  }

  #readFolder(): Item[] {
    const items = (ifPresent(this.#folder, () => readdirSync(this.#folder)) ?? [])
      .filter((file) => file.toLowerCase().endsWith(this.#extension) && !file.startsWith('.'))
      .map((file) => ({ name: nameOfFile(file.slice(0, -this.#extension.length)), path: join(this.#folder, file) }));
    this.#byName = new Map(items.map(({ name, path }) => [name, path]));
    this.#byKey = new Map(items.toReversed().map(({ name, path }) => [nameKey(name), path]));
    return items;
  }
}
