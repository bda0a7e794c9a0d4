// All of a browser's data as one file. docs/hosting.md describes the format, which later versions must go on reading.
import * as v from 'valibot';
import { GameResultSchema, RoundRecordSchema, SettingsSchema, StoredGameSchema } from '../../../app/records.ts';
import { decodeText } from '../../../core/decode.ts';
import { fail, ok, type Result } from '../../../core/result.ts';
import { nameSchema, PlayerSchema, readJson } from '../../../core/schemas.ts';
import { listRows } from './rows.ts';
import { type Rows, TABLES, type Table, type Transact } from './tables.ts';

const FORMAT = 'rock-paper-zombies-backup';
const VERSION = 1;
/** The latest time that a Date can hold. */
const LAST_TIME = 8.64e15;
/** Well under the longest string that a browser can hold. */
export const MOST_BACKUP_BYTES = 250_000_000;

export type Backup = { readonly [T in Table]: readonly Rows[T][] };

export type BackupProblem =
  | { readonly code: 'too-big' | 'not-a-backup' | 'newer-backup' }
  | { readonly code: 'damaged-backup'; readonly field: string };

const HeadingSchema = v.looseObject({ format: v.literal(FORMAT), version: v.number() });
const at = v.pipe(v.number(), v.minValue(0), v.maxValue(LAST_TIME));
const BackupSchema = v.object({
  version: v.literal(VERSION),
  players: v.array(v.object({ name: nameSchema('player') })),
  games: v.array(v.object({ ...StoredGameSchema.entries, at })),
  results: v.array(GameResultSchema),
  rounds: v.array(v.object({ ...RoundRecordSchema.entries, at })),
  saves: v.array(v.object({ player: PlayerSchema, name: nameSchema('save'), text: v.string(), at })),
  levels: v.array(v.object({ name: nameSchema('level'), xml: v.string() })),
  settings: v.array(SettingsSchema),
});

export function readBackup(transact: Transact): Promise<Backup> {
  return transact('readonly', async (tables) =>
    Object.fromEntries(await Promise.all(TABLES.map(async (table) => [table, await listRows(tables, table)]))),
  );
}

export function writeBackup(backup: Backup): string {
  return `${JSON.stringify({ format: FORMAT, version: VERSION, ...backup })}\n`;
}

export function parseBackup(source: string | Uint8Array): Result<Backup, BackupProblem> {
  const heading = readJson(HeadingSchema, decodeText(source));
  if (!heading) return fail({ code: 'not-a-backup' });
  if (heading.version > VERSION) return fail({ code: 'newer-backup' });
  const parsed = v.safeParse(BackupSchema, heading, { abortEarly: true });
  if (!parsed.success) return fail({ code: 'damaged-backup', field: v.getDotPath(parsed.issues[0]) ?? '' });
  const { version: _version, ...backup } = parsed.output;
  return ok(backup);
}
