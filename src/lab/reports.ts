// The findings as a table, JSON, CSV or a page of their own. Each says all that was set.

import { sure } from '../engine/errors.ts';
import { BOM, csvOf } from '../engine/files/csv.ts';
import { optionFields, replacedByAFile, valueInWords } from '../engine/options.ts';
import { plainText } from '../engine/text.ts';
import { findingsOf, type Section, settingLabels, withSettingLabels } from './findings.ts';
import { say, t } from './messages/index.ts';
import { formatRate, type Rate, tenths } from './rates.ts';
import { type Found, foundBy } from './search.ts';
import { gamesDone, gamesPlanned, type Study } from './study.ts';
import { type Count, countOf } from './tally.ts';

function sectionsOf(study: Study): Section[] {
  const settings = settingLabels(study);
  return findingsOf(study).map((section) => ({ ...section, rows: withSettingLabels(section.rows, settings) }));
}

const headline = (study: Study): string =>
  t('headline', { game: study.game.title, done: gamesDone(study), planned: gamesPlanned(study), seed: study.seed });

/** What all runs have in common. */
export function setUpInWords({ game, options, swept, runs }: Study): string {
  const { file } = game;
  const content = file && (options[file.into] as { title?: string } | undefined);
  const fields = optionFields(game);
  const hasAFile = content !== undefined || swept.includes(file?.name ?? '');
  const replaced = hasAFile ? replacedByAFile(fields) : [];
  const holds = ([name, wanted]: [string, string]): boolean =>
    !hasAFile && (swept.includes(name) || options[name] === wanted);
  const fixed = fields.filter(
    ({ name, when = {} }) => !swept.includes(name) && !replaced.includes(name) && Object.entries(when).every(holds),
  );
  const { bots, seed, maxMoves } = sure(runs[0]).plan;
  const isSwapped = runs.some(({ plan }) => plan.seed !== seed);
  const own = content && { file: sure(file).title, title: content.title ?? '' };
  return [
    ...(own ? [t(own.title ? 'own-titled-file' : 'own-file', own)] : []),
    ...fixed.map((field) =>
      t('option-value', { option: field.title, value: valueInWords(field, options[field.name]) }),
    ),
    t(isSwapped ? 'bots-swapped' : 'bots', { bots: bots.map((bot) => say('bot', { bot })) }),
    t('move-cap', { maxMoves }),
  ].join('; ');
}

/** Says so where every setting gave the very same games. */
export function noteOn(study: Study): string | undefined {
  const { runs, swept } = study;
  const results = new Set(runs.map(({ plan, tally }) => JSON.stringify([plan.seed, countOf(tally)])));
  const isSame = results.size === new Set(runs.map(({ plan }) => plan.seed)).size && results.size < runs.length;
  if (!isSame || gamesDone(study) < gamesPlanned(study)) return undefined;
  return t('no-difference', { swept });
}

const opening = (study: Study): string[] =>
  [headline(study), `${setUpInWords(study)}.`, foundBy(study)?.text ?? [], noteOn(study) ?? []].flat();

function table(study: Study): string {
  const line = (row: Rate): string =>
    `${formatRate(row).padStart(22)} ${`${row.count}/${row.of}`.padStart(13)}  ${plainText(row.label)}${row.example ? `  [game ${row.example.join(':')}]` : ''}`;
  const sections = sectionsOf(study).map(({ title, rows }) => [title, ...rows.map(line)].join('\n'));
  return [opening(study).map(plainText).join('\n'), ...sections].join('\n\n');
}

export interface Report {
  game: string;
  seed: number;
  /** What all runs start from, with the content of any file. */
  options: unknown;
  maxMoves: number;
  runs: (Count & { setting: string; bots: string[]; seed: number })[];
  sections: Section[];
  found?: Found | undefined;
}

export const reportOf = (study: Study): Report => ({
  game: study.game.id,
  seed: study.seed,
  options: study.options,
  maxMoves: sure(study.runs[0]).plan.maxMoves,
  runs: study.runs.map(({ setting, plan: { bots, seed }, tally }) => ({ setting, bots, seed, ...countOf(tally) })),
  sections: sectionsOf(study),
  found: foundBy(study),
});

/** The first row also has the options whole, with the content of any file. */
function csv(study: Study): string {
  const common = [study.game.id, study.seed, setUpInWords(study)];
  const rows = sectionsOf(study).flatMap(({ title, rows: rates }) =>
    rates.map(({ label, count, of, rate, low, high, setting = '' }) => {
      const shares = [rate, low, high].map((share) => (of === 0 ? '' : share.toFixed(4)));
      return [title, label, count, of, ...shares, setting, ...common];
    }),
  );
  const header = 'section label count of rate low high setting game seed set_up options'.split(' ');
  const withOptions = rows.map((row, place) => [...row, place === 0 ? JSON.stringify(study.options) : '']);
  return BOM + csvOf([header, ...withOptions]).trimEnd();
}

const escaped = (text: string): string => text.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);

const STYLE =
  'body{max-width:60rem;margin:2rem auto;padding:0 1rem;font-family:system-ui,sans-serif;background:#f6ecd4;color:#2a1c10}table{width:100%;border-collapse:collapse;table-layout:fixed}td,th{padding:.2rem .5rem;border-top:1px solid #cdb991;text-align:left}svg{width:100%;height:1rem}pre{white-space:pre-wrap}';

function html(study: Study): string {
  const bar = ({ rate, low, high }: Rate): string =>
    `<svg aria-hidden="true"><rect width="${tenths(rate)}%" height="100%" fill="#d9a441"/><line x1="${tenths(low)}%" x2="${tenths(high)}%" y1="50%" y2="50%" stroke="#2a1c10" stroke-width="2"/></svg>`;
  const line = (row: Rate): string =>
    `<tr><th scope="row">${escaped(row.label)}</th><td>${formatRate(row)}, ${t('count-of', row)}</td><td>${bar(row)}</td></tr>`;
  const { file } = study.game;
  const content = file && study.options[file.into];
  const parts = [
    ...opening(study).map((text) => `<p>${escaped(text)}</p>`),
    ...sectionsOf(study).map(
      ({ title, rows }) => `<h2>${escaped(title)}</h2><table>${rows.map(line).join('\n')}</table>`,
    ),
    ...(content
      ? [`<h2>${t('the-file', { file: sure(file).title })}</h2><pre>${escaped(sure(file).write(content))}</pre>`]
      : []),
  ];
  return `<!doctype html>\n<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>${t('report-title')}</title><style>${STYLE}</style><main><h1>${t('report-title')}</h1>\n${parts.join('\n')}</main></html>`;
}

export const REPORTS = { table, json: (study: Study): string => JSON.stringify(reportOf(study)), csv, html };
