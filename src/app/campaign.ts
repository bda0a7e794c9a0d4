import type { Player } from '../core/schemas.ts';
import { sum } from '../core/sum.ts';
import { builtInLevel } from '../lawn/built-in.ts';
import {
  CAMPAIGN_IDS,
  CAMPAIGN_NAMES,
  type CampaignId,
  type CampaignName,
  campaignOf,
  MOST_STARS,
  type Stars,
  starsFor,
} from '../lawn/campaign.ts';
import type { LevelSource } from '../lawn/game.ts';
import type { Level } from '../lawn/level/level.ts';
import type { GameResult } from './records.ts';
import { type Keeping, orElse } from './store.ts';

export interface CampaignStop {
  readonly id: CampaignId;
  readonly campaign: CampaignName;
  /** From 1, through all the campaigns. */
  readonly number: number;
  readonly level: Level;
  /** The player's best. Stars are worked out from results, and never stored. */
  readonly stars: Stars;
}

export async function campaignProgress(keeping: Keeping, player: Player): Promise<CampaignStop[]> {
  return campaignGiven(await orElse(keeping, [], (store) => store.listResults(player)));
}

export function campaignGiven(results: readonly GameResult[]): CampaignStop[] {
  return CAMPAIGN_IDS.map((id, index) => {
    const level = builtInLevel(id);
    const earned = results.flatMap((result) =>
      result.kind === 'lawn' && campaignIdOf(result.source) === id ? starsFor(result, level.par) : [],
    );
    return { id, campaign: campaignOf(id), number: index + 1, level, stars: earned.sort().at(-1) ?? 0 };
  });
}

export interface Campaign {
  readonly name: CampaignName;
  readonly stops: readonly CampaignStop[];
}

export function byCampaign(progress: readonly CampaignStop[]): Campaign[] {
  return CAMPAIGN_NAMES.map((name) => ({ name, stops: progress.filter(({ campaign }) => campaign === name) }));
}

/**
 * The first level not yet won; none once they all are. A player who has gone on to win in a later campaign is sent
 * back to an earlier one only after finishing it.
 */
export function nextStop(progress: readonly CampaignStop[]): CampaignStop | undefined {
  const furthest = progress.findLast(({ stars }) => stars > 0)?.campaign;
  const open = progress.filter(({ stars }) => stars === 0);
  return open.find(({ campaign }) => campaign === furthest) ?? open[0];
}

export function starTotal(stops: readonly CampaignStop[]): { earned: number; most: number } {
  return { earned: sum(stops.map(({ stars }) => stars)), most: MOST_STARS * stops.length };
}

export function campaignIdOf(source: LevelSource): CampaignId | undefined {
  return source.kind === 'built-in' ? CAMPAIGN_IDS.find((id) => id === source.id) : undefined;
}

/** The campaign level that comes after this one. */
export function levelAfter(source: LevelSource): CampaignId | undefined {
  const id = campaignIdOf(source);
  return id && CAMPAIGN_IDS[CAMPAIGN_IDS.indexOf(id) + 1];
}
