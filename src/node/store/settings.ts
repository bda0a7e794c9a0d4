import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import * as v from 'valibot';
import { isSamePlayer } from '../../app/players.ts';
import { type Settings, SettingsSchema } from '../../app/records.ts';
import { StoreError } from '../../app/store.ts';
import { decodeText } from '../../core/decode.ts';
import { type PlayerName, readJson } from '../../core/schemas.ts';
import { onFile, readFileUpTo, writeFileWhole } from '../files.ts';

const MOST_BYTES = 100_000;

/** Loose, so that a newer version's settings survive a visit from this one. */
const FileSchema = v.looseObject(SettingsSchema.entries);

/** Undefined if the file is damaged. */
function read(file: string): Settings | undefined {
  const bytes = readFileUpTo(file, MOST_BYTES);
  // An empty file holds nothing that could be lost by writing over it.
  return bytes?.length ? readJson(FileSchema, decodeText(bytes)) : {};
}

export function getSettings(file: string): Settings {
  return read(file) ?? {};
}

/** So that the next game doesn't offer a name that is gone. */
export function replaceLastPlayer(file: string, gone: string, player: PlayerName): void {
  if (isSamePlayer(getSettings(file).player ?? null, gone)) putSettings(file, { player });
}

export function putSettings(file: string, change: Settings): void {
  const settings = read(file);
  if (!settings) throw new StoreError({ code: 'damaged-store', file });
  onFile('write-failed', dirname(file), () => mkdirSync(dirname(file), { recursive: true }));
  const given = Object.entries(change).filter(([, value]) => value !== undefined);
  writeFileWhole(file, `${JSON.stringify({ ...settings, ...Object.fromEntries(given) })}\n`);
}
