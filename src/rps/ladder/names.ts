/** From the bottom up. Apart from the opponents themselves, which a list of marks has no need to load. */
export const RUNG_NAMES = [
  'statue',
  'carousel',
  'parrot',
  'gambler',
  'weathervane',
  'sulker',
  'clerk',
  'jukebox',
  'profiler',
  'chameleon',
] as const;
export type RungName = (typeof RUNG_NAMES)[number];
