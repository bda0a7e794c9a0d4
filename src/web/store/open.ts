import { type Keeping, type Store, StoreError } from '../../app/store.ts';
import { type Call, callOn, isWrite, storeOver } from './calls.ts';
import { HAS_SERVER, SITE } from './host.ts';
import { sendOverHttp } from './http.ts';
import { Outbox } from './outbox.ts';
import { askToPersist, noteWorthBackingUp } from './safekeeping.ts';
import { inheritWrites, shelve } from './shelf.ts';
import { noteQueue, noteRecovery, noteTrouble } from './status.ts';
import { tellOtherTabs } from './version.ts';

const WORTH_BACKING_UP = new Set<keyof Store>(['recordEnding', 'putSave', 'putLevel', 'putBot']);

let watcher: ((call: Call) => void) | undefined;

/** Tells of each call as it is made, whatever becomes of it. */
export function watchCalls(watch: typeof watcher): void {
  watcher = watch;
}

/** The page's store, for sessions and `orElse`. Its failures show in `keepingStatus`. */
export const keeping: Keeping = { store: openStore(), onTrouble: noteTrouble };

/** It makes `orElse` fail instead of falling back, so that a store that fails never looks like one that is empty. */
export const insisting: Keeping = {
  store: keeping.store,
  onTrouble: (problem) => {
    throw new StoreError(problem);
  },
};

/** The store that the host declares. It can be used at once: calls wait for whatever is still to load. */
function openStore(): Store {
  let isAtRisk = false;
  const outbox = new Outbox(send, {
    onChange: (writes, isAway) => {
      shelve(writes);
      // The server may come back on another port, whose page can't see what is shelved here.
      isAtRisk = HAS_SERVER && isAway && writes.length > 0;
      noteQueue(writes.length, isAway);
    },
    onTrouble: noteTrouble,
  });
  addEventListener('beforeunload', (event) => isAtRisk && event.preventDefault());
  addEventListener('pagehide', () => outbox.setClosing(true));
  addEventListener('pageshow', () => outbox.setClosing(false));

  const inherited = inheritWrites((writes) => outbox.add(writes));
  return storeOver((call) => {
    const answer = inherited.then(() => outbox.call(call));
    watcher?.(call);
    return answer;
  });
}

async function send(call: Call): Promise<unknown> {
  const answer = await (HAS_SERVER ? sendOverHttp(SITE.href) : sendToBrowser)(call);
  if (call.operation === 'putGame' || call.operation === 'changeGame') noteRecovery();
  if (isWrite(call) || call.operation === 'renamePlayer') tellOtherTabs();
  return answer;
}

async function sendToBrowser(call: Call): Promise<unknown> {
  const { browserStore } = await import('./browser/open.ts');
  const answer = await callOn(await browserStore, call);
  if (call.operation === 'changeGame' || WORTH_BACKING_UP.has(call.operation)) askToPersist();
  if (WORTH_BACKING_UP.has(call.operation)) noteWorthBackingUp();
  return answer;
}
