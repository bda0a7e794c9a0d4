import type { CampaignId } from '../../lawn/campaign.ts';

/** Empty, because the level files are in English. */
const campaign: Partial<Record<CampaignId, { readonly name: string; readonly tip: string }>> = {};

export const titles = {
  classic: { level: 'Three Waves', 'long-night': 'The Long Night' },
  campaign,
  campaigns: { first: 'Lane by Lane', second: 'Crossed Lanes' },
  daily: (date: string): string => `Long game ${date}`,
  tactic: (id: string): string => `Tactic ${id}`,
  today: (date: string): string => `Puzzle of ${date}`,
  fresh: { easy: 'Easy lawn', medium: 'Medium lawn', hard: 'Hard lawn', expert: 'Expert lawn' },
  stars: (earned: number, most: number): string => `${earned} of ${most} stars`,
};
