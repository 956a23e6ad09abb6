// Routes live in the fragment, so the page works from any folder of any static host.
import { useSyncExternalStore } from 'react';

function subscribe(changed: () => void): () => void {
  addEventListener('hashchange', changed);
  return () => removeEventListener('hashchange', changed);
}

/** Mail and chat programs take the full stop or the bracket after a link for a part of it, and add a query of their own. */
const withoutAdditions = (fragment: string): string =>
  fragment.replace(/[?&].*/, '').replace(/(?:%[\dA-F]{2}|[.,;:!)\]}>"'*])+$/i, '');

export const useRoute = (): string[] =>
  withoutAdditions(useSyncExternalStore(subscribe, () => location.hash))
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
