// What a table's `Summary` is built from.

import type { ReactNode } from 'react';
import { t } from '../messages/index.ts';
import { Avatar, type Look } from '../parts/avatar.tsx';
import { Icon } from '../parts/icon.tsx';

export interface ScoreRow {
  name: string;
  look: Look;
  cells: ReactNode[];
  isWinner?: boolean;
}

/** `headings` are those of the cells. */
export const ScoreTable = ({ headings, rows }: { headings: string[]; rows: ScoreRow[] }): ReactNode => (
  <table className="scores">
    <thead>
      <tr>
        <td />
        {headings.map((heading) => (
          <th key={heading} scope="col">
            {heading}
          </th>
        ))}
      </tr>
    </thead>
    <tbody>
      {[...rows.entries()].map(([place, { name, look, cells, isWinner }]) => (
        <tr key={place} className={isWinner ? 'winner' : undefined}>
          <th scope="row">
            <Avatar look={look} /> {name}
          </th>
          {headings.map((heading, column) => (
            <td key={heading}>{cells[column]}</td>
          ))}
        </tr>
      ))}
    </tbody>
  </table>
);

export const GoalList = ({ goals }: { goals: { text: string; isMet: boolean }[] }): ReactNode => (
  <ul className="goal-list plain-list">
    {[...goals.entries()].map(([place, { text, isMet }]) => (
      <li key={place} className={isMet ? 'met' : 'missed'}>
        <b role="img" aria-label={isMet ? t('goal-is-met') : t('goal-is-missed')}>
          {isMet ? '✓' : '✗'}
        </b>
        {text}
      </li>
    ))}
  </ul>
);

export interface Highlight {
  picture: string;
  value: ReactNode;
  label: string;
}

/** A few figures of the game, such as its hardest blow. */
export const Highlights = ({ highlights }: { highlights: Highlight[] }): ReactNode => (
  <ul className="highlights plain-list">
    {highlights.map(({ picture, value, label }) => (
      <li key={label}>
        <b>
          <Icon path={picture} /> {value}
        </b>
        {label}
      </li>
    ))}
  </ul>
);
