// Games on this device, in IndexedDB. Each step is a row of its own, so a save costs the same however long the game.

import type { DBSchema } from 'idb';
import type { BotName } from '../../bots/names.ts';
import type { Seat } from '../../engine/game.ts';
import type { History, Step } from '../../engine/match/record.ts';
import type { Wish } from '../../engine/plans.ts';
import { t } from '../messages/index.ts';
import { askToPersist, Database } from '../storage/database.ts';

export interface Seating {
  /** The other seats are people at this device. */
  bots: Partial<Record<Seat, BotName>>;
  realDice: boolean;
}

export interface Saved extends Omit<History, 'steps'>, Seating {
  id: string;
  /** Rises with each save, so that a tab can tell when another has saved since. */
  revision: number;
  updated: number;
  moves: number;
  wishes?: Wish[];
  /** The steps with which a person's touch began. Undo goes back to the last. */
  chosen?: number[];
  /** It began as the game's lesson. */
  guided?: true;
  /** Which, where it was not the first. */
  lesson?: string;
}

interface Schema extends DBSchema {
  matches: { key: string; value: Saved };
  steps: { key: [string, number]; value: Step };
}

export class SavedElsewhere extends Error {}

const database = new Database<Schema>('meadhall', (created) => {
  created.createObjectStore('matches', { keyPath: 'id' });
  created.createObjectStore('steps');
});
const BOTH: ['matches', 'steps'] = ['matches', 'steps'];

const stepsOf = (id: string, from = 0): IDBKeyRange => IDBKeyRange.bound([id, from], [id, Infinity]);

export const newId = (): string =>
  [...crypto.getRandomValues(new Uint32Array(2))].map((word) => word.toString(36)).join('');

/** Games that the browser refused to store. They last until the page is closed. */
const unsaved = new Map<string, [Saved, Step[]]>();

export async function listSaved(): Promise<Saved[]> {
  const saved = await database.transact(BOTH, 'readonly', (reading) => reading.objectStore('matches').getAll());
  return saved.sort((a, b) => b.updated - a.updated);
}

export async function load(id: string): Promise<[Saved, Step[]]> {
  const held = unsaved.get(id);
  if (held) return held;
  const [saved, steps] = await database.transact(BOTH, 'readonly', (reading) =>
    Promise.all([reading.objectStore('matches').get(id), reading.objectStore('steps').getAll(stepsOf(id))]),
  );
  if (!saved) throw new Error(t('no-such-save'));
  return [saved, steps];
}

export const unsavedIds = (): string[] => [...unsaved.keys()];

export const isUnsaved = (id: string): boolean => unsaved.has(id);

/** Stores a game, rewriting its steps from number `from` on. Returns the new revision. */
export async function save(saved: Saved, steps: Step[], from: number): Promise<number> {
  const { id, moves } = saved;
  const fresh = steps.slice(from, moves);
  try {
    await database.transact(BOTH, 'readwrite', async (writing) => {
      const [matches, rows] = [writing.objectStore('matches'), writing.objectStore('steps')];
      if (((await matches.get(id))?.revision ?? 0) !== saved.revision) throw new SavedElsewhere();
      await Promise.all([
        matches.put({ ...saved, revision: saved.revision + 1 }),
        rows.delete(stepsOf(id, from)),
        ...fresh.map((step, index) => rows.put(step, [id, from + index])),
        // After `commit`, the write completes even if the page is closed.
        writing.commit(),
      ]);
    });
  } catch (error) {
    if (error instanceof SavedElsewhere) throw error;
    unsaved.set(id, [saved, steps.slice(0, moves)]);
    throw error;
  }
  unsaved.delete(id);
  return saved.revision + 1;
}

/** Keeps a history as a new game, whether or not the browser will store it. */
export async function saveNew(
  { game, options, setUp, steps, state, outcome }: History,
  seating: Seating & Pick<Saved, 'guided' | 'lesson'>,
): Promise<string> {
  const id = newId();
  askToPersist();
  const saved = { id, revision: 0, updated: Date.now(), moves: steps.length, game, options, setUp, state, outcome };
  await save({ ...saved, ...seating }, steps, 0).catch(() => undefined);
  return id;
}

export async function deleteSaved(id: string): Promise<void> {
  await database.transact(BOTH, 'readwrite', (writing) =>
    Promise.all([writing.objectStore('matches').delete(id), writing.objectStore('steps').delete(stepsOf(id))]),
  );
}
