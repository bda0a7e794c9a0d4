import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Shelf } from '../app/club/outbox.ts';
import { ifPresent, onFile, removeFile, writeFileWhole } from './files.ts';

const ENDING = '.json';
const FOR_ITS_USER = { file: 0o600, folder: 0o700 };

/** A folder of JSON files that only their user can read. It is made when the first is put there. */
export function privateShelf(folder: string): Shelf {
  const pathOf = (name: string): string => join(folder, name + ENDING);
  return {
    async names() {
      const files = ifPresent(folder, () => readdirSync(folder)) ?? [];
      return files.filter((file) => file.endsWith(ENDING)).map((file) => file.slice(0, -ENDING.length));
    },
    get: async (name) => ifPresent(pathOf(name), () => readFileSync(pathOf(name), 'utf8')),
    async put(name, text) {
      onFile('write-failed', folder, () => mkdirSync(folder, { recursive: true, mode: FOR_ITS_USER.folder }));
      writeFileWhole(pathOf(name), text, FOR_ITS_USER.file);
    },
    remove: async (name) => removeFile(pathOf(name)),
  };
}
