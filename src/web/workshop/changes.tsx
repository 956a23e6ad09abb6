import type { ReactNode } from 'react';
import { sure } from '../../engine/errors.ts';
import type { Game, Grid } from '../../engine/game.ts';
import { words } from '../../engine/language/words.ts';
import { labels } from '../../engine/phrases.ts';
import { nameColumnOf } from './drafts.ts';
import { say, t } from './messages/index.ts';

const MOST_SHOWN = 12;

/** The built-in list's rows, each as one string. */
export function builtInRows({ file }: Game): Set<string> {
  const { grid, builtIn } = sure(file);
  return new Set(sure(grid).rowsOf(builtIn({})).map(String));
}

/** A row's cells as the grid shows them. */
export const rowInWords = ({ columns }: Grid<unknown>, row: string[]): string =>
  words(
    labels(
      ...columns.map(({ label, choices, isNumber }, place) => {
        const text = row[place] ?? '';
        return text && (isNumber ? say('number-cell', { column: label, value: text }) : (choices?.[text] ?? text));
      }),
    ),
  );

/** How a card list differs from the built-in one. */
export function Changes({ game, content }: { game: Game; content: unknown }): ReactNode {
  const file = sure(game.file);
  const grid = sure(file.grid);
  const nameOf = (row: string[]): string => row[nameColumnOf(grid)] ?? '';
  const rows = grid.rowsOf(content);
  const builtIn = builtInRows(game);
  const changed = [...new Set(rows.filter((row) => !builtIn.has(String(row))).map((row) => rowInWords(grid, row)))];
  const gone = grid
    .rowsOf(file.builtIn({}))
    .map(nameOf)
    .filter((name) => !rows.some((row) => nameOf(row) === name));
  return (
    <>
      <p>{t('card-changes', { rows: rows.length, changed: changed.length, gone: gone.length })}</p>
      <ul>
        {changed.slice(0, MOST_SHOWN).map((row) => (
          <li key={row}>{row}</li>
        ))}
        {gone.length > 0 && gone.length <= MOST_SHOWN && <li>{t('without-cards', { names: gone })}</li>}
      </ul>
    </>
  );
}
