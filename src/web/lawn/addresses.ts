// How other screens lead to the lawn.
import type { Difficulty } from '../../lawn/generate/difficulties.ts';
import { href, type Route } from '../shell/router.ts';

export const LEVELS = href('levels');
export const SAVES = href('saves');
export const DAILY = href('start', 'daily');

export const builtInAddress = (id: string): string => href('start', 'built-in', id);
export const ownLevelAddress = (name: string): string => href('start', 'own', name);
export const freshLevelAddress = (difficulty: Difficulty): string => href('start', 'generated', difficulty);
/** Without a seed, the week's. */
export const endlessAddress = (...seed: [string] | []): string => href('start', 'endless', ...seed);
export const gameAddress = (id: string): string => href('lawn', id);
export const watchAddress = (id: string): string => href('watch', id);

/** The address, with a button on its screen that leads back to `origin`. */
export function withWayBack(address: string, origin: string | undefined): string {
  return origin ? `${address}?${new URLSearchParams({ back: origin })}` : address;
}

export function wayBackOf({ query }: Route): string | undefined {
  const origin = query.get('back');
  // Anyone can write a link, so it may lead only within the page.
  return origin?.startsWith(href()) ? origin : undefined;
}
