import { grouped, lists } from '../format.ts';

export const language = 'en';
// British, which has no comma before the last item.
export const { and, or } = lists('en-GB');
export const number = (value: number): string => grouped(value, ',');

export function count(value: number, one: string, many = `${one}s`): string {
  return `${number(value)} ${value === 1 ? one : many}`;
}

export function didYouMean(nearest: string | undefined): string {
  return nearest === undefined ? '' : ` Did you mean ${nearest}?`;
}
