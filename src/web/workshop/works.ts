// A person's own scenarios, card lists and legends, in IndexedDB. A draft is kept as it stands, with any faults.
import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import { sure } from '../../engine/errors.ts';
import type { Game } from '../../engine/game.ts';
import { readOptions } from '../../engine/options.ts';
import { fingerprint } from '../../engine/record.ts';
import { csvOf } from '../../engine/sheet.ts';
import { newId } from '../session/saves.ts';

export interface Work {
  id: string;
  game: string;
  name: string;
  updated: number;
  /** A scenario, the rows of a card list, or the text of a legend. */
  draft: unknown;
}

interface Schema extends DBSchema {
  works: { key: string; value: Work };
}

let opening: Promise<IDBPDatabase<Schema>> | undefined;

/** A connection that has failed is not kept: the next use opens another. */
async function withDatabase<Result>(use: (database: IDBPDatabase<Schema>) => Promise<Result>): Promise<Result> {
  opening ??= openDB<Schema>('meadhall-workshop', 1, {
    upgrade: (database) => void database.createObjectStore('works', { keyPath: 'id' }),
  });
  try {
    return await use(await opening);
  } catch (error) {
    opening = undefined;
    throw error;
  }
}

/** Works that the browser refused to store. They last until the page is closed. */
const unsaved = new Map<string, Work>();

/** For each work, how it stood before each change in this tab. */
export const earlierOf = new Map<string, Work[]>();

const otherTabs = new BroadcastChannel('meadhall-workshop');

/** Tells of each work that another tab saves, so that this one does not write an older one over it. */
export function followOtherTabs(onSaved: (work: Work) => void): () => void {
  const listener = ({ data }: MessageEvent<Work>): void => onSaved(data);
  otherTabs.addEventListener('message', listener);
  return () => otherTabs.removeEventListener('message', listener);
}

export const isUnsaved = (id: string): boolean => unsaved.has(id);

export async function listWorks(): Promise<Work[]> {
  const stored = await withDatabase((database) => database.getAll('works')).catch(() => []);
  return [...stored.filter(({ id }) => !unsaved.has(id)), ...unsaved.values()].sort((a, b) => b.updated - a.updated);
}

export const findWork = async (id: string): Promise<Work | undefined> =>
  unsaved.get(id) ?? withDatabase((database) => database.get('works', id)).catch(() => undefined);

export async function saveWork(work: Omit<Work, 'updated'>): Promise<void> {
  const dated = { ...work, updated: Date.now() };
  try {
    await withDatabase((database) => database.put('works', dated));
    unsaved.delete(work.id);
    otherTabs.postMessage(dated);
  } catch {
    unsaved.set(work.id, dated);
  }
}

export async function deleteWork(id: string): Promise<void> {
  if (!unsaved.delete(id)) await withDatabase((database) => database.delete('works', id));
}

export function editorOf({ file }: Game): 'grid' | 'text' | 'builder' {
  if (file?.grid) return 'grid';
  return file?.isEditedAsText ? 'text' : 'builder';
}

export const draftOf = ({ file }: Game, content: unknown): unknown =>
  file?.isEditedAsText ? file.write(content) : (file?.grid?.rowsOf(content) ?? content);

/** A draft as its file would hold it. */
export function textOf({ file }: Game, draft: unknown): string {
  const { grid, write, isEditedAsText } = sure(file);
  if (isEditedAsText) return String(draft);
  return grid ? csvOf([grid.columns.map(({ name }) => name), ...(draft as string[][])]) : write(draft);
}

/** Content from a link or a draft, checked and in its plain form. Throws a Refusal. */
export function checked(game: Game, content: unknown): unknown {
  const { into } = sure(game.file);
  return (readOptions(game, { [into]: content ?? null }) as Record<string, unknown>)[into];
}

/** Throws a Refusal. */
export const contentOf = (game: Game, draft: unknown, warn?: (warning: string, line?: number) => void): unknown =>
  editorOf(game) === 'builder'
    ? checked(game, draft)
    : sure(game.file).read(new TextEncoder().encode(textOf(game, draft)), warn);

export const titleOf = (content: unknown): string | undefined => (content as { title?: string }).title;

export async function addWork(game: Game, name: string, draft: unknown): Promise<string> {
  const id = newId();
  // Without this, a browser that is short of room may clear the works away.
  void navigator.storage?.persist?.().catch(() => undefined);
  await saveWork({ id, game: game.id, name, draft });
  return id;
}

/** The id of the work with this content, which is added if it is not there yet. A text is kept as its file has it. */
export async function keepContent(game: Game, name: string, content: unknown, bytes?: Uint8Array): Promise<string> {
  const draft = bytes && game.file?.isEditedAsText ? game.file.readDraft(bytes) : draftOf(game, content);
  const same = (await listWorks()).find(
    (work) => work.game === game.id && fingerprint(work.draft) === fingerprint(draft),
  );
  return same?.id ?? addWork(game, titleOf(content) ?? name, draft);
}

export const withoutExtension = (fileName: string): string => fileName.replace(/\.\w+$/, '').slice(0, 60);
