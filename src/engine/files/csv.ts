// Reads a table as spreadsheets save it: any usual delimiter, a title above the header, empty rows, and columns in
// any order or case.

import { CsvError, type Info, parse } from 'csv-parse/browser/esm/sync';
import type { ZodType } from 'zod';
import { messageOf, quote } from '../errors.ts';
import type { Phrase } from '../language/message.ts';
import { best } from '../lists.ts';
import { say } from '../messages/index.ts';
import { sentences } from '../phrases.ts';
import { looseName, plainLines, plainText } from '../text.ts';

import { attempt, Fault, type Findings } from './findings.ts';

export interface SheetFormat<Column extends string> {
  columns: readonly Column[];
  optional: readonly Column[];
  /** Other headings that people give a column. They count only where its own name is missing. */
  synonyms: Partial<Record<Column, string[]>>;
  mostRows: number;
}

export interface Row<Column extends string> {
  /** As a spreadsheet numbers it. */
  number: number;
  cell(column: Column): string;
  fault(column: Column, message: Phrase): Fault;
  warn(column: Column, message: Phrase): void;
  /** Notes a fault of one cell and gives nothing, so that the other cells are read too. */
  attempt<Result>(read: () => Result): Result | undefined;
}

interface Line {
  number: number;
  cells: string[];
}

/** The number of the first row beneath a header in row 1. */
export const FIRST_ROW = 2;

const DELIMITERS = [',', ';', '\t', '|'];
/** So many of a row's cells must be headings for it to be the header, or the header said again. */
const [HEADER, REPEATED_HEADER] = [3, 5];
/** Titles and repeated headers beside the rows that count. The parser is slow on rows of uneven length. */
const MOST_OTHER_ROWS = 2000;

const isBlank = (line: string): boolean => !/[^\s,;|]/.test(line.replaceAll('""', ''));

const headingOf = (cell: string): string => looseName(cell).replace(/:$/, '');

function headingsIn(cells: string[], columns: readonly string[]): number {
  const names = new Set(cells.map(headingOf));
  return columns.filter((column) => names.has(column)).length;
}

function delimiterOf(lines: string[], columns: readonly string[]): string {
  const top = lines.filter(Boolean).slice(0, 50);
  return best(DELIMITERS, (sign) =>
    Math.max(...top.map((line) => headingsIn(line.replaceAll('"', '').split(sign, 100), columns))),
  );
}

function parsed(text: string, delimiter: string, mostLines: number): { record: string[]; info: Info }[] {
  const read = (trimming: { trim: boolean } | { ltrim: boolean }): unknown =>
    parse(text, {
      ...trimming,
      delimiter,
      info: true,
      relax_column_count: true,
      relax_quotes: true,
      skip_empty_lines: true,
      to: mostLines,
    });
  try {
    return read({ trim: delimiter !== '\t' }) as ReturnType<typeof parsed>;
  } catch (error) {
    // The parser refuses a cell such as `"Red" Erik` while it trims blanks, so it tries again without trimming.
    if (!(error instanceof CsvError) || !error.code.includes('CLOSING_QUOTE')) throw error;
    return read({ ltrim: true }) as ReturnType<typeof parsed>;
  }
}

function linesOf(text: string, { columns, mostRows }: SheetFormat<string>): Line[] {
  const lines = plainLines(text)
    .split('\n')
    .map((line) => (isBlank(line) ? '' : line));
  try {
    return parsed(lines.join('\n'), delimiterOf(lines, columns), mostRows + MOST_OTHER_ROWS).map(
      ({ record, info }) => ({ number: info.records + info.empty_lines, cells: record }),
    );
  } catch (error) {
    if (error instanceof CsvError && error.code === 'CSV_QUOTE_NOT_CLOSED') {
      const row = Number(error.records) + Number(error.empty_lines) + 1;
      throw new Fault(say('quote-not-closed', { row }), { row });
    }
    throw new Fault(say('not-csv', { detail: plainText(messageOf(error)).slice(0, 120) }));
  }
}

/** Where each column is in the header; −1 for an optional one that it lacks. */
function placesIn<Column extends string>(header: Line, format: SheetFormat<Column>): Map<Column, number> {
  const names = header.cells.map(headingOf);
  const places = new Map<Column, number>();
  const [doubled, missing]: [string[], string[]] = [[], []];
  for (const column of format.columns) {
    const name = [column, ...(format.synonyms[column] ?? [])].find((one) => names.includes(one)) ?? column;
    const place = names.indexOf(name);
    if (names.lastIndexOf(name) > place) doubled.push(quote(name));
    else if (place < 0 && !format.optional.includes(column)) missing.push(quote(name));
    places.set(column, place);
  }
  if (doubled.length + missing.length === 0) return places;
  const row = header.number;
  const message = sentences(
    doubled.length > 0 && say('columns-twice', { row, columns: doubled }),
    missing.length > 0 && say('columns-missing', { row, columns: missing }),
    say('the-columns', { columns: format.columns }),
  );
  throw new Fault(message, { row });
}

