// Drafts between visits. Each tab remembers the one that it had open, and the browser every one with unsaved work.
import * as v from 'valibot';
import { type Draft, DraftSchema } from '../../app/draft/draft.ts';
import { randomHex } from '../../core/ids.ts';
import { readJson } from '../../core/schemas.ts';

/** One level in the making: what all the states of its draft share. */
export interface Sheet {
  id: string;
  /** When it was last kept, in milliseconds since 1970. */
  keptAt: number;
  /** The fingerprint of the level in "My levels" that it was last opened from or saved to. */
  basedOn: string;
  /** The state that there is no need to keep: it is blank, or it is also in a file or in "My levels". */
  safe: Draft | undefined;
  /** The id of the sheet that this one took the place of. */
  readonly replaced?: string | undefined;
}

export interface Work {
  readonly sheet: Sheet;
  readonly draft: Draft;
}

/** A tab's open draft; and in the browser's storage, the last one that had nothing unsaved. */
const OPEN_KEY = 'rpz.draft';
const UNSAVED_PREFIX = 'rpz.draft.';

const KeptSchema = v.object({
  draft: DraftSchema,
  basedOn: v.string(),
  id: v.optional(v.string(), 'first'),
  keptAt: v.optional(v.number(), 0),
  isSafe: v.optional(v.boolean(), false),
  replaced: v.optional(v.string()),
});

const newSheetId = (): string => randomHex(8);

export function startWork(draft: Draft, basedOn = '', replaced?: Sheet): Work {
  return { draft, sheet: { id: newSheetId(), keptAt: 0, basedOn, safe: draft, replaced: replaced?.id } };
}

type Shelf = Pick<Storage, 'getItem' | 'setItem' | 'removeItem' | 'key' | 'length'>;

/** Its methods throw whatever a storage that is full or refused throws. */
export class KeptDrafts {
  readonly #tab: Shelf;
  readonly #browser: Shelf;

  constructor(tab: Shelf, browser: Shelf) {
    this.#tab = tab;
    this.#browser = browser;
  }

  /** What this tab had open; or, in a new tab, what was last worked on anywhere. */
  latest(): Work | undefined {
    return read(this.#tab, OPEN_KEY) ?? newestFirst([read(this.#browser, OPEN_KEY), ...this.unsaved()])[0];
  }

  unsaved(): Work[] {
    const keys = Array.from({ length: this.#browser.length }, (_, index) => this.#browser.key(index) ?? '');
    return newestFirst(keys.filter((key) => key.startsWith(UNSAVED_PREFIX)).map((key) => read(this.#browser, key)));
  }

  keep({ sheet, draft }: Work): void {
    const there = read(this.#browser, UNSAVED_PREFIX + sheet.id);
    // Another tab has gone on with this draft. From here they are two.
    if (there && there.sheet.keptAt !== sheet.keptAt) sheet.id = newSheetId();

    const { safe, ...facts } = { ...sheet, keptAt: Math.max(Date.now(), sheet.keptAt + 1) };
    const text = JSON.stringify({ ...facts, draft, isSafe: draft === safe });
    this.#browser.setItem(draft === safe ? OPEN_KEY : UNSAVED_PREFIX + sheet.id, text);
    // The first release kept unsaved work under the open key. It has a key of its own now.
    if (draft !== safe && sheet.keptAt === 0) this.#browser.removeItem(OPEN_KEY);
    if (draft === safe) this.discard(sheet);
    sheet.keptAt = facts.keptAt;
    this.#tab.setItem(OPEN_KEY, text);
  }

  discard({ id }: Sheet): void {
    this.#browser.removeItem(UNSAVED_PREFIX + id);
  }
}

function read(shelf: Shelf, key: string): Work | undefined {
  const kept = readJson(KeptSchema, shelf.getItem(key) ?? '');
  if (!kept) return undefined;
  const { draft, isSafe, ...facts } = kept;
  return { draft, sheet: { ...facts, safe: isSafe ? draft : undefined } };
}

function newestFirst(works: readonly (Work | undefined)[]): Work[] {
  return works.filter((work) => work !== undefined).sort((a, b) => b.sheet.keptAt - a.sheet.keptAt);
}
