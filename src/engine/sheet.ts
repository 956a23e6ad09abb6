// Reads a table as spreadsheets save it: any usual delimiter, a title above the header, empty rows, and columns in
// any order or case.
import { CsvError, type Info, parse } from 'csv-parse/browser/esm/sync';
import { messageOf, quote, Refusal } from './errors.ts';
import { best } from './lists.ts';
import { looseName, plainText } from './text.ts';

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
  fault(column: Column, message: string): Refusal;
}

interface Line {
  number: number;
  cells: string[];
}

const DELIMITERS = [',', ';', '\t', '|'];
/** So many of a row's cells must be headings for it to be the header, or the header said again. */
const [HEADER, REPEATED_HEADER] = [3, 5];
/** Titles and repeated headers beside the rows that count. The parser is slow on rows of uneven length. */
const MOST_OTHER_ROWS = 2000;

const refuse = (message: string): Refusal => new Refusal('bad-file', message);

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
    // A cell such as `"Red" Erik` is read only where nothing is trimmed behind a quote.
    if (!(error instanceof CsvError) || !error.code.includes('CLOSING_QUOTE')) throw error;
    return read({ ltrim: true }) as ReturnType<typeof parsed>;
  }
}

function linesOf(text: string, { columns, mostRows }: SheetFormat<string>): Line[] {
  if (text.startsWith('PK\u0003')) throw refuse('This is a workbook. Save it as CSV first.');
  const lines = text.split(/\r\n?|\n/).map((line) => (isBlank(line) ? '' : line));
  try {
    return parsed(lines.join('\n'), delimiterOf(lines, columns), mostRows + MOST_OTHER_ROWS).map(
      ({ record, info }) => ({ number: info.records + info.empty_lines, cells: record }),
    );
  } catch (error) {
    throw refuse(`This is not valid CSV. ${plainText(messageOf(error)).slice(0, 120)}.`);
  }
}

/** Where each column is in the header; −1 for an optional one that it lacks. */
function placesIn<Column extends string>(header: Line, format: SheetFormat<Column>): Map<Column, number> {
  const names = header.cells.map(headingOf);
  const placeOf = (column: Column): number => {
    const name = [column, ...(format.synonyms[column] ?? [])].find((one) => names.includes(one)) ?? column;
    const place = names.indexOf(name);
    const isTwice = names.lastIndexOf(name) > place;
    if (isTwice || (place < 0 && !format.optional.includes(column)))
      throw refuse(
        `Row ${header.number}: the column "${name}" is ${isTwice ? 'there twice' : 'missing'}. The columns are: ${format.columns.join(', ')}.`,
      );
    return place;
  };
  return new Map(format.columns.map((column) => [column, placeOf(column)]));
}

function warningOfUnread(header: Line, places: Map<string, number>): string | undefined {
  const read = [...places.values()];
  const unread = header.cells.filter((heading, place) => heading.trim() && !read.includes(place));
  if (unread.length === 0) return undefined;
  const names = unread.slice(0, 5).map((heading) => quote(plainText(heading)));
  const subject = unread.length === 1 ? `the column ${names[0]} is` : `the columns ${names.join(', ')} are`;
  return `Row ${header.number}: ${subject} not understood, and left out. The columns are: ${[...places.keys()].join(', ')}.`;
}

/** People put a dash where a cell does not apply, and an apostrophe before what is no formula. */
const cellText = (written = ''): string =>
  plainText(written)
    .replace(/^[-‐-―−]+$/, '')
    .replace(/^'(?=[=+\-@])/, '');

export function readSheet<Column extends string>(
  text: string,
  format: SheetFormat<Column>,
  warn?: (warning: string) => void,
): Row<Column>[] {
  const { columns, mostRows } = format;
  const lines = linesOf(text, format);
  const header = lines.find(({ cells }) => headingsIn(cells, columns) >= HEADER);
  if (!header)
    throw refuse(
      text.trim() ? `No header row was found. It names the columns: ${columns.join(', ')}.` : 'The file is empty.',
    );
  const places = placesIn(header, format);
  const filled = lines.filter(
    ({ number, cells }) =>
      number > header.number && cells.some(cellText) && headingsIn(cells, columns) < REPEATED_HEADER,
  );
  if (filled.length > mostRows || lines.length === mostRows + MOST_OTHER_ROWS)
    throw refuse(`There are too many rows: the limit is ${mostRows}.`);
  const warning = warningOfUnread(header, places);
  if (warning) warn?.(warning);
  const width = header.cells.findLastIndex((heading) => heading.trim()) + 1;
  const overlong = filled.find(({ cells }) => cells.slice(width).some(cellText));
  if (overlong)
    warn?.(
      `Row ${overlong.number} has more cells than the header, and the rest is left out. Put text with a comma in quotes.`,
    );
  return filled.map(({ number, cells }) => ({
    number,
    cell: (column) => cellText(cells[places.get(column) ?? -1]),
    fault: (column, message) => refuse(`Row ${number}, column ${column}: ${message}`),
  }));
}

export const cellsOf = <Column extends string>(text: string, format: SheetFormat<Column>): string[][] =>
  readSheet(text, format).map(({ cell }) => format.columns.map((column) => cell(column)));

/** The whole number in a cell, or in this part of it, also as a spreadsheet writes one. */
export function wholeIn<Column extends string>(
  row: Row<Column>,
  column: Column,
  [min, max]: readonly [number, number],
  text = row.cell(column),
): number {
  const value = /^\+?\d+([.,]0+|([.,]\d+)?e\+?\d+)?$/i.test(text) ? Number(text.replace(',', '.')) : -1;
  if (!Number.isInteger(value) || value < min || value > max)
    throw row.fault(column, `this must be a whole number from ${min} to ${max}, not ${quote(text)}.`);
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
