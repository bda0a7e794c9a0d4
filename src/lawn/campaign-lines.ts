import type { CampaignId } from './campaign.ts';

/** A line that earns three stars on each campaign level, as `turn: move`. The other turns are skips. */
export const CAMPAIGN_LINES: Readonly<Record<CampaignId, string>> = {
  'first-pea': '1: P 0 2',
  sunrise: '1: S 0 0, 5: S 1 0, 13: P 0 1, 14: P 0 3, 17: P 0 2, 18: P 1 2',
  'hard-hats': '1: S 0 4, 2: S 0 0, 5: S 0 1, 9: P 0 3, 10: P 2 3, 13: P 1 1, 14: P 3 3, 17: P 2 1, 18: P 1 3',
  'buy-time': '1: WN 5 2',
  'one-blast': '1: PM 7 2',
  'fast-break': '1: P 0 3, 2: P 1 3, 9: P 0 1',
  'cold-feet': '1: SP 0 2, 9: WN 4 2',
  triage: '1: P 0 4, 2: P 0 0, 13: PM 2 2',
  'bad-news': '3: PM 8 2, 9: PM 5 2',
  'heavy-steps': `
    1: S 0 0, 2: S 0 4, 5: S 0 1, 6: S 1 4, 9: S 1 0, 10: P 1 1, 11: P 0 3, 13: SP 2 1, 14: P 3 1, 17: SP 1 3,
    21: SP 2 3, 22: SP 3 3`,
  'dig-first': '1: remove 0 2, 2: remove 2 2, 3: P 2 2, 4: P 0 2, 5: remove 1 2, 17: P 1 2',
  turncoat: '1: HS 7 1, 2: HS 5 3',
  rendezvous: '3: PM 8 2, 4: PM 7 2',
  'traffic-jam': '1: PM 7 1, 2: WN 8 3, 3: WN 8 1, 5: PM 7 3',
  bodyguard: '6: P 0 2, 17: P 1 2',
  'keep-one-alive': `
    1: S 7 3, 2: S 0 1, 5: S 4 1, 6: S 7 1, 9: S 0 2, 10: S 0 0, 11: S 4 3, 12: P 1 2, 13: P 1 0, 14: P 1 1,
    15: P 2 0, 17: P 0 3, 18: P 0 4, 19: P 1 4, 20: P 1 3, 21: P 5 1, 22: P 3 1, 23: P 2 4, 25: P 2 3`,
  'petal-shield': `
    1: S 0 0, 2: S 1 2, 3: S 2 1, 5: S 1 1, 7: P 0 3, 9: S 3 1, 10: P 0 1, 11: P 2 2, 13: P 0 2, 14: P 2 1,
    17: P 1 3`,
  'borrowed-time': '5: P 0 0, 6: P 0 2, 9: SP 0 1, 10: SP 0 3, 13: PM 5 4, 17: PM 1 4',
  minefield: `
    1: S 6 1, 2: S 0 3, 3: S 3 3, 5: S 0 4, 6: PM 5 2, 7: S 0 2, 9: PM 4 1, 10: PM 6 2, 11: PM 7 2, 13: PM 5 1,
    14: PM 3 4, 15: PM 4 4, 16: PM 0 0, 17: PM 6 2, 18: PM 3 3`,
  'night-shift': '1: P 0 4, 2: SP 0 3, 3: SP 0 1, 5: P 0 2, 17: PM 0 0',
  'double-agents':
    '1: S 0 1, 2: S 0 2, 3: S 0 0, 4: S 1 2, 7: HS 5 2, 9: HS 6 0, 11: HS 6 4, 13: HS 7 4, 16: HS 6 1, 17: HS 8 1',
  'rush-hour': `
    1: SP 0 1, 2: SP 0 2, 3: PM 7 3, 4: HS 6 0, 5: HS 3 4, 6: SP 0 0, 7: PM 6 1, 8: PM 3 3, 9: P 1 1, 10: PM 3 4,
    11: P 1 2, 12: HS 5 2`,
  'long-winter': `
    1: S 0 0, 2: S 2 4, 3: S 0 3, 5: S 8 3, 6: S 3 4, 7: S 2 0, 9: P 0 2, 10: S 0 4, 11: P 1 3, 12: S 2 2,
    13: P 0 1, 14: HS 7 2, 15: S 3 2, 16: P 2 3, 17: P 1 1, 18: P 1 4, 19: SP 3 0, 20: P 4 4, 21: HS 8 0,
    22: P 4 2, 23: P 1 0, 24: SP 1 2, 25: PM 7 2, 26: HS 7 3, 27: HS 8 4, 28: PM 5 1, 29: SP 5 4, 30: PM 7 2,
    31: SP 4 0`,
  'last-stand': `
    1: S 0 0, 2: S 0 3, 3: S 1 4, 4: S 3 3, 5: S 4 3, 6: P 1 1, 7: S 2 4, 9: PM 7 3, 10: SP 0 2, 11: PM 3 0,
    12: S 2 1, 13: P 0 4, 14: P 2 3, 15: P 3 4, 16: P 1 3, 19: HS 6 2, 21: HS 5 4, 23: HS 4 0, 24: SP 1 0,
    25: HS 6 1, 26: P 0 1, 27: PM 6 4, 29: HS 7 3`,
  detour: '1: G 6 3, 2: G 3 1',
  'bed-of-thorns': '1: P 0 3, 4: SW 4 1, 5: SW 3 1, 6: SW 2 1, 17: P 1 3',
  'return-to-sender': '1: WN 5 3, 2: SB 4 1',
  'cherry-picking': '1: CB 2 3, 2: CB 6 1',
  'playing-with-fire': '1: TW 4 4, 2: TW 3 0, 3: P 0 2',
  'three-for-one': '1: TP 0 3, 2: TP 0 1, 3: TP 0 4',
  'high-jump': '1: P 6 1, 2: WN 5 3',
  undermined: '1: WN 2 3, 2: PM 1 1, 3: SW 2 1',
  'moving-target': '1: TP 0 1, 2: PM 3 4',
  'knock-knock': '1: SP 0 0, 2: TW 2 2, 3: PM 3 4',
  'no-second-chance': '1: TW 2 2, 2: SP 1 2',
  frostbite: '1: SP 5 2, 2: SW 5 3, 3: SW 5 1',
  pinball: '1: P 0 1, 3: P 0 3',
  'borrowed-light': '1: TW 2 1, 2: TP 1 2, 3: TW 2 3',
  'special-delivery': '1: SB 2 1, 2: SB 2 3, 3: SB 5 3',
  'pole-position': '1: remove 7 2, 2: P 1 2, 3: HS 6 2',
  'inside-man': '1: G 5 1, 2: HS 5 2, 3: P 0 3',
  'the-funnel': '1: SW 5 2, 2: SW 6 2, 3: SW 4 2, 4: G 6 3, 5: SW 3 2, 6: G 7 1',
  'second-helpings': '1: SW 6 1, 2: SW 7 3, 3: SW 5 1, 4: SW 6 3, 6: SB 3 3, 7: SB 3 1',
  'round-up': '1: G 6 0, 2: CB 6 2, 3: G 7 4',
  slalom: '1: G 6 4, 2: G 6 3, 3: G 3 0, 4: G 3 1',
  'seed-money': `
    1: S 0 0, 2: S 4 2, 3: S 0 4, 4: S 1 0, 5: G 3 1, 6: G 2 3, 10: TP 0 1, 13: P 1 1, 15: P 3 0, 17: TW 2 0,
    18: G 3 4, 19: P 1 3, 21: P 2 3, 24: TP 0 3, 26: TW 3 3`,
  'front-garden': `
    1: S 6 2, 2: S 4 2, 3: S 5 2, 5: S 0 4, 6: S 1 1, 7: S 1 0, 10: TP 0 1, 13: TP 1 3, 14: P 0 0, 17: TP 0 3,
    19: TP 0 2, 21: TW 2 2`,
  'harvest-moon': `
    1: S 6 0, 2: S 2 3, 3: TP 0 3, 5: S 3 0, 6: S 0 2, 7: S 1 2, 9: CB 1 1, 10: HS 1 4, 11: TW 5 0, 12: PM 4 1,
    13: CB 3 4, 14: HS 8 0, 17: CB 5 1, 18: PM 3 1, 19: HS 6 3, 21: CB 7 2, 22: CB 8 3, 23: CB 7 3`,
};
