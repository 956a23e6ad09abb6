// Offline use, and new releases. One that has arrived waits, so that it never interrupts a game: it is offered, and the
// next reload takes it.
import { Store } from './store.ts';

/** In milliseconds. Chromium puts off a change of workers that is asked for while the old one is serving the page. */
const TIME_TO_LOAD = 1500;

/** The service worker of a release that waits. */
export const nextRelease = new Store<ServiceWorker | undefined>(undefined);

export function takeRelease(worker: ServiceWorker): void {
  // Another tab may have taken it already.
  if (worker.state !== 'installed') location.reload();
  else {
    navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
    worker.postMessage({ type: 'SKIP_WAITING' });
  }
}

export async function watchForReleases(): Promise<void> {
  const registration = await navigator.serviceWorker?.register('sw.js').catch(() => undefined);
  if (!registration) return;
  const watch = (): void => {
    const worker = registration.installing;
    worker?.addEventListener('statechange', () => {
      if (worker.state === 'installed' && navigator.serviceWorker.controller) nextRelease.set(worker);
    });
  };
  const { waiting } = registration;
  if (waiting && registration.active) {
    nextRelease.set(waiting);
    setTimeout(() => takeRelease(waiting), TIME_TO_LOAD);
  }
  registration.addEventListener('updatefound', watch);
  watch();
}
