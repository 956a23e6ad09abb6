// Makes the browser's Back close what lies over the page, before it leaves the page.
// One extra entry of the history stands for all that is open. It stays when they are closed by hand, since going back by
// script would race with a link that is being followed. Back then passes over it.

import { useEffect, useEffectEvent } from 'react';

const closers: (() => void)[] = [];

const addressOfExtraEntry = (): string | undefined => (history.state?.isExtra ? location.href : undefined);
let extraEntryAt = addressOfExtraEntry();

function addExtraEntry(): void {
  if (!addressOfExtraEntry()) history.pushState({ isExtra: true }, '');
  extraEntryAt = location.href;
}

addEventListener('popstate', () => {
  const hasLeftIt = extraEntryAt === location.href && !addressOfExtraEntry();
  extraEntryAt = addressOfExtraEntry();
  if (!hasLeftIt) return;
  const close = closers.at(-1);
  if (!close) return history.back();
  if (closers.length > 1) addExtraEntry();
  close();
});

/** While there is a `close`, Back calls it. */
export function useBackButton(close: (() => void) | undefined): void {
  const isOpen = close !== undefined;
  const onBack = useEffectEvent(() => close?.());
  useEffect(() => {
    if (!isOpen) return undefined;
    const closer = (): void => onBack();
    closers.push(closer);
    addExtraEntry();
    return () => void closers.splice(closers.indexOf(closer), 1);
  }, [isOpen]);
}
