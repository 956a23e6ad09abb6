import { type RefObject, useEffect } from 'react';
import type { Move } from '../../engine/game.ts';

type Board = RefObject<HTMLElement | null>;

/** Marks whatever plays a move, also when it appears only after a touch. `data-leads` lists the moves that an element opens the way to. */
export function useHighlight(board: Board, move: Move | undefined): void {
  useEffect(() => {
    const root = board.current;
    if (!root || !move) return undefined;
    const mark = (on: boolean): void => {
      for (const element of root.querySelectorAll<HTMLElement>('[data-move], [data-leads], [data-pointed]')) {
        element.toggleAttribute(
          'data-pointed',
          on && (element.dataset.move === move || (element.dataset.leads ?? '').split(' ').includes(move)),
        );
      }
    };
    const watcher = new MutationObserver(() => mark(true));
    watcher.observe(root, { subtree: true, childList: true, attributeFilter: ['data-move', 'data-leads'] });
    mark(true);
    root.querySelector('[data-pointed]')?.scrollIntoView({ block: 'nearest' });
    return () => {
      watcher.disconnect();
      mark(false);
    };
  }, [board, move]);
}

let byKeyboard = false;
addEventListener(
  'keydown',
  () => {
    byKeyboard = true;
  },
  true,
);
addEventListener(
  'pointerdown',
  () => {
    byKeyboard = false;
  },
  true,
);

/** When a move takes away what had the keyboard's focus, gives it to the next thing that can be played. */
export function useKeptFocus(board: Board): void {
  useEffect(() => {
    if (byKeyboard && document.activeElement === document.body)
      board.current?.querySelector<HTMLElement>('[data-move], [data-leads]')?.focus();
  });
}
