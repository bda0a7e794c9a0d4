// Screens and dialogs are fetched when they are first opened, and by then the host may be away.

import type { ComponentType, JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { orElse } from '../../app/store.ts';
import { SITE } from '../store/host.ts';
import { keeping } from '../store/open.ts';
import { keepingStatus } from '../store/status.ts';
import { Dialog } from '../ui/dialog.tsx';
import { useLoaded } from '../ui/use-loaded.ts';
import { DeadEnd } from './dead-end.tsx';
import type { Route } from './router.ts';
import { keepingWords, withWords } from './words.ts';

const RETRY_MS = 1_000;

/** Browsers never fetch a script or stylesheet again once it has failed, and any part may share it. */
let hasLostAFile = false;
addEventListener('vite:preloadError', () => {
  // A site that is held offline has every shared file. Only the lab's editor can be missing, and nothing else needs it.
  hasLostAFile = !navigator.serviceWorker?.controller;
});

type Load<T> = () => Promise<T>;
const fetched = new Map<Load<unknown>, unknown>();

/** Null if it can't be had whole without a reload. */
export async function fetchPart<T>(load: Load<T>): Promise<T | null> {
  if (fetched.has(load)) return fetched.get(load) as T;
  if (hasLostAFile) return null;
  try {
    const part = await withWords(load());
    fetched.set(load, part);
    return part;
  } catch (error) {
    // If the first part fails although the host is there, a reload would only fail again.
    if (hasLostAFile && (fetched.size > 0 || !(await hostAnswers()))) return null;
    throw error;
  }
}

/** A screen that is fetched when it is first shown. */
export function LazyScreen({
  load,
  at,
}: {
  readonly load: Load<ComponentType<Route>>;
  readonly at: Route;
}): JSX.Element | null {
  const Screen = useLoaded(() => fetchPart(load), [load]);
  if (Screen === null) return <MissingScreen />;
  return Screen ? <Screen {...at} /> : null;
}

export function MissingScreen(): JSX.Element {
  return <DeadEnd title={keepingWords.value.unreadable} cause={<AwaitingHost />} />;
}

export function MissingDialog({ onClose }: { readonly onClose: () => void }): JSX.Element {
  return (
    <Dialog title={keepingWords.value.unreadable} onClose={onClose}>
      <AwaitingHost />
    </Dialog>
  );
}

/** Says why a part is missing, and reloads the page once it can be had. */
function AwaitingHost(): JSX.Element {
  useLayoutEffect(() => {
    let isShown = true;
    const reloadOnceBack = async (): Promise<void> => {
      // Any question lets the store find out that its server is away.
      await orElse(keeping, {}, (store) => store.getSettings());
      const isBack = keepingStatus.value.kind !== 'away' && (await hostAnswers());
      if (!isShown) return;
      if (isBack) location.reload();
      else setTimeout(reloadOnceBack, RETRY_MS);
    };
    void reloadOnceBack();
    return () => {
      isShown = false;
    };
  }, []);
  return <>{keepingWords.value.untilServerIsBack}</>;
}

function hostAnswers(): Promise<boolean> {
  return fetch(SITE, { method: 'HEAD', cache: 'no-store' }).then(
    ({ ok }) => ok,
    () => false,
  );
}
