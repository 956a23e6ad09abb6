import { type RefObject, useEffect } from 'react';
import type { Move } from '../../engine/game.ts';

type Board = RefObject<HTMLElement | null>;

/** Marks whatever plays a move, or else whatever opens the way to it: `data-leads` lists those moves. */
export function useHighlight(board: Board, move: Move | undefined): void {
  useEffect(() => {
    const root = board.current;
    if (!root || !move) return undefined;
    const all = (selector: string): Element[] => [...root.querySelectorAll(selector)];
    const mark = (wanted: Element[]): void => {
      for (const element of all('[data-pointed]')) element.toggleAttribute('data-pointed', wanted.includes(element));
      for (const element of wanted) element.toggleAttribute('data-pointed', true);
      wanted.findLast((element) => element.closest('.sheets'))?.scrollIntoView({ block: 'nearest' });
    };
    const point = (): void => {
      const playing = all(`[data-move="${CSS.escape(move)}"]`);
      mark(playing.length > 0 ? playing : all(`[data-leads~="${CSS.escape(move)}"]`));
    };
    const watcher = new MutationObserver(point);
    watcher.observe(root, { subtree: true, childList: true, attributeFilter: ['data-move', 'data-leads'] });
    point();
    return () => {
      watcher.disconnect();
      mark([]);
    };
  }, [board, move]);
}

let byKeyboard = false;
function noteInput({ type }: Event): void {
  byKeyboard = type === 'keydown';
}
for (const type of ['keydown', 'pointerdown']) addEventListener(type, noteInput, true);

/** When a move takes away what had the keyboard's focus, gives it to the next thing that can be played. */
export function useKeptFocus(board: Board): void {
  useEffect(() => {
    if (!byKeyboard || !document.activeElement?.matches('body, [inert] *')) return;
    const first = (selector: string) => board.current?.querySelector<HTMLElement>(selector);
    (first('.dock :is([data-move], .go-on)') ?? first('[data-move], [data-leads]') ?? first('.ending'))?.focus({
      preventScroll: true,
    });
  });
}
