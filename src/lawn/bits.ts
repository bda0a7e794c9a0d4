/** A set of small whole numbers, such as columns, as one bit each. Copying it costs nothing. */
export type Bits = number;

export const NONE: Bits = 0;

/** The set with this member added if it was out, and taken out if it was in. */
export function toggled(bits: Bits, member: number): Bits {
  return bits ^ (1 << member);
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
