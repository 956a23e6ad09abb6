// Offline use, and new releases. One that has arrived waits, so that it never interrupts a game: it is offered, and the
// next reload takes it.
import { Store } from './store.ts';

/** In milliseconds. Chromium puts off a change of workers that is asked for while the old one is serving the page. */
const TIME_TO_LOAD = 1500;
const LOOK_EVERY = 15 * 60_000;

/** Loads the release that waits, if there is one. */
export const nextRelease = new Store<(() => void) | undefined>(undefined);

let isAPartMissing = false;

/** Whether a script or a style of this release has failed to load. */
export const hasMissedAPart = (): boolean => isAPartMissing;

let registration: ServiceWorkerRegistration | undefined;

function takeOver(worker: ServiceWorker): void {
  // Another tab may have taken it already.
  if (worker.state !== 'installed') location.reload();
  else {
    navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
    worker.postMessage({ type: 'SKIP_WAITING' });
  }
}

const scriptOf = (page: Document): string | null | undefined =>
  page.querySelector('script[type=module]')?.getAttribute('src');

/** Without HTTPS there is no service worker. The name of the page's script changes with every release. */
async function compareScripts(): Promise<void> {
  const text = await (await fetch(location.pathname, { cache: 'no-cache' })).text();
  const served = scriptOf(new DOMParser().parseFromString(text, 'text/html'));
  if (served && served !== scriptOf(document)) nextRelease.set(() => location.reload());
}

/** A browser looks by itself only when a page is loaded, and a table may stay open for weeks. */
export async function lookForRelease(): Promise<void> {
  if (document.hidden || !navigator.onLine) return;
  await (registration?.update() ?? compareScripts()).catch(() => undefined);
}

function watchInstalling(): void {
  const worker = registration?.installing;
  worker?.addEventListener('statechange', () => {
    if (worker.state === 'installed' && navigator.serviceWorker.controller) nextRelease.set(() => takeOver(worker));
  });
}

export async function watchForReleases(): Promise<void> {
  addEventListener('vite:preloadError', () => {
    isAPartMissing = true;
    void lookForRelease();
  });
  registration = await navigator.serviceWorker?.register('sw.js').catch(() => undefined);
  setInterval(lookForRelease, LOOK_EVERY);
  addEventListener('visibilitychange', lookForRelease);
  if (!registration) return;
  const { waiting } = registration;
  if (waiting && registration.active) {
    nextRelease.set(() => takeOver(waiting));
    setTimeout(() => takeOver(waiting), TIME_TO_LOAD);
  }
  registration.addEventListener('updatefound', watchInstalling);
  watchInstalling();
}
