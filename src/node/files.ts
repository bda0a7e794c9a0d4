import {
  closeSync,
  fstatSync,
  fsyncSync,
  lstatSync,
  openSync,
  readdirSync,
  readSync,
  realpathSync,
  renameSync,
  rmdirSync,
  statSync,
  unlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { type FileFault, StoreError } from '../app/store.ts';
import { randomHex } from '../core/ids.ts';

export type Failing = 'read-failed' | 'write-failed';

const FAULTS: Readonly<Record<string, FileFault>> = {
  ENOENT: 'missing',
  EACCES: 'denied',
  EPERM: 'denied',
  EROFS: 'denied',
  ENOSPC: 'full',
  EDQUOT: 'full',
  EFBIG: 'full',
  EISDIR: 'folder',
  ENOTDIR: 'not-a-folder',
  EEXIST: 'not-a-folder',
  EBUSY: 'busy',
  ETXTBSY: 'busy',
  ELOOP: 'missing',
  ENAMETOOLONG: 'name-too-long',
  EIO: 'device',
  ENXIO: 'device',
  ENODEV: 'device',
  ESTALE: 'device',
};

/** Runs file operations, and turns the system's errors into a StoreError that names the file. */
export function onFile<T>(code: Failing, file: string, operate: () => T): T {
  try {
    return operate();
  } catch (error) {
    if (!(error instanceof Error && 'code' in error)) throw error;
    throw new StoreError({ code, file, fault: FAULTS[String(error.code)] ?? 'other', detail: error.message });
  }
}

/** Like `onFile`, but what isn't there gives null. */
export function ifPresent<T>(file: string, operate: () => T, code: Failing = 'read-failed'): T | null {
  try {
    return onFile(code, file, operate);
  } catch (error) {
    const fault = error instanceof StoreError && 'fault' in error.problem && error.problem.fault;
    if (fault === 'missing' || fault === 'not-a-folder') return null;
    throw error;
  }
}

/** A file's bytes, or null if there is none. It stops one byte past `most`, which is enough to tell that it's too big. */
export function readFileUpTo(file: string, most: number): Uint8Array | null {
  return ifPresent(file, () => {
    const descriptor = openSync(file, 'r');
    try {
      // A pipe or a device has no size to go by.
      const buffer = Buffer.allocUnsafe(Math.min(fstatSync(descriptor).size || most, most) + 1);
      let size = 0;
      for (let read = -1; read !== 0 && size < buffer.length; size += read) {
        read = readSync(descriptor, buffer, size, buffer.length - size, null);
      }
      return new Uint8Array(buffer.subarray(0, size));
    } finally {
      closeSync(descriptor);
    }
  });
}

/**
 * Replaces a file whole or not at all. write-file-atomic is not used because it ignores a short write, and so puts
 * half a file in place when the disk fills up. `mode` is for a file that is new.
 */
export function writeFileWhole(file: string, text: string, mode?: number): void {
  const draft = draftOf(file, mode);
  try {
    draft.add(text);
    draft.keep();
  } finally {
    draft.close();
  }
}

/** The same, for more than fits in memory. */
export async function writeFileInParts(file: string, parts: AsyncIterable<string>, mode: number): Promise<void> {
  const draft = draftOf(file, mode);
  try {
    for await (const part of parts) draft.add(part);
    draft.keep();
  } finally {
    draft.close();
  }
}

/** Fails where `writeFileWhole` could not begin. */
export function checkWritable(file: string): void {
  draftOf(file).close();
}

function draftOf(file: string, mode?: number): { add(text: string): void; keep(): void; close(): void } {
  const writing = <T>(operate: () => T): T => onFile('write-failed', file, operate);
  const existing = writing(() => statSync(file, { throwIfNoEntry: false }));
  // A device or a pipe can be written to, but must not be replaced.
  const isInPlace = existing !== undefined && !existing.isFile();
  const target = existing && !isInPlace ? writing(() => realpathSync(file)) : file;
  const draft = join(dirname(target), `.rpz-${randomHex(6)}.tmp`);
  const descriptor = writing(() => (isInPlace ? openSync(file, 'w') : openSync(draft, 'wx', existing?.mode ?? mode)));
  let isOpen = true;
  const closeOnce = (): void => {
    if (!isOpen) return;
    isOpen = false;
    writing(() => closeSync(descriptor));
  };
  return {
    add: (text) => writing(() => writeFileSync(descriptor, text)),
    keep() {
      if (isInPlace) return;
      writing(() => fsyncSync(descriptor));
      closeOnce();
      writing(() => renameSync(draft, target));
    },
    close() {
      try {
        closeOnce();
      } finally {
        if (!isInPlace) removeFile(draft);
      }
    },
  };
}

/** Not by `rmSync`, which on Windows with Node 23 to 24.13 skips or crashes on a path that isn't ASCII. */
export function removeFile(file: string): void {
  ifPresent(file, () => unlinkSync(file), 'write-failed');
}

/** With all that is in it. A link is removed, and not followed. */
export function removeFolder(path: string): void {
  if (ifPresent(path, () => lstatSync(path))?.isDirectory()) {
    for (const name of ifPresent(path, () => readdirSync(path)) ?? []) removeFolder(join(path, name));
    ifPresent(path, () => rmdirSync(path), 'write-failed');
  } else removeFile(path);
}
