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
export const PlayerSchema = v.nullable(nameSchema('player'));
export type Player = string | null;

/** The value in a JSON text, if it is JSON and fits the schema. */
export function readJson<T>(schema: v.GenericSchema<unknown, T>, text: string): T | undefined {
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), text, { abortEarly: true });
  return parsed.success ? parsed.output : undefined;
}
