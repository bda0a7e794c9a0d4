// Pieces that the stored formats of both games share.
import * as v from 'valibot';
import { type NameKind, parseName } from './names.ts';

export const CountSchema = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** A game's id, or a revision of one. */
export const IdSchema = v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/));

export function nameSchema(kind: NameKind): v.GenericSchema<string> {
  return v.pipe(
    v.string(),
    v.check((name) => parseName(name, kind).ok),
  );
}

/** A player's name, or null for the guest. */
export const PlayerNameSchema = v.nullable(nameSchema('player'));
export type PlayerName = string | null;

/** Only a store gives out ids. One stays with its player through every rename, and is never given to another. */
export const KnownPlayerSchema = v.object({ id: v.pipe(v.string(), v.nonEmpty()), name: nameSchema('player') });
export type KnownPlayer = v.InferOutput<typeof KnownPlayerSchema>;

/** Someone whom the store knows; a bare name, for whoever has it now or is the first to use it; or null, the guest. */
export const PlayerSchema = v.nullable(v.union([nameSchema('player'), KnownPlayerSchema]));
export type Player = KnownPlayer | PlayerName;

/** Why a game is played. Only one for the record earns anything: `watching` is another player's, opened from a save. */
export const PurposeSchema = v.picklist(['record', 'play-test', 'watching']);
export type Purpose = v.InferOutput<typeof PurposeSchema>;

/** The value in a JSON text, if it is JSON and fits the schema. */
export function readJson<T>(schema: v.GenericSchema<unknown, T>, text: string): T | undefined {
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), text, { abortEarly: true });
  return parsed.success ? parsed.output : undefined;
}
