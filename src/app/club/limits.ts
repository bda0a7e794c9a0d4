// Every size and rate that a club refuses beyond. A refusal names its limit by the key here.

export const SIZES = {
  /** Any request but those that carry a game or a bot. */
  'request-bytes': 4_000,
  'upload-bytes': 3_000_000,
  'level-bytes': 1_000_000,
  'moves-bytes': 1_000_000,
  'bot-bytes': 100_000,
  /** A duel that is still drawn after this many is void. */
  'duel-rounds': 5_000,
  'replay-seconds': 20,
  'open-duels': 50,
  'published-levels': 50,
  /** Signing in one more signs out the earliest. */
  devices: 20,
  /** Sockets for news, for each person on each server. */
  connections: 20,
} as const;

/** What a server has under way at one time: how many of one person's, and how many bytes of everyone's. */
export const AT_ONCE = {
  uploads: { own: 3, bytes: 30_000_000 },
  'large-answers': { own: 10, bytes: 100_000_000 },
} as const;

/** Only a transfer of more than this counts towards the bytes, so that a few large ones can't shut out the rest. */
export const SMALL_BYTES = 16_000;

export interface Rate {
  readonly most: number;
  readonly seconds: number;
}

/** For each person. */
export const PERSONAL_RATES = {
  requests: { most: 600, seconds: 10 },
  duels: { most: 300, seconds: 600 },
  games: { most: 300, seconds: 600 },
  'replay-time': { most: 60, seconds: 600 },
  bots: { most: 30, seconds: 600 },
  downloads: { most: 10, seconds: 600 },
} as const satisfies Record<string, Rate>;

/** For each address, once for every person who may share it. */
export const ADDRESS_RATES = {
  'address-requests': { most: 600, seconds: 10 },
  newcomers: { most: 5, seconds: 3_600 },
  'wrong-codes': { most: 5, seconds: 600 },
} as const satisfies Record<string, Rate>;

/** How many people may share an address, unless the club is told otherwise. */
export const USUAL_CROWD = 100;

export type SizeName = keyof typeof SIZES;
export type TransferName = keyof typeof AT_ONCE;
export type RateName = keyof typeof PERSONAL_RATES | keyof typeof ADDRESS_RATES;

const MINUTE = 60;
const DAY = 24 * 60 * MINUTE;

export const SECONDS_A_THROW = { live: MINUTE, leisure: 3 * DAY } as const;
/** How long a duel waits for its second seat to be taken. */
export const SECONDS_TO_SIT = 7 * DAY;
export const LINK_SECONDS = { device: 10 * MINUTE, reset: 7 * DAY, owner: 7 * DAY } as const;

/** Rows in a page of any list. */
export const PAGE_ROWS = 50;
