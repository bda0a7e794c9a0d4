/** A set of small whole numbers, such as columns, as one bit each. Copying it costs nothing. */
export type Bits = number;

export const NONE: Bits = 0;

/** The set with this member added if it was out, and taken out if it was in. */
export function toggled(bits: Bits, member: number): Bits {
  return bits ^ (1 << member);
}

export function has(bits: Bits, member: number): boolean {
  return (bits & (1 << member)) !== NONE;
}

export function least(bits: Bits): number {
  return 31 - Math.clz32(bits & -bits);
}

export function withoutLeast(bits: Bits): Bits {
  return bits & (bits - 1);
}

/** The members from `first` to `last`. */
export function between(bits: Bits, first: number, last: number): Bits {
  return bits & -(1 << first) & ((2 << last) - 1);
}

/** 1 if `a` is less than `b`, else 0. Where the answer is hard to guess, this is faster than a branch. */
export function below(a: number, b: number): number {
  return (a - b) >>> 31;
}
