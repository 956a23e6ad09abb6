// One file with all that this browser keeps: its games, its works and its key. Restoring adds, and never overwrites.

import { z } from 'zod';
import { BOT_NAMES } from '../../bots/names.ts';
import { phraseOf, quote } from '../../engine/errors.ts';
import { checkRecord, toRecord } from '../../engine/match/record.ts';
import { say, t } from '../messages/index.ts';
import { isKey, keys } from '../online/keys/key.ts';
import { listSaved, load, newId, type Saved, save, unsavedIds } from '../session/saves.ts';
import { settings } from '../settings.ts';
import { GAME_IDS } from '../tables/index.ts';
import { isSameValue } from '../workshop/merge.ts';
import { canReadWorks, listWorks, noteChange, storeChange, versionOf } from '../workshop/works.ts';
import { askToPersist } from './database.ts';

const [FORMAT, VERSION] = ['meadhall-backup', 1];

const id = z.string().regex(/^[\w-]{1,40}$/);
const wish = z.union([
  z.object({ kind: z.literal('claim'), seat: z.string(), job: z.string() }),
  z.object({ kind: z.literal('send'), seat: z.string(), space: z.number() }),
]);

const gameFormat = z.object({
  id,
  updated: z.number(),
  bots: z.record(z.string(), z.enum(BOT_NAMES)),
  realDice: z.boolean(),
  wishes: z.array(wish).exactOptional(),
  chosen: z.array(z.number()).exactOptional(),
  guided: z.literal(true).exactOptional(),
  lesson: z.string().exactOptional(),
  record: z.unknown().transform(checkRecord),
});

const workFormat = z.object({
  id,
  game: z.enum(GAME_IDS),
  name: z.string(),
  updated: z.number(),
  draft: z.union([z.string(), z.array(z.array(z.string())), z.looseObject({ sides: z.looseObject({}) })]),
});

const backupFormat = z.object({
  games: z.array(z.unknown()),
  works: z.array(z.unknown()),
  /** The one in use comes first. */
  keys: z.array(z.string().refine(isKey)),
  name: z.string().max(200),
});

/** It holds also what the browser has refused to store. `missing` names what the browser would not let be read. */
export async function makeBackup(): Promise<{ text: string; missing: ('games' | 'works')[] }> {
  const stored = await listSaved().catch(() => undefined);
  const missing = [...(stored ? [] : (['games'] as const)), ...((await canReadWorks()) ? [] : (['works'] as const))];
  const games = [];
  for (const one of new Set([...(stored ?? []).map((saved) => saved.id), ...unsavedIds()])) {
    const [{ game, options, setUp, state, outcome, revision, moves, ...table }, steps] = await load(one);
    games.push({ ...table, record: toRecord({ game, options, setUp, steps, state, outcome }) });
  }
  const works = (await listWorks()).map(({ writer, ...work }) => work);
  const { key, former } = keys.get();
  const { name } = settings.get();
  const backup = { format: FORMAT, version: VERSION, games, works, keys: [key, ...former].filter(Boolean), name };
  return { text: JSON.stringify(backup), missing };
}

/** False if this browser has that game already, as far played or further. One that went on otherwise is kept beside it. */
async function restoreGame(entry: unknown): Promise<boolean> {
  const { record, ...table } = gameFormat.parse(entry);
  const { game, options, setUp, steps, state, outcome } = record;
  const present = await listSaved();
  // A game that an earlier restore put beside its namesake has another id, and the time that it was saved at.
  for (const { id: same } of present.filter((one) => one.id === table.id || one.updated === table.updated)) {
    const [saved, played] = await load(same);
    if (isSameValue([saved.setUp, played.slice(0, steps.length)], [setUp, steps])) return false;
  }
  const isTaken = present.some((saved) => saved.id === table.id);
  const saved: Saved = { ...table, revision: 0, moves: steps.length, game, options, setUp, state, outcome };
  await save(isTaken ? { ...saved, id: newId() } : saved, steps, 0);
  return true;
}

/** False if this browser has that work already. One that has been changed since is kept beside it. */
async function restoreWork(entry: unknown): Promise<boolean> {
  const work = workFormat.parse(entry);
  const present = await listWorks();
  const same = present.find((one) => one.id === work.id);
  const restored = same ? { ...work, id: newId(), name: t('from-a-backup', { name: work.name }) } : work;
  if (same && present.some((one) => [work, restored].some((wanted) => isSameValue(versionOf(one), versionOf(wanted)))))
    return false;
  if (!(await storeChange(noteChange(restored)))) throw new Error(t('will-not-store'));
  return true;
}

export interface Restored {
  games: number;
  works: number;
  /** The games and works that this browser had already. */
  known: number;
  /** What could not be restored, and why. */
  failures: string[];
  keys: string[];
  name: string;
}

const isBackup = (document: unknown): boolean => (document as { format?: unknown } | null)?.format === FORMAT;

function checked(text: string): z.infer<typeof backupFormat> {
  let document: { version?: unknown };
  try {
    document = JSON.parse(text);
  } catch {
    throw new Error(t('backup-not-json'));
  }
  if (!isBackup(document)) throw new Error(t('not-a-backup'));
  if (document.version !== VERSION) throw new Error(t('backup-too-new', { version: quote(document.version) }));
  const { data, error } = backupFormat.safeParse(document);
  if (!data) throw new Error(t('backup-damaged', { field: error.issues[0]?.path.join('.') ?? '' }));
  return data;
}

/** One damaged game or work does not keep the others from being restored. */
export async function restoreBackup(text: string): Promise<Restored> {
  const backup = checked(text);
  const restored: Restored = { games: 0, works: 0, known: 0, failures: [], keys: backup.keys, name: backup.name };
  askToPersist();
  for (const [kind, failure, restore] of [
    ['games', 'game-not-restored', restoreGame],
    ['works', 'work-not-restored', restoreWork],
  ] as const)
    for (const [place, entry] of backup[kind].entries()) {
      try {
        restored[(await restore(entry)) ? kind : 'known']++;
      } catch (error) {
        const why = error instanceof z.ZodError ? say('entry-damaged') : phraseOf(error);
        restored.failures.push(t(failure, { number: place + 1, why }));
      }
    }
  return restored;
}
