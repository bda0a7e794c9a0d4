const FIRST = [
  'first-pea',
  'sunrise',
  'hard-hats',
  'buy-time',
  'one-blast',
  'fast-break',
  'cold-feet',
  'triage',
  'bad-news',
  'heavy-steps',
  'dig-first',
  'turncoat',
  'rendezvous',
  'traffic-jam',
  'bodyguard',
  'keep-one-alive',
  'petal-shield',
  'borrowed-time',
  'minefield',
  'night-shift',
  'double-agents',
  'rush-hour',
  'long-winter',
  'last-stand',
] as const;

/** Ten lessons, and then fourteen combinations. */
const SECOND = [
  'detour',
  'bed-of-thorns',
  'return-to-sender',
  'cherry-picking',
  'playing-with-fire',
  'three-for-one',
  'high-jump',
  'undermined',
  'moving-target',
  'knock-knock',
  'no-second-chance',
  'frostbite',
  'pinball',
  'borrowed-light',
  'special-delivery',
  'pole-position',
  'inside-man',
  'the-funnel',
  'second-helpings',
  'round-up',
  'slalom',
  'seed-money',
  'front-garden',
  'harvest-moon',
] as const;

/** The name of a file in `levels/campaign/`. */
export type CampaignId = (typeof FIRST)[number] | (typeof SECOND)[number];
export const CAMPAIGN_NAMES = ['first', 'second'] as const;
export type CampaignName = (typeof CAMPAIGN_NAMES)[number];
/** Each campaign's levels, in the order of play. */
export const CAMPAIGNS: Readonly<Record<CampaignName, readonly CampaignId[]>> = { first: FIRST, second: SECOND };
/** The second campaign follows the first, and its numbers go on from there. */
export const CAMPAIGN_IDS: readonly CampaignId[] = CAMPAIGN_NAMES.flatMap((name) => CAMPAIGNS[name]);

export function campaignOf(id: CampaignId): CampaignName {
  return CAMPAIGNS.first.includes(id) ? 'first' : 'second';
}

export type Stars = 0 | 1 | 2 | 3;
export const MOST_STARS: Stars = 3;

/** `★★☆`, for the terminal and for a result to paste. */
export function starsText(stars: number): string {
  return '★'.repeat(stars).padEnd(MOST_STARS, '☆');
}

export interface Performance {
  readonly won: boolean;
  readonly hinted: boolean;
  readonly mowersUsed: number;
  readonly turns: number;
}

/** One for a win, two without hints or mowers, three for that within par. A level without a par gives two at most. */
export function starsFor({ won, hinted, mowersUsed, turns }: Performance, par: number | undefined): Stars {
  if (!won) return 0;
  if (hinted || mowersUsed > 0) return 1;
  return par !== undefined && turns <= par ? MOST_STARS : 2;
}
