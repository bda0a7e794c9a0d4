import { type CAMPAIGN_FILES, FIRST_CAMPAIGN_FILES, SECOND_CAMPAIGN_FILES } from './campaign-files.ts';

export type CampaignId = keyof typeof CAMPAIGN_FILES;
export const CAMPAIGN_NAMES = ['first', 'second'] as const;
export type CampaignName = (typeof CAMPAIGN_NAMES)[number];
/** Each campaign's levels, in the order of play. */
export const CAMPAIGNS: Readonly<Record<CampaignName, readonly CampaignId[]>> = {
  first: Object.keys(FIRST_CAMPAIGN_FILES) as CampaignId[],
  second: Object.keys(SECOND_CAMPAIGN_FILES) as CampaignId[],
};
/** The second campaign follows the first, and its numbers go on from there. */
export const CAMPAIGN_IDS: readonly CampaignId[] = CAMPAIGN_NAMES.flatMap((name) => CAMPAIGNS[name]);

export function campaignOf(id: CampaignId): CampaignName {
  return id in FIRST_CAMPAIGN_FILES ? 'first' : 'second';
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
