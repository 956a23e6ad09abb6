// One tooltip for the whole page. Anything with `data-explain` explains itself on hover, touch or focus.
// What a touch would play explains itself when the finger stays on it.

import { computePosition, flip, offset, shift } from '@floating-ui/dom';
import { type ReactNode, useEffect } from 'react';
import { words } from '../../engine/language/words.ts';
import { labelledSum, type Sum } from '../../engine/sum.ts';
import { Button } from './button.tsx';
import { LONG_PRESS } from './input-guard.ts';

/** A touch that does something needs no explanation after it. */
const ACTS = '[data-move], [data-leads], [data-shortcut], [data-opens]';

export function Explainer(): ReactNode {
  useEffect(() => {
    const tip = Object.assign(document.createElement('div'), { className: 'explainer' });
    tip.setAttribute('aria-hidden', 'true');
    let explained: Element | null | undefined;
    // What it explains may change or leave the page while the pointer stands still.
    const watcher = new MutationObserver(() => {
      const isGone = !explained?.isConnected || explained.closest('[inert]');
      if (isGone || explained?.getAttribute('data-explain') !== tip.textContent) hide();
    });
    function hide(): void {
      watcher.disconnect();
      tip.remove();
    }
    const show = async (event: Event): Promise<void> => {
      const subject = (event.target as Element).closest?.('[data-explain]');
      hide();
      if (!subject?.isConnected || (event.type === 'click' && subject.matches(ACTS))) return;
      if (event.type === 'focusin' && !subject.matches(':focus-visible')) return;
      if (event.type === 'pointerover' && (event as PointerEvent).pointerType === 'touch') return;
      tip.textContent = subject.getAttribute('data-explain');
      // Only what is inside a modal dialog shows above it. A popover would too, but Safari 16 has none.
      (subject.closest('dialog') ?? document.body).append(tip);
      explained = subject;
      watcher.observe(document.body, { subtree: true, childList: true, attributeFilter: ['data-explain', 'inert'] });
      const { x, y } = await computePosition(subject, tip, {
        strategy: 'fixed',
        placement: 'top',
        middleware: [offset(8), flip(), shift({ padding: 6 })],
      });
      tip.style.translate = `${x}px ${y}px`;
    };
    const stop = new AbortController();
    const first = { signal: stop.signal, capture: true };
    for (const type of ['pointerover', 'focusin', 'click']) document.addEventListener(type, show, first);
    let holding: ReturnType<typeof setTimeout> | undefined;
    const hold = (event: PointerEvent): void => {
      if (event.pointerType === 'touch') holding = setTimeout(() => show(event), LONG_PRESS);
    };
    document.addEventListener('pointerdown', hold, first);
    for (const type of ['pointerup', 'pointercancel', 'touchmove'])
      document.addEventListener(type, () => clearTimeout(holding), first);
    for (const type of ['scroll', 'keydown', 'pointerdown']) document.addEventListener(type, hide, first);
    stop.signal.addEventListener('abort', hide);
    return () => stop.abort();
  }, []);
  return null;
}

interface Props {
  says: string;
  children: ReactNode;
}

/** What the eye takes in at a glance, a screen reader gets as a sentence. */
export const Drawn = ({ says, children }: Props): ReactNode => (
  <>
    <span className="visually-hidden">{says}</span>
    <span className="drawn" aria-hidden="true">
      {children}
    </span>
  </>
);

/** Something small that says what it is. */
export const Fact = ({ says, className = '', children }: Props & { className?: string }): ReactNode => (
  <Button className={`fact ${className}`} data-explain={says}>
    <Drawn says={says}>{children}</Drawn>
  </Button>
);

/** A number that opens to show its sum. */
export const Total = ({ sum, children }: { sum: Sum; children?: ReactNode }): ReactNode => (
  <Fact says={words(labelledSum(sum))} className="total">
    {children ?? sum.total}
  </Fact>
);
