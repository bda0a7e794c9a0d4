import { expect, test } from 'vitest';
import { isBackupDue } from '../../src/web/store/backup-due.ts';

const NOW = Date.UTC(2026, 5, 1);
const daysAgo = (days) => (days === null ? 0 : NOW - days * 24 * 60 * 60 * 1000);

test.each([
  { isPersistent: false, lastMade: null, missingSince: null, isDue: false },
  { isPersistent: false, lastMade: null, missingSince: 0, isDue: true },
  { isPersistent: false, lastMade: 6, missingSince: 5, isDue: false },
  { isPersistent: false, lastMade: 8, missingSince: 1, isDue: true },
  { isPersistent: false, lastMade: 400, missingSince: null, isDue: false },
  { isPersistent: true, lastMade: null, missingSince: 29, isDue: false },
  { isPersistent: true, lastMade: 90, missingSince: 31, isDue: true },
])('a backup is due by days: %o', ({ isPersistent, lastMade, missingSince, isDue }) => {
  const backups = { lastMade: daysAgo(lastMade), missingSince: daysAgo(missingSince) };
  expect(isBackupDue(backups, isPersistent, NOW)).toBe(isDue);
});
