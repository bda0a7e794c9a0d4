import type { Player } from '../core/schemas.ts';
import { builtInLevel } from '../lawn/built-in.ts';
import { CAMPAIGN_IDS, type CampaignId, type Stars, starsFor } from '../lawn/campaign.ts';
import type { LevelSource } from '../lawn/game.ts';
import type { Level } from '../lawn/level/level.ts';
import { type Keeping, orElse } from './store.ts';

export interface CampaignStop {
  readonly id: CampaignId;
  /** From 1. */
  readonly number: number;
  readonly level: Level;
  /** The player's best. Stars are worked out from results, and never stored. */
  readonly stars: Stars;
}

export async function campaignProgress(keeping: Keeping, player: Player): Promise<CampaignStop[]> {
  const results = await orElse(keeping, [], (store) => store.listResults(player));
  return CAMPAIGN_IDS.map((id, index) => {
    const level = builtInLevel(id);
    const earned = results.flatMap((result) =>
      result.kind === 'lawn' && campaignIdOf(result.source) === id ? starsFor(result, level.par) : [],
    );
    return { id, number: index + 1, level, stars: earned.sort().at(-1) ?? 0 };
  });
}

/** The first level that the player hasn't won; none once they have won them all. */
export function nextStop(progress: readonly CampaignStop[]): CampaignStop | undefined {
  return progress.find(({ stars }) => stars === 0);
}

export function campaignIdOf(source: LevelSource): CampaignId | undefined {
  return source.kind === 'built-in' ? CAMPAIGN_IDS.find((id) => id === source.id) : undefined;
}

/** The campaign level that comes after this one. */
export function levelAfter(source: LevelSource): CampaignId | undefined {
  const id = campaignIdOf(source);
  return id && CAMPAIGN_IDS[CAMPAIGN_IDS.indexOf(id) + 1];
}
