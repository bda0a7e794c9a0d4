/** Something that a user got wrong. It is data, so that each front end can put it in its own words. */
export interface Problem {
  readonly code: string;
}

export type Result<T, E extends Problem> =
  { readonly ok: true; readonly value: T } | { readonly ok: false; readonly error: E };

export function ok<T>(value: T): Result<T, never> {
  return { ok: true, value };
}

export function fail<const E extends Problem>(error: E): Result<never, E> {
  return { ok: false, error };
}
