import { grouped, lists } from '../format.ts';

export const language = 'it';
export const { and, or } = lists(language);
export const number = (value: number): string => grouped(value, '.');

export function count(value: number, one: string, many: string): string {
  return `${number(value)} ${value === 1 ? one : many}`;
}

export function didYouMean(nearest: string | undefined): string {
  return nearest === undefined ? '' : ` Forse intendevi ${nearest}?`;
}
