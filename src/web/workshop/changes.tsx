import type { ReactNode } from 'react';
import { sure } from '../../engine/errors.ts';
import type { Game } from '../../engine/game.ts';
import { count } from '../../engine/words.ts';

const MOST_SHOWN = 12;

/** The built-in list's rows, each as one string. */
export function builtInRows({ file }: Game): Set<string> {
  const { grid, builtIn } = sure(file);
  return new Set(sure(grid).rowsOf(builtIn({})).map(String));
}

/** How a card list differs from the built-in one. */
export function Changes({ game, content }: { game: Game; content: unknown }): ReactNode {
  const rows = sure(game.file?.grid).rowsOf(content);
  const builtIn = builtInRows(game);
  const changed = rows.filter((row) => !builtIn.has(String(row)));
  return (
    <>
      <p>
        A card list of {count(rows.length, 'row')}, with {changed.length} new or changed from the built-in one.
      </p>
      <ul>
        {[...new Set(changed.map((row) => row.filter(Boolean).join(' · ')))].slice(0, MOST_SHOWN).map((row) => (
          <li key={row}>{row}</li>
        ))}
      </ul>
    </>
  );
}
