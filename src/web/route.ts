// Routes live in the fragment, so the page works from any folder of any static host.
import { useSyncExternalStore } from 'react';

function subscribe(changed: () => void): () => void {
  addEventListener('hashchange', changed);
  return () => removeEventListener('hashchange', changed);
}

export const useRoute = (): string[] =>
  useSyncExternalStore(subscribe, () => location.hash)
    .split('/')
    .slice(1);

/** What a page is given: the part of the route after its name, and any more. */
export interface PageProps {
  id: string;
  more: string[];
}

export const href = (...parts: string[]): string => `#/${parts.join('/')}`;

export const goTo = (...parts: string[]): void => location.assign(href(...parts));

/** Goes on without leaving the present page in the history. */
export const moveTo = (...parts: string[]): void => location.replace(href(...parts));
