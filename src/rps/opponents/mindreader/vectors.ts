// Arithmetic in place, on typed arrays: a throw takes thousands of these steps and should allocate nothing.

/** Added to whatever fades, which would otherwise sink among the subnormal numbers that processors are slow with. */
export const TRACE = 1e-30;

export function add(values: Float64Array, index: number, amount: number): void {
  values[index] = (values[index] ?? 0) + amount;
}

export function addScaled(values: Float64Array, others: Float64Array, scale: number): void {
  for (let index = 0; index < values.length; index++) add(values, index, scale * (others[index] ?? 0));
}

/** The place of the greatest value; the first, among equals. */
export function indexOfMax(values: Float64Array): number {
  let best = 0;
  for (let index = 1; index < values.length; index++) if ((values[index] ?? 0) > (values[best] ?? 0)) best = index;
  return best;
}

/** Scales the values to add up to 1. Returns false, and leaves them alone, if they are all 0. */
export function normalize(values: Float64Array): boolean {
  let total = 0;
  for (let index = 0; index < values.length; index++) total += values[index] ?? 0;
  if (total === 0) return false;
  for (let index = 0; index < values.length; index++) values[index] = (values[index] ?? 0) / total;
  return true;
}

/** Turns logarithms of odds into chances. */
export function softmax(values: Float64Array): void {
  const greatest = values[indexOfMax(values)] ?? 0;
  for (let index = 0; index < values.length; index++) values[index] = Math.exp((values[index] ?? 0) - greatest);
  normalize(values);
}

/** Near enough to `Math.exp` for small numbers, and several times as quick. It is 0 from -32 down. */
export function roughExp(power: number): number {
  const root = 1 + power / 32;
  let value = (root + Math.abs(root)) / 2;
  for (let squarings = 0; squarings < 5; squarings++) value *= value;
  return value;
}

/** Quicker than `fill` for a handful of values. */
export function cleared(values: Float64Array): Float64Array {
  for (let index = 0; index < values.length; index++) values[index] = 0;
  return values;
}
