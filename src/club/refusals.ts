import { SIZES, type SizeName } from '../app/club/limits.ts';
import type { Refusal } from '../app/club/problems.ts';
import type { Result } from '../core/result.ts';

/** Ends a request with a refusal. Being thrown, it also undoes the transaction that it comes from. */
export class Refused extends Error {
  readonly refusal: Refusal;

  constructor(refusal: Refusal) {
    super(refusal.code);
    this.refusal = refusal;
  }
}

export function orRefuse<T>(result: Result<T, Refusal>): T {
  if (!result.ok) throw new Refused(result.error);
  return result.value;
}

const LONGEST_DETAIL = 200;

export function badRequest(field: string, detail: string): Refused {
  return new Refused({ code: 'bad-request', field, detail: detail.slice(0, LONGEST_DETAIL) });
}

export function tooLarge(limit: SizeName): Refused {
  return new Refused({ code: 'too-large', limit, most: SIZES[limit] });
}

export function checkSize(limit: SizeName, size: number): void {
  if (size > SIZES[limit]) throw tooLarge(limit);
}
