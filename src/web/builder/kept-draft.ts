// The draft is kept twice: for this tab, so that two tabs each get their own back on a reload, and for the next visit.
import { signal } from '@preact/signals';
import * as v from 'valibot';
import { readJson } from '../../core/schemas.ts';
import { DraftSchema } from './model/draft.ts';

const KEY = 'rpz.draft';
const STORAGES = ['sessionStorage', 'localStorage'] as const;
/** A large draft takes a while to write, so that waits for a pause in the work. */
const PAUSE_MS = 300;

const KeptSchema = v.object({
  draft: DraftSchema,
  /** The fingerprint of the file in "My levels" that the draft was last opened from or saved to. */
  basedOn: v.string(),
});
type Kept = v.InferOutput<typeof KeptSchema>;

export const isDraftKept = signal(true);

export function readKeptDraft(): Kept | undefined {
  for (const storage of STORAGES) {
    try {
      const kept = readJson(KeptSchema, window[storage].getItem(KEY) ?? '');
      if (kept) return kept;
    } catch {
      isDraftKept.value = false;
    }
  }
  return undefined;
}

let unwritten: Kept | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;

export function keepDraft(kept: Kept): void {
  unwritten = kept;
  clearTimeout(timer);
  timer = setTimeout(write, PAUSE_MS);
}

function write(): void {
  if (!unwritten) return;
  const text = JSON.stringify(unwritten);
  unwritten = undefined;
  try {
    for (const storage of STORAGES) window[storage].setItem(KEY, text);
    isDraftKept.value = true;
  } catch {
    isDraftKept.value = false;
  }
}

addEventListener('pagehide', write);
document.addEventListener('visibilitychange', write);
