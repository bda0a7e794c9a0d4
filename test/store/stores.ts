// Each kind of store, over empty data. A test can open it more than once, as two windows would.
import 'fake-indexeddb/auto';
import { randomUUID } from 'node:crypto';
import { onTestFinished } from 'vitest';
import type { Store } from '../../src/app/store.ts';
import { openStore } from '../../src/node/store/store.ts';
import { serve } from '../../src/server/serve.ts';
import { openIndexedDb } from '../../src/web/store/browser/indexed-db.ts';
import { memoryTables } from '../../src/web/store/browser/memory.ts';
import { storeOnTables } from '../../src/web/store/browser/store.ts';
import { callOn, type Send, storeOver } from '../../src/web/store/calls.ts';
import { sendOverHttp } from '../../src/web/store/http.ts';
import { Outbox } from '../../src/web/store/outbox.ts';
import { scratch } from '../support/scratch.ts';

/** As the page has it. */
function behindOutbox(send: Send) {
  const outbox = new Outbox(send, { onChange: () => {}, onTrouble: () => {} });
  return storeOver((call) => outbox.call(call));
}

export async function serveStore(store: Store, pageFolder = scratch()) {
  const serving = await serve(store, pageFolder, [0]);
  if (!serving.ok) throw new Error(serving.error.code);
  onTestFinished(serving.value.close);
  return serving.value;
}

export const STORES: Record<string, () => Promise<() => Promise<Store>>> = {
  SQLite: async () => {
    const folder = scratch();
    return async () => openStore(folder);
  },
  HTTP: async () => {
    const served = openStore(scratch());
    const { url } = await serveStore(served);
    return Object.assign(async () => behindOutbox(sendOverHttp(url)), { served });
  },
  IndexedDB: async () => {
    const name = randomUUID();
    return async () => {
      const store = storeOnTables(await openIndexedDb(name));
      return behindOutbox((call) => callOn(store, call));
    };
  },
  memory: async () => {
    const tables = memoryTables();
    return async () => storeOnTables(tables);
  },
};
