// What kind of screen this is, and how large things are on it.

import { type RefObject, useLayoutEffect, useState, useSyncExternalStore } from 'react';
import { flushSync } from 'react-dom';
import { settings } from '../settings.ts';

/** The least size of a target for a finger, in pixels. */
export const FINGER = 44;

const WIDE = matchMedia('(min-width: 860px) and (min-height: 521px) and (orientation: landscape)');
const SIDEWAYS = matchMedia('(max-height: 520px) and (orientation: landscape)');

/** Which of its three layouts the room has. It is also a class of `.room`. */
export type Layout = 'upright' | 'sideways' | 'wide';

function layoutNow(): Layout {
  if (WIDE.matches) return 'wide';
  return SIDEWAYS.matches ? 'sideways' : 'upright';
}

function onLayoutChange(changed: () => void): () => void {
  const stop = new AbortController();
  for (const query of [WIDE, SIDEWAYS]) query.addEventListener('change', changed, { signal: stop.signal });
  return () => stop.abort();
}

export const useLayout = (): Layout => useSyncExternalStore(onLayoutChange, layoutNow);

const SHORT_PHONE = matchMedia('(max-width: 800px) and (max-height: 760px) and (orientation: portrait)');

function onShortPhoneChange(changed: () => void): () => void {
  SHORT_PHONE.addEventListener('change', changed);
  return () => SHORT_PHONE.removeEventListener('change', changed);
}

/** An upright phone with room for only one thing at a time. */
export const useIsShortPhone = (): boolean => useSyncExternalStore(onShortPhoneChange, () => SHORT_PHONE.matches);

export const isTouchScreen = (): boolean => matchMedia('(pointer: coarse)').matches;

export const wantsMotion = (): boolean =>
  settings.get().motion !== 'reduced' && !matchMedia('(prefers-reduced-motion: reduce)').matches;

export interface Size {
  width: number;
  height: number;
}

export function useSize(ref: RefObject<Element | null>): Size {
  const [size, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return undefined;
    const measure = (): void => {
      const { clientWidth: width, clientHeight: height } = element;
      setSize((old) => (old.width === width && old.height === height ? old : { width, height }));
    };
    // At once, so that no frame is painted with the old size.
    const watcher = new ResizeObserver(() => flushSync(measure));
    watcher.observe(element);
    measure();
    return () => watcher.disconnect();
  }, [ref]);
  return size;
}
