// An exported site works offline through a service worker, which holds one whole version of it. A newer version waits
// until the player asks for it or closes the last tab, so no game ever runs on parts of two.
import { signal } from '@preact/signals';
import { HAS_SERVER, SITE } from './host.ts';

/** Switches to a newer version of the site, once one is ready. */
export const update = signal<() => void>();

export async function workOffline(): Promise<void> {
  if (HAS_SERVER) return;
  // Without HTTPS, or where storage is refused, there is no service worker and the site needs its host.
  const registration = await register().catch(() => undefined);
  if (!registration) return;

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
