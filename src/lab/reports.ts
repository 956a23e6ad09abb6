// The findings as a table, JSON, CSV or a page of their own.
import { sure } from '../engine/errors.ts';
import { gameById } from '../games/index.ts';
import { findingsOf, type Rate } from './findings.ts';
import { gamesDone, gamesPlanned, type Run } from './study.ts';
import { countOf } from './tally.ts';

const tenths = (share: number): string => (100 * share).toFixed(1);

export const formatRate = ({ rate, low, high }: Rate): string => `${tenths(rate)}% (${tenths(low)}–${tenths(high)})`;

function headline(runs: Run[]): string {
  const { game, seed } = sure(runs[0]).plan;
  return `${gameById(game).title}: ${gamesDone(runs)} of ${gamesPlanned(runs)} games, seed ${seed}. Intervals are 95%.`;
}

function table(runs: Run[]): string {
  const line = (row: Rate): string =>
    `${formatRate(row).padStart(22)} ${`${row.count}/${row.of}`.padStart(13)}  ${row.label}${row.example ? `  [game ${row.example.join(':')}]` : ''}`;
  return [headline(runs), ...findingsOf(runs).map(({ title, rows }) => [title, ...rows.map(line)].join('\n'))].join(
    '\n\n',
  );
}

const json = (runs: Run[]): string =>
  JSON.stringify({
    game: runs[0]?.plan.game,
    seed: runs[0]?.plan.seed,
    runs: runs.map(({ setting, plan, tally }) => ({ setting, bots: plan.bots, ...countOf(tally) })),
    sections: findingsOf(runs),
  });

/** A leading sign would make a spreadsheet take the text for a formula. */
const cell = (text: string): string => `"${text.replace(/^\s*[=+\-@]/, "'$&").replaceAll('"', '""')}"`;

const csv = (runs: Run[]): string =>
  [
    'section,label,count,of,rate,low,high',
    ...findingsOf(runs).flatMap(({ title, rows }) =>
      rows.map(({ label, count, of, rate, low, high }) =>
        [cell(title), cell(label), count, of, ...[rate, low, high].map((share) => share.toFixed(4))].join(','),
      ),
    ),
  ].join('\n');

const escaped = (text: string): string => text.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);

const STYLE =
  'body{max-width:60rem;margin:2rem auto;padding:0 1rem;font-family:system-ui,sans-serif;background:#f6ecd4;color:#2a1c10}table{width:100%;border-collapse:collapse;table-layout:fixed}td,th{padding:.2rem .5rem;border-top:1px solid #cdb991;text-align:left}svg{width:100%;height:1rem}';

function html(runs: Run[]): string {
  const bar = ({ rate, low, high }: Rate): string =>
    `<svg aria-hidden="true"><rect width="${tenths(rate)}%" height="100%" fill="#d9a441"/><line x1="${tenths(low)}%" x2="${tenths(high)}%" y1="50%" y2="50%" stroke="#2a1c10" stroke-width="2"/></svg>`;
  const sections = findingsOf(runs).map(
    ({ title, rows }) =>
      `<h2>${escaped(title)}</h2><table>${rows.map((row) => `<tr><th scope="row">${escaped(row.label)}</th><td>${formatRate(row)}, ${row.count} of ${row.of}</td><td>${bar(row)}</td></tr>`).join('\n')}</table>`,
  );
  return `<!doctype html>\n<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>Meadhall lab</title><style>${STYLE}</style><main><h1>Meadhall lab</h1><p>${escaped(headline(runs))}</p>\n${sections.join('\n')}</main></html>`;
}

export const REPORTS = { table, json, csv, html };
