// The drafts in this browser's storage, which may be full or refused.
import { computed, signal } from '@preact/signals';
import { KeptDrafts, type Work } from './kept-drafts.ts';

/** A large draft takes a while to write, so that waits for a pause in the work. */
const PAUSE_MS = 300;

export const isDraftKept = signal(true);

function withKept<T>(use: (kept: KeptDrafts) => T): T | undefined {
  try {
    return use(new KeptDrafts(sessionStorage, localStorage));
  } catch {
    isDraftKept.value = false;
    return undefined;
  }
}

const changes = signal(0);

/** Every draft with unsaved work, the latest first. */
export const unsavedDrafts = computed(() => {
  void changes.value;
  return withKept((kept) => kept.unsaved()) ?? [];
});

export function latestDraft(): Work | undefined {
  return withKept((kept) => kept.latest());
}

export function discardDraft({ sheet }: Work): void {
  withKept((kept) => kept.discard(sheet));
  changes.value++;
}

let unwritten: Work | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;

export function keepDraftSoon(work: Work): void {
  unwritten = work;
  clearTimeout(timer);
  timer = setTimeout(writeUnwritten, PAUSE_MS);
}

export function keepDraft(work: Work): void {
  unwritten = undefined;
  isDraftKept.value = true;
  withKept((kept) => kept.keep(work));
  changes.value++;
}

function writeUnwritten(): void {
  if (unwritten) keepDraft(unwritten);
}

addEventListener('pagehide', writeUnwritten);
document.addEventListener('visibilitychange', writeUnwritten);
addEventListener('storage', ({ key }) => key?.startsWith('rpz.draft') && changes.value++);
