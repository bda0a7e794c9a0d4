// All of a browser's data as one file. docs/formats.md describes the format, which later versions must go on reading.
import * as v from 'valibot';
import { BotIdSchema } from '../../../app/bots/kept-bots.ts';
import {
  EndingSchema,
  GameSchema,
  RoundRecordSchema,
  SettingsSchema,
  TrySchema,
  VerdictSchema,
} from '../../../app/records.ts';
import { decodeText } from '../../../core/decode.ts';
import { fail, ok, type Result } from '../../../core/result.ts';
import {
  IdSchema,
  KnownPlayerSchema,
  nameSchema,
  PlayerNameSchema,
  PurposeSchema,
  readJson,
} from '../../../core/schemas.ts';
import { hasMoreValuesThan } from '../../../core/sizes.ts';
import { listRows, OWNED_TABLES } from './rows.ts';
import { type Contents, TABLES, type Transact } from './tables.ts';
import { fromVersion1 } from './version-1.ts';

const FORMAT = 'rock-paper-zombies-backup';
const VERSION = 2;
/** The latest time that a Date can hold. */
const LAST_TIME = 8.64e15;
/** Well under the longest string that a browser can hold. */
export const MOST_BACKUP_BYTES = 250_000_000;

export type BackupProblem =
  | { readonly code: 'too-big' | 'not-a-backup' | 'newer-backup' }
  | { readonly code: 'damaged-backup'; readonly field: string };

const HeadingSchema = v.looseObject({ format: v.literal(FORMAT), version: v.number() });
const at = v.pipe(v.number(), v.minValue(0), v.maxValue(LAST_TIME));

/** The tables that differ between the versions only in how a row says whose it is. */
function commonTables(player: v.GenericSchema<string | null>) {
  return {
    results: v.array(v.intersect([v.object({ id: IdSchema, player }), VerdictSchema])),
    rounds: v.array(v.object({ ...RoundRecordSchema.entries, player, at })),
    saves: v.array(v.object({ player, name: nameSchema('save'), text: v.string(), at })),
    levels: v.array(v.object({ name: nameSchema('level'), xml: v.string() })),
    settings: v.array(SettingsSchema),
  };
}

const OwnerSchema = v.nullable(v.string());
const ATTEMPT = { attempt: IdSchema, purpose: PurposeSchema, label: v.nullable(v.string()) };

const BackupSchema = v.variant('version', [
  v.object({
    version: v.literal(1),
    players: v.array(v.object({ name: nameSchema('player') })),
    games: v.array(v.object({ ...GameSchema.entries, player: PlayerNameSchema, at })),
    ...commonTables(PlayerNameSchema),
  }),
  v.object({
    version: v.literal(2),
    players: v.array(KnownPlayerSchema),
    games: v.array(v.object({ ...GameSchema.entries, ...ATTEMPT, player: OwnerSchema, at })),
    endings: v.array(v.object({ ...EndingSchema.entries, player: OwnerSchema, at })),
    tries: v.array(v.object({ ...TrySchema.entries, player: OwnerSchema, at })),
    bots: v.array(v.object({ ...BotIdSchema.entries, source: v.string() })),
    ...commonTables(OwnerSchema),
  }),
]);

export function readBackup(transact: Transact): Promise<Contents> {
  return transact('readonly', async (tables) =>
    Object.fromEntries(await Promise.all(TABLES.map(async (table) => [table, await listRows(tables, table)]))),
  );
}

export function writeBackup(backup: Contents): string {
  return `${JSON.stringify({ format: FORMAT, version: VERSION, ...backup })}\n`;
}

export function parseBackup(source: string | Uint8Array): Result<Contents, BackupProblem> {
  const text = decodeText(source);
  const heading = hasMoreValuesThan(text, 1_000 + text.length / 3) ? undefined : readJson(HeadingSchema, text);
  if (!heading) return fail({ code: 'not-a-backup' });
  if (heading.version > VERSION) return fail({ code: 'newer-backup' });
  const parsed = v.safeParse(BackupSchema, heading, { abortEarly: true });
  if (!parsed.success) return fail({ code: 'damaged-backup', field: v.getDotPath(parsed.issues[0]) ?? '' });
  const { version: _version, ...backup } =
    parsed.output.version === 1 ? { version: 1, ...fromVersion1(parsed.output) } : parsed.output;
  const field = ownerlessRow(backup);
  return field === undefined ? ok(backup) : fail({ code: 'damaged-backup', field });
}

/** The path of the first row that belongs to none of the backup's players. */
function ownerlessRow(backup: Contents): string | undefined {
  const owners = new Set([null, ...backup.players.map(({ id }) => id)]);
  for (const table of OWNED_TABLES) {
    const index = backup[table].findIndex(({ player }) => !owners.has(player));
    if (index >= 0) return `${table}.${index}.player`;
  }
  return undefined;
}
