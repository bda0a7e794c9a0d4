// An exported site works offline through a service worker, which holds one whole version of it. A newer version waits
// until the player asks for it or closes the last tab, and other tabs go on with the one that they have. See ../sw.ts.
import { signal } from '@preact/signals';
import { HAS_SERVER, SITE } from './host.ts';

/** Switches to a newer version of the site, once one is ready. */
export const update = signal<() => void>();

/** Whether the whole site is held, so that it would work with no connection. */
export const worksOffline = signal(false);

/** `onReady` is called at the first visit only, once the site is held. */
export async function workOffline(onReady: () => void): Promise<void> {
  if (HAS_SERVER) return;
  // Without HTTPS, or where storage is refused, there is no service worker and the site needs its host.
  const registration = await register().catch(() => undefined);
  if (!registration) return;

  const wasHeld = registration.active !== null;
  void navigator.serviceWorker.ready.then(() => {
    worksOffline.value = true;
    if (!wasHeld) onReady();
  });

  const offerWaiting = (): void => {
    if (registration.waiting && registration.active) update.value = () => switchOver(registration);
  };
  const watchInstalling = (): void => registration.installing?.addEventListener('statechange', offerWaiting);
  offerWaiting();
  watchInstalling();
  registration.addEventListener('updatefound', watchInstalling);
  // An installed app can stay open for weeks without a reload.
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) registration.update().catch(() => {});
  });
}

async function register(): Promise<ServiceWorkerRegistration> {
  return navigator.serviceWorker.register(new URL('sw.js', SITE));
}

function switchOver({ waiting }: ServiceWorkerRegistration): void {
  // With none waiting, another tab has switched already.
  if (!waiting) location.reload();
  waiting?.addEventListener('statechange', () => waiting.state === 'activated' && location.reload());
  waiting?.postMessage({ type: 'SKIP_WAITING' });
}
