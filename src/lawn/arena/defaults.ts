// Apart from the rules, which the command's help has no need to load.
export const DEFAULT_TURNS = 1000;
export const ENDLESS_SEEDS = 10;
