// Tells the screens when what they have read from the store may no longer be so.
import { signal } from '@preact/signals';

/** The writes of one move arrive together, and are one change. */
const SETTLING_MS = 40;

/** Goes up when the store is back, another tab has written to it, or the player returns from another program. */
export const storeVersion = signal(0);

export function readStoreAgain(): void {
  storeVersion.value++;
}

const otherTabs = new BroadcastChannel('rpz.store');

export function tellOtherTabs(): void {
  otherTabs.postMessage(null);
}

let settling: ReturnType<typeof setTimeout> | undefined;

function readSoonIfSeen(): void {
  clearTimeout(settling);
  if (!document.hidden) settling = setTimeout(readStoreAgain, SETTLING_MS);
}

otherTabs.addEventListener('message', readSoonIfSeen);
document.addEventListener('visibilitychange', readSoonIfSeen);
addEventListener('focus', readSoonIfSeen);
