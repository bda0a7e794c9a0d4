import { mkdirSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { decodeText } from '../../core/decode.ts';
import { nameKey } from '../../core/names.ts';
import { ifPresent, onFile, readFileUpTo, writeFileWhole } from '../files.ts';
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

  constructor(folder: string, extension: string, mostBytes: number) {
    this.#folder = folder;
    this.#extension = extension;
    this.#mostBytes = mostBytes;
  }

  list(): { name: string; savedAt: number }[] {
    return this.#items().flatMap(({ name, path }) => {
      const stats = ifPresent(path, () => statSync(path));
      return stats?.isFile() ? { name, savedAt: Math.floor(stats.mtimeMs) } : [];
    });
  }

  get(name: string): string | null {
    const item = this.#find(name);
    const bytes = item && readFileUpTo(item.path, this.#mostBytes);
    return bytes ? decodeText(bytes) : null;
  }

  put(name: string, text: string): void {
    onFile('write-failed', this.#folder, () => mkdirSync(this.#folder, { recursive: true }));
    writeFileWhole(this.#find(name)?.path ?? join(this.#folder, fileOfName(name) + this.#extension), text);
  }

  delete(name: string): void {
    const item = this.#find(name);
    if (item) onFile('write-failed', item.path, () => rmSync(item.path, { force: true }));
  }

  #find(name: string): Item | undefined {
    return this.#items().find((item) => nameKey(item.name) === nameKey(name));
  }

  #items(): Item[] {
    const files = ifPresent(this.#folder, () => readdirSync(this.#folder)) ?? [];
    return files
      .filter((file) => file.toLowerCase().endsWith(this.#extension) && !file.startsWith('.'))
      .map((file) => ({ name: nameOfFile(file.slice(0, -this.#extension.length)), path: join(this.#folder, file) }));
  }
}
