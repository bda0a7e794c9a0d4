// Holds one whole version of an exported site. store/offline.ts is the page's side of it.
import { cacheNames } from 'workbox-core';
import { precacheAndRoute } from 'workbox-precaching';
import { LAB_FOLDER, labCacheOf, unversioned } from './lab/lab-files.ts';

interface Lasting extends Event {
  waitUntil(work: Promise<unknown>): void;
}

/** As much of the worker's scope as is used: its own library of types can't be loaded beside the page's. */
declare const self: {
  readonly __WB_MANIFEST: { url: string; revision: string | null }[];
  readonly registration: { readonly scope: string };
  readonly clients: {
    claim(): Promise<void>;
    matchAll(options: { includeUncontrolled: true }): Promise<readonly { readonly url: string }[]>;
  };
  skipWaiting(): Promise<void>;
  addEventListener(type: 'install' | 'activate' | 'message', listener: (event: Lasting) => void): void;
  addEventListener(
    type: 'fetch',
    listener: (event: { readonly request: Request; respondWith(response: Promise<Response>): void }) => void,
  ): void;
};

const { scope } = self.registration;
const ASSETS = `${scope}assets/`;
/** The files of earlier versions, for tabs that were open during an update. Their names hold hashes, so none clash. */
const EARLIER = `earlier-versions-${scope}`;
const LAB = labCacheOf(scope);

const files = self.__WB_MANIFEST;
const labFiles = files.filter(({ url }) => url.startsWith(LAB_FOLDER)).map(({ url }) => scope + url);

// Routes are in the fragment, so no other address is the page's: the host's other pages are left alone.
precacheAndRoute(
  files.filter(({ url }) => !url.startsWith(LAB_FOLDER)),
  { ignoreURLParametersMatching: [/./] },
);

self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (!request.url.startsWith(ASSETS)) return;
  const cacheName = request.url.startsWith(scope + LAB_FOLDER) ? LAB : EARLIER;
  event.respondWith(caches.match(request.url, { cacheName }).then((kept) => kept ?? fetch(request)));
});

self.addEventListener('install', (event) => event.waitUntil(renewLabFiles()));

// The page's one message is that the player has asked for this version.
self.addEventListener('message', (event) => event.waitUntil(keepEarlierFiles().finally(() => self.skipWaiting())));

self.addEventListener('activate', (event) => event.waitUntil(takeOver()));

/** So that whatever of the lab worked offline still does after an update. */
async function renewLabFiles(): Promise<void> {
  const cache = await caches.open(LAB);
  const kept = (await cache.keys()).map(({ url }) => url);
  await cache.addAll(labFiles.filter((url) => !kept.includes(url) && kept.map(unversioned).includes(unversioned(url))));
}

/** Workbox deletes them when this version takes over. */
async function keepEarlierFiles(): Promise<void> {
  const [current, earlier] = await Promise.all([caches.open(cacheNames.precache), caches.open(EARLIER)]);
  for (const request of await current.keys()) {
    const response = request.url.startsWith(ASSETS) && (await current.match(request));
    if (response) await earlier.put(request.url, response);
  }
}

async function takeOver(): Promise<void> {
  const tabs = (await self.clients.matchAll({ includeUncontrolled: true })).filter(({ url }) => url.startsWith(scope));
  // The tab that asked is about to reload.
  if (tabs.length <= 1) await dropEarlierFiles();
  await self.clients.claim();
}

async function dropEarlierFiles(): Promise<void> {
  await caches.delete(EARLIER);
  const lab = await caches.open(LAB);
  for (const request of await lab.keys()) if (!labFiles.includes(request.url)) await lab.delete(request);
}
