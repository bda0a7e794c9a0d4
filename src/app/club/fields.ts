// Pieces that the club's schemas share.
import * as v from 'valibot';

/** No database holds a NUL, or half of a surrogate pair. */
const STORABLE = /^[^\0\p{Cs}]*$/u;

export const TextSchema = v.pipe(
  v.string(),
  v.check((text) => STORABLE.test(text), 'Invalid text: it holds a NUL, or is not well-formed Unicode'),
);

export const ShortTextSchema = v.pipe(v.string(), v.maxLength(500), TextSchema);

/** The id of a person, a duel, a level or a bot. */
export const ClubIdSchema = v.pipe(v.string(), v.regex(/^[0-9a-z]{1,32}$/));

export function isClubId(text: string): boolean {
  return v.is(ClubIdSchema, text);
}

/** A key, or the token of a sign-in link. */
export const SecretSchema = v.pipe(v.string(), v.regex(/^[0-9a-f]{32,64}$/));

export function isSecret(text: string): boolean {
  return v.is(SecretSchema, text);
}

export const MomentSchema = v.pipe(v.number(), v.description('Milliseconds since 1970'));

export const PAGING = { after: v.optional(v.pipe(ShortTextSchema, v.description('The `next` of the page before'))) };

/** The fields of one page of a list. `next` is null on the last. */
export function pageOf<Row extends v.GenericSchema>(
  row: Row,
): { rows: v.ArraySchema<Row, undefined>; next: v.GenericSchema<string | null> } {
  return { rows: v.array(row), next: v.nullable(v.string()) };
}

export interface Page<Row> {
  readonly rows: Row[];
  readonly next: string | null;
}
