// A work's draft in each of the three editors: how it is checked, and how it becomes a file and comes back from one.

import { sure } from '../../engine/errors.ts';
import { BOM, csvOf } from '../../engine/files/csv.ts';
import type { Checked } from '../../engine/files/findings.ts';
import { textAt, withValueAt } from '../../engine/files/yaml-file.ts';
import type { FileNumber, Game, Grid } from '../../engine/game.ts';
import { plainText } from '../../engine/text.ts';
import { t } from './messages/index.ts';
import type { Version } from './works.ts';

const LONGEST_NAME = 120;

export function editorOf({ file }: Game): 'grid' | 'text' | 'builder' {
  if (file?.grid) return 'grid';
  return file?.isEditedAsText ? 'text' : 'builder';
}

export const draftOf = ({ file }: Game, content: unknown): unknown =>
  file?.isEditedAsText ? file.write(content) : (file?.grid?.rowsOf(content) ?? content);

export const nameColumnOf = ({ columns }: Grid<unknown>): number => columns.findIndex(({ name }) => name === 'name');

/** A draft as its file would hold it. */
function textOf({ file }: Game, draft: unknown): string {
  const { grid, write, isEditedAsText } = sure(file);
  if (isEditedAsText) return String(draft);
  return grid ? csvOf([grid.columns.map(({ name }) => name), ...(draft as string[][])]) : write(draft);
}

export function checkDraft(game: Game, draft: unknown): Checked<unknown> {
  const { check, checkContent } = sure(game.file);
  return editorOf(game) === 'builder' ? checkContent(draft) : check(textOf(game, draft));
}

export const titleOf = (content: unknown): string | undefined => (content as { title?: string }).title;

/** A scenario or a legend is named by its title. */
export const titleIn = (game: Game, draft: unknown): string | undefined =>
  editorOf(game) === 'text' ? textAt(String(draft), ['title']) : titleOf(draft);

export function renamed(game: Game, draft: unknown, name: string): Version {
  if (editorOf(game) === 'builder') return { name, draft: { ...(draft as object), title: name } };
  const hasATitle = editorOf(game) === 'text' && titleIn(game, draft);
  return { name, draft: hasATitle ? withValueAt(String(draft), ['title'], name) : draft };
}

/** A card list has no title, so its file's name is all that carries its name. Signs that no file name may have are escaped. */
export function fileFrom(game: Game, { name, draft }: Version): { name: string; text: string } {
  const { grid, extensions } = sure(game.file);
  const stem = plainText(name).replace(
    /[%\\/:*?"<>|~]|^\.|\.$/g,
    (sign) => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`,
  );
  return { name: `${stem || t('untitled')}${extensions[0]}`, text: `${grid ? BOM : ''}${textOf(game, draft)}` };
}

/** Throws a Refusal at a fault that the editor could not show. */
export function versionFrom(game: Game, file: { name: string; text: string }): Version {
  const draft = sure(game.file).readDraft(file.text);
  const stem = file.name.replace(/\.\w+$/, '').replace(/%[2-7][\dA-F]/g, decodeURIComponent);
  return { name: (titleIn(game, draft) || plainText(stem)).slice(0, LONGEST_NAME), draft };
}

/** The author's notes and row numbers stay: one cell is changed, or rows are added that the list only implied. */
function rowsWith(game: Game, rows: string[][], content: unknown, changed: unknown): string[][] {
  const grid = sure(game.file?.grid);
  const [before, after] = [grid.rowsOf(content), grid.rowsOf(changed)];
  const place = after.findIndex((row, index) => String(row) !== String(before[index]));
  const [old = [], fresh] = [before[place], after[place]];
  if (!fresh) return rows;
  const nameAt = nameColumnOf(grid);
  const edited = (own: string[]): string[] =>
    fresh.map((cell, column) => (cell === old[column] ? (own[column] ?? '') : cell));
  const implied = after.filter((row) => !rows.some((own) => own[nameAt] === row[nameAt]));
  const candidates = [
    ...rows.flatMap((own, index) => (own[nameAt] === fresh[nameAt] ? [rows.with(index, edited(own))] : [])),
    [...rows, fresh],
    [...rows, ...implied],
  ];
  const meansIt = (candidate: string[][]): boolean => {
    const read = checkDraft(game, candidate).content;
    return read !== undefined && String(grid.rowsOf(read)) === String(after);
  };
  return candidates.find(meansIt) ?? after;
}

/** The draft with another value for one of the numbers of its `content`. */
export function withNumber(game: Game, draft: unknown, content: unknown, number: FileNumber, value: number): unknown {
  if (game.file?.isEditedAsText && number.path) return withValueAt(String(draft), number.path, value);
  const changed = number.set(value);
  return editorOf(game) === 'grid' ? rowsWith(game, draft as string[][], content, changed) : changed;
}
