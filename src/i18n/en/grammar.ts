import { grouped, joined } from '../format.ts';

export const and = (items: readonly string[]): string => joined(items, 'and');
export const or = (items: readonly string[]): string => joined(items, 'or');
export const number = (value: number): string => grouped(value, ',');

export function count(value: number, one: string, many = `${one}s`): string {
  return `${number(value)} ${value === 1 ? one : many}`;
}

export function didYouMean(nearest: string | undefined): string {
  return nearest === undefined ? '' : ` Did you mean ${nearest}?`;
}
