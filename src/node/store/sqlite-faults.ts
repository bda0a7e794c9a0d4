// SQLite's errors, by their cause.
import { type FileFault, StoreError } from '../../app/store.ts';
import type { Failing } from '../files.ts';

type Fault = FileFault | 'damaged';

/** libsql gives a result code for some errors and only a message for others. */
const FAULTS: readonly (readonly [RegExp, Fault])[] = [
  [/NOTADB|CORRUPT|not a database|malformed|no such (table|column)|has no column|unsupported file format/, 'damaged'],
  [/ERR_ENCODING_INVALID_ENCODED_DATA/, 'damaged'],
  [/BUSY|LOCKED|is locked/, 'busy'],
  // The last two are how a quota or a limit on file sizes shows, and a disk too full for the log's index.
  [/SQLITE_FULL|disk is full|IOERR_WRITE|IOERR_SHMSIZE/, 'full'],
  [/READONLY|CANTOPEN|readonly|[Uu]nable to open/, 'denied'],
  [/IOERR|disk I\/O error/, 'device'],
];

export function faultOf(error: unknown): Fault {
  if (error instanceof StoreError) return 'fault' in error.problem ? error.problem.fault : 'other';
  // A stored value that is no longer JSON.
  if (error instanceof SyntaxError) return 'damaged';
  const text = error instanceof Error ? `${'code' in error ? error.code : ''} ${error.message}` : '';
  return FAULTS.find(([pattern]) => pattern.test(text))?.[1] ?? 'other';
}

export function asStoreError(error: unknown, code: Failing, file: string): StoreError {
  if (error instanceof StoreError) return error;
  const fault = faultOf(error);
  const detail = error instanceof Error ? error.message : String(error);
  return new StoreError(fault === 'damaged' ? { code: 'damaged-store', file } : { code, file, fault, detail });
}
