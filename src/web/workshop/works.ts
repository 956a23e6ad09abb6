// A person's own scenarios, card lists and legends, in IndexedDB. A draft is kept as it stands, with any faults.
import type { DBSchema } from 'idb';
import type { Game } from '../../engine/game.ts';
import { newId } from '../session/saves.ts';
import { askToPersist, Database } from '../storage/database.ts';
import { persistentStore } from '../store.ts';
import { isSameValue, merge } from './merge.ts';

/** What its author changes. */
export interface Version {
  name: string;
  /** A scenario, the rows of a card list, or the text of a legend. */
  draft: unknown;
}

export interface Work extends Version {
  id: string;
  game: string;
  updated: number;
  /** The page that wrote it last. */
  writer?: string;
}

/** A work to be stored, and the stored version that it was made from. */
export interface Change {
  work: Work;
  base?: Version | undefined;
}

interface Schema extends DBSchema {
  works: { key: string; value: Work };
}

const database = new Database<Schema>('meadhall-workshop', (created) => {
  created.createObjectStore('works', { keyPath: 'id' });
});
const WORKS: ['works'] = ['works'];

const THIS_PAGE = newId();
const otherTabs = new BroadcastChannel('meadhall-workshop');

/**
 * Calls back whenever another tab may have changed a work. A page hears nothing while it loads or is put away, so it
 * also calls back at once, and each time the page is shown again.
 */
export function followOtherTabs(onChange: () => void): () => void {
  const stop = new AbortController();
  otherTabs.addEventListener('message', onChange, stop);
  document.addEventListener('visibilitychange', () => document.hidden || onChange(), stop);
  onChange();
  return () => stop.abort();
}

export const versionOf = ({ name, draft }: Version): Version => ({ name, draft });

/** By id, the changes that are being written, or that the browser has refused. */
const unsaved = new Map<string, Change>();

export const isUnsaved = (id: string): boolean => unsaved.has(id);
export const unsavedChangeOf = (id: string): Change | undefined => unsaved.get(id);

/** Notes a change at once, so that it outlasts a page that is closed before it is written. */
export function noteChange(work: Work, base?: Version): Change {
  const change = { work: { ...work, updated: Date.now(), writer: THIS_PAGE }, base };
  unsaved.set(work.id, change);
  return change;
}

/** What another tab has stored meanwhile is merged in. If both changed the same thing, its version becomes a copy. */
function write({ work, base }: Change, isLeftOver: boolean): Promise<Work> {
  return database.transact(WORKS, 'readwrite', async ({ store }) => {
    const stored = await store.get(work.id);
    // A page that was closing may have stored a part of this change, without learning of it.
    const isOwn = isLeftOver && stored?.writer === work.writer;
    const merged = stored && base && !isOwn ? merge(base, versionOf(work), versionOf(stored)) : work;
    const next = { ...work, ...merged };
    const copy = stored && !merged ? [{ ...stored, id: newId(), name: `${stored.name} (from another tab)` }] : [];
    await Promise.all([next, ...copy].map((one) => store.put(one)));
    return next;
  });
}

/** Gives the work as it now stands in storage, or nothing if the browser has refused it. */
export async function storeChange(change: Change, isLeftOver = false): Promise<Work | undefined> {
  const stored = await write(change, isLeftOver).catch(() => undefined);
  if (!stored) return undefined;
  if (unsaved.get(stored.id) === change) unsaved.delete(stored.id);
  // What is left over from a later moment, as when the page is closing now, must stay.
  if ((leftOver.get()[stored.id]?.work.updated ?? 0) <= stored.updated) forgetLeftOver(stored.id);
  otherTabs.postMessage(stored.id);
  return stored;
}

/** IndexedDB cannot be written while a page closes, but localStorage can. The next page stores what is left there. */
const leftOver = persistentStore<Record<string, Change>>('meadhall.unsaved-works', {});

function forgetLeftOver(id: string): void {
  const { [id]: forgotten, ...rest } = leftOver.get();
  if (forgotten) leftOver.set(rest);
}

async function storeWhatWasLeft(): Promise<void> {
  for (const [id, change] of Object.entries(leftOver.get())) {
    unsaved.set(id, change);
    await storeChange(change, true);
  }
}

const recovered = storeWhatWasLeft();
addEventListener('pagehide', () => {
  if (unsaved.size > 0) leftOver.set({ ...leftOver.get(), ...Object.fromEntries(unsaved) });
});

export const canReadWorks = (): Promise<boolean> =>
  database
    .transact(WORKS, 'readonly', ({ store }) => store.count())
    .then(
      () => true,
      () => false,
    );

/** Where storage cannot be read, only those that this page holds. */
export async function listWorks(): Promise<Work[]> {
  await recovered;
  const stored = await database.transact(WORKS, 'readonly', ({ store }) => store.getAll()).catch(() => []);
  const held = [...unsaved.values()].map(({ work }) => work);
  return [...stored.filter(({ id }) => !unsaved.has(id)), ...held].sort((a, b) => b.updated - a.updated);
}

/** Throws where storage cannot be read. */
export async function findWork(id: string): Promise<Work | undefined> {
  await recovered;
  return unsaved.get(id)?.work ?? database.transact(WORKS, 'readonly', ({ store }) => store.get(id));
}

export async function deleteWork(id: string): Promise<void> {
  const wasUnsaved = unsaved.delete(id);
  await database
    .transact(WORKS, 'readwrite', ({ store }) => store.delete(id))
    .catch((error) => {
      if (!wasUnsaved) throw error;
    });
  forgetLeftOver(id);
  otherTabs.postMessage(id);
}

export async function addWork(game: Pick<Game, 'id'>, version: Version): Promise<string> {
  const id = newId();
  askToPersist();
  await storeChange(noteChange({ id, game: game.id, updated: 0, ...version }));
  return id;
}

/** The id of the work with this name and draft, which is added if it is not there yet. */
export async function keepWork(game: Game, version: Version): Promise<string> {
  const same = (await listWorks()).find((work) => work.game === game.id && isSameValue(versionOf(work), version));
  return same?.id ?? addWork(game, version);
}
