import type { CampaignId } from './campaign.ts';

/** A line for each campaign level that earns three stars. `-` is a skip, and the skips at the end are left out. */
export const CAMPAIGN_LINES: Readonly<Record<CampaignId, string>> = {
  'first-pea': 'peashooter 0 2',
};
