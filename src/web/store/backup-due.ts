const DAY_MS = 24 * 60 * 60 * 1000;
/** Safari erases a site's data after a week of use without a visit, unless it has agreed to keep it. */
const DAYS_AT_RISK = 7;
const DAYS_WHEN_PERSISTENT = 30;

/** Times are milliseconds since 1970, and 0 for never. */
export interface Backups {
  readonly lastMade: number;
  /** When the oldest thing that no backup holds was stored. */
  readonly missingSince: number;
}

export function isBackupDue({ lastMade, missingSince }: Backups, isPersistent: boolean, now: number): boolean {
  if (missingSince === 0) return false;
  return isPersistent ? now - missingSince > DAYS_WHEN_PERSISTENT * DAY_MS : now - lastMade > DAYS_AT_RISK * DAY_MS;
}
