// A card list as a grid. Its rows are numbered as a spreadsheet would, so that a fault names the same row in both.

import { type ReactNode, type Ref, useImperativeHandle, useMemo, useRef, useState } from 'react';
import { sure } from '../../engine/errors.ts';
import { FIRST_ROW } from '../../engine/files/csv.ts';
import type { Finding, Findings } from '../../engine/files/findings.ts';
import type { Game, Grid } from '../../engine/game.ts';
import { words } from '../../engine/language/words.ts';
import { asLabel } from '../../engine/phrases.ts';
import { Button } from '../parts/button.tsx';
import { Options } from '../parts/forms/fields.tsx';
import { freshName } from './builder/edits.ts';
import { builtInRows, rowInWords } from './changes.tsx';
import { nameColumnOf } from './drafts.ts';
import { say, t } from './messages/index.ts';

interface CellProps {
  column: Grid<unknown>['columns'][number];
  label: string;
  text: string;
  isFaulty: boolean;
  hasAWarning: boolean;
  /** It means nothing in this row. One that holds something can still be emptied. */
  isUnused: boolean;
  onChange(text: string): void;
}

function Cell({ column, label, text, isFaulty, hasAWarning, isUnused, onChange }: CellProps): ReactNode {
  const { name, choices, isNumber, width = 3 } = column;
  const field = {
    'aria-label': label,
    'aria-invalid': isFaulty,
    className: hasAWarning ? 'warned' : undefined,
    disabled: isUnused && text === '',
    value: text,
  };
  return (
    <td data-column={name} className={isNumber ? 'number' : choices ? 'choice' : 'words'}>
      {choices ? (
        <select {...field} onChange={({ target }) => onChange(target.value)}>
          <Options
            choices={Object.entries(Object.hasOwn(choices, text) ? choices : { ...choices, [text]: text }).map(
              ([value, label]) => [value, words(label)],
            )}
          />
        </select>
      ) : (
        <input
          {...field}
          size={width}
          maxLength={200}
          inputMode={isNumber ? 'numeric' : 'text'}
          onFocus={({ target }) => isNumber && target.select()}
          onChange={({ target }) => onChange(target.value)}
        />
      )}
    </td>
  );
}

interface Props {
  game: Game;
  name: string;
  rows: string[][];
  validation: Findings;
  ref: Ref<{ show(finding: Finding): void }>;
  onRename(name: string): void;
  onChange(rows: string[][]): void;
}

export function CardGrid({ game, name, rows, validation, ref, onRename, onChange }: Props): ReactNode {
  const { faults, warnings } = validation;
  const grid = sure(game.file?.grid);
  const { columns, help, newRows } = grid;
  const builtIn = useMemo(() => builtInRows(game), [game]);
  const [sought, setSought] = useState('');
  /** Found when the search is typed, so that a row stays while its name is changed. */
  const [found, setFound] = useState<number[]>();
  const body = useRef<HTMLTableSectionElement>(null);
  const isAbout = (findings: Finding[], place: number, column?: string): boolean =>
    findings.some((finding) => finding.row === place + FIRST_ROW && (!column || finding.column === column));
  useImperativeHandle(ref, () => ({
    show: ({ row, column = 'name' }) =>
      body.current?.querySelector<HTMLElement>(`[data-row="${row}"] [data-column="${column}"] > *`)?.focus(),
  }));
  const nameColumn = nameColumnOf(grid);
  const nameOf = (row: string[]): string => row[nameColumn] ?? '';

  function seek(text: string): void {
    setSought(text);
    const typed = text.trim().toLowerCase();
    const matches = (row: string[] = []): boolean => rowInWords(grid, row).toLowerCase().includes(typed);
    setFound(typed ? [...rows.keys()].filter((place) => matches(rows[place])) : undefined);
  }
  function replaceRows(next: string[][]): void {
    seek('');
    onChange(next);
  }
  /** With a name that no other row has. */
  const copyOf = (row: string[]): string[] => row.with(nameColumn, freshName(nameOf(row), rows.map(nameOf)));
  /** It goes last, and is shown alone. */
  function add(row: string[]): void {
    const added = copyOf(row);
    onChange([...rows, added]);
    setSought(nameOf(added));
    setFound([rows.length]);
  }
  // A row without cells only keeps the numbers in step with the spreadsheet's.
  const shown = [...rows.entries()].filter(
    ([place, row]) => row.length > 0 && ((found?.includes(place) ?? true) || isAbout([...faults, ...warnings], place)),
  );

  return (
    <main className="card-grid parchment">
      <div className="row">
        <label>
          {t('list-name')} <input value={name} maxLength={60} onChange={({ target }) => onRename(target.value)} />
        </label>
        <label>
          {t('find')} <input type="search" value={sought} onChange={({ target }) => seek(target.value)} />
        </label>
        {found && <Button onClick={() => seek('')}>{t('show-all')}</Button>}
        {newRows.map(({ label, cells }) => (
          <Button key={words(label)} onClick={() => add(cells)}>
            {' '}
            {words(label)}
          </Button>
        ))}
      </div>
      <details>
        <summary>{t('how-to-write')}</summary>
        {help.map(words).map((text) => (
          <p key={text}>{text}</p>
        ))}
      </details>
      <table>
        <thead>
          <tr>
            {[say('row'), ...columns.map(({ label }) => label), say('copy-or-remove')]
              .map(asLabel)
              .map(words)
              .map((heading) => (
                <th key={heading} scope="col">
                  {heading}
                </th>
              ))}
          </tr>
        </thead>
        <tbody ref={body}>
          {shown.map(([place, row]) => (
            <tr key={place} data-row={place + FIRST_ROW} className={builtIn.has(String(row)) ? '' : 'changed'}>
              <th scope="row">{place + FIRST_ROW}</th>
              {columns.map((column, index) => (
                <Cell
                  key={column.name}
                  column={column}
                  label={t('cell', { card: nameOf(row), column: column.label })}
                  text={row[index] ?? ''}
                  isFaulty={isAbout(faults, place, column.name)}
                  hasAWarning={isAbout(warnings, place, column.name)}
                  isUnused={grid.unusedIn(row).includes(column.name)}
                  onChange={(text) => onChange(rows.with(place, row.with(index, text)))}
                />
              ))}
              <td className="row-tools">
                <Button
                  aria-label={t('copy-row', { card: nameOf(row) })}
                  onClick={() => replaceRows(rows.toSpliced(place + 1, 0, copyOf(row)))}
                >
                  {t('copy')}
                </Button>
                <Button
                  aria-label={t('remove-row', { card: nameOf(row) })}
                  onClick={() => replaceRows(rows.toSpliced(place, 1))}
                >
                  ✕
                </Button>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {shown.length === 0 && <p>{t('no-row-found')}</p>}
    </main>
  );
}
