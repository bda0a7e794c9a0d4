/** A set of small whole numbers, such as columns, as one bit each. Copying it costs nothing. */
export type Bits = number;

export const NONE: Bits = 0;

export function withBit(bits: Bits, member: number, isIncluded: boolean): Bits {
  return isIncluded ? bits | (1 << member) : bits & ~(1 << member);
}

export function has(bits: Bits, member: number): boolean {
  return (bits & (1 << member)) !== 0;
}

/** Whether the set has this number or a greater one. */
export function reaches(bits: Bits, member: number): boolean {
  return bits >> member !== 0;
}
