/** A set of columns, as one bit each. A turn visits only the plants that act, and a copy of the set is free. */
export type Columns = number;

export const NO_COLUMNS: Columns = 0;

export function withColumn(columns: Columns, x: number, isIncluded: boolean): Columns {
  return isIncluded ? columns | (1 << x) : columns & ~(1 << x);
}

/** The column nearest to the house, of a set that isn't empty. */
export function firstColumn(columns: Columns): number {
  return 31 - Math.clz32(columns & -columns);
}

export function withoutFirst(columns: Columns): Columns {
  return columns & (columns - 1);
}
