// A browser may erase a site's data. The page asks it not to, and tells the player when a backup is due.
import { signal } from '@preact/signals';
import { rememberedByAll } from '../shell/settings.ts';
import { isBackupDue } from './backup-due.ts';
import { HAS_SERVER } from './host.ts';

const asTime = (kept: string | null): number => Number(kept) || 0;
export const lastBackup = rememberedByAll('lastBackup', asTime);
const missingSince = rememberedByAll('missingFromBackupSince', asTime);

/** Whether the browser has agreed to keep the data until the player clears it. Plain HTTP can't ask. */
export const isPersistent = signal(false);
let hasAsked = false;

if (!HAS_SERVER) learn(navigator.storage?.persisted());

function learn(answer: Promise<boolean> | undefined): void {
  answer?.then(
    (isGranted) => {
      isPersistent.value ||= isGranted;
    },
    () => {},
  );
}

/** Firefox puts the question to the player, so it waits until there is something to lose. */
export function askToPersist(): void {
  if (!hasAsked) learn(navigator.storage?.persist());
  hasAsked = true;
}

/** Something has been stored that the player would miss. */
export function noteWorthBackingUp(): void {
  missingSince.value ||= Date.now();
}

export function noteBackup(): void {
  lastBackup.value = Date.now();
  missingSince.value = 0;
}

export function shouldBackUp(): boolean {
  return isBackupDue({ lastMade: lastBackup.value, missingSince: missingSince.value }, isPersistent.value, Date.now());
}
