import type { ComponentType } from 'preact';
import type { Route } from './router.ts';

export type Screen = ComponentType<Route>;

/** Every screen, by the first step of its address. Each is fetched when it is first opened. */
export const SCREENS: ReadonlyMap<string, () => Promise<Screen>> = new Map<string, () => Promise<Screen>>([
  ['', async () => (await import('../home/home.tsx')).Home],
  ['data', async () => (await import('../store/data-screen.tsx')).DataScreen],
]);