function warningOfUnread(header: Line, places: Map<string, number>): Phrase | undefined {
  const read = [...places.values()];
  const unread = header.cells.filter((heading, place) => heading.trim() && !read.includes(place));
  if (unread.length === 0) return undefined;
  const names = unread.slice(0, 5).map((heading) => quote(plainText(heading)));
  return sentences(
    say('columns-unread', { row: header.number, columns: names }),
    say('the-columns', { columns: [...places.keys()] }),
  );
}

/** A dash is an empty cell. A leading apostrophe, which stops a spreadsheet from seeing a formula, is dropped. */
const cellText = (written = ''): string =>
  plainText(written)
    .replace(/^[-‐-―−]+$/, '')
    .replace(/^'(?=[=+\-@])/, '');

function rowOf<Column extends string>(
  { number, cells }: Line,
  places: Map<Column, number>,
  findings: Findings,
): Row<Column> {
  const about = (column: Column, fault: Phrase): Phrase => say('in-cell', { row: number, column, fault });
  return {
    number,
    cell: (column) => cellText(cells[places.get(column) ?? -1]),
    fault: (column, message) => new Fault(about(column, message), { row: number, column }),
    warn: (column, message) => void findings.warnings.push({ message: about(column, message), row: number, column }),
    attempt: (read) => attempt(findings, read),
  };
}

export function readSheet<Column extends string>(
  text: string,
  format: SheetFormat<Column>,
  findings: Findings,
): Row<Column>[] {
  const { columns, mostRows } = format;
  const warn = (row: number, message: Phrase): void => void findings.warnings.push({ message, row });
  const lines = linesOf(text, format);
  const header = lines.find(({ cells }) => headingsIn(cells, columns) >= HEADER);
  if (!header) throw new Fault(text.trim() ? say('no-header', { columns }) : say('empty-file'));
  const places = placesIn(header, format);
  const filled = lines.filter(
    ({ number, cells }) =>
      number > header.number && cells.some(cellText) && headingsIn(cells, columns) < REPEATED_HEADER,
  );
  if (filled.length > mostRows || lines.length === mostRows + MOST_OTHER_ROWS)
    throw new Fault(say('too-many-rows', { mostRows }));
  // A line above the header with one or two cells is a title. One with more is probably a card.
  for (const { number, cells } of lines.slice(0, lines.indexOf(header)))
    if (cells.filter(cellText).length > HEADER) warn(number, say('row-above-header', { row: number }));
  const unread = warningOfUnread(header, places);
  if (unread) warn(header.number, unread);
  for (const { number, cells } of filled)
    if (cells.some((cell, place) => cellText(cell) && !header.cells[place]?.trim()))
      warn(number, say('cell-without-heading', { row: number }));
  return filled.map((line) => rowOf(line, places, findings));
}

/**
 * The rows for the workshop's grid, beneath a header in row 1. Each keeps the number that it has in the spreadsheet:
 * a row of the file that holds no card is a row without cells. An unfinished list may have too many rows.
 */
export function cellsOf<Column extends string>(text: string, format: SheetFormat<Column>): string[][] {
  const rows: string[][] = [];
  const unfinished = { ...format, mostRows: 2 * format.mostRows };
  for (const { number, cell } of readSheet(text, unfinished, { faults: [], warnings: [] })) {
    while (rows.length < number - FIRST_ROW) rows.push([]);
    rows.push(format.columns.map((column) => cell(column)));
  }
  return rows;
}

/** Warns of values in the cells that do not apply to this row. A 0 counts as empty. `card` has the form "a". */
export function warnOfUnused<Column extends string>(row: Row<Column>, columns: readonly Column[], card: Phrase): void {
  for (const column of columns)
    if (!/^0*([.,]0+)?$/.test(row.cell(column)))
      row.warn(column, say('cell-unused', { card, column, value: quote(row.cell(column)) }));
}

/** The whole number in a cell, or in this part of it, also as a spreadsheet writes one. */
export function wholeIn<Column extends string>(
  row: Row<Column>,
  column: Column,
  [min, max]: readonly [number, number],
  text = row.cell(column),
): number {
  const value = /^\+?\d+([.,]0+|([.,]\d+)?e\+?\d+)?$/i.test(text) ? Number(text.replace(',', '.')) : -1;
  if (!Number.isInteger(value) || value < min || value > max)
    throw row.fault(column, say('cell-needs-number', { min, max, value: quote(text) }));
  return value;
}

/** A leading sign would make a spreadsheet take the text for a formula. */
function csvCell(cell: string | number): string {
  if (typeof cell === 'number') return String(cell);
  const text = plainText(cell).replace(/^[=+\-@]/, "'$&");
  return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

export const csvOf = (rows: (string | number)[][]): string =>
  rows.map((row) => `${row.map(csvCell).join(',')}\n`).join('');

/** A spreadsheet reads a CSV file as UTF-8 if it begins with this. */
export const BOM = '\uFEFF';

/** Cards as the options and the record hold them, in place of the text of their list. */
export function cardsIn<Cards>(given: unknown, format: ZodType<Cards>): Cards {
  const { data, error } = format.safeParse(given);
  if (data) return data;
  const [issue] = error?.issues ?? [];
  throw new Fault(say('not-cards', { field: issue?.path.join('.') ?? '', detail: issue?.message ?? '' }));
}
