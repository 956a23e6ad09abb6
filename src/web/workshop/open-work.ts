// A work that is open in this tab. It stores each change, follows other tabs, and takes back only this tab's changes.

import { Store } from '../store.ts';
import { isSameValue, merge } from './merge.ts';
import { t } from './messages/index.ts';
import {
  findWork,
  isUnsaved,
  noteChange,
  storeChange,
  unsavedChangeOf,
  type Version,
  versionOf,
  type Work,
} from './works.ts';

const MOST_UNDOS = 200;

export interface WorkState {
  work: Work;
  storage: 'stored' | 'storing' | 'refused' | 'deleted';
  canUndo: boolean;
  canRedo: boolean;
  /** The last Undo or Redo met another tab's change to the same thing, and was dropped. */
  hasClashed: boolean;
}

interface Edit {
  before: Version;
  after: Version;
}

export class OpenWork {
  readonly state: Store<WorkState>;
  /** The stored version that the present one was made from. */
  private base: Version;
  private done: Edit[] = [];
  private undone: Edit[] = [];
  /** Storage is written and read one step at a time. */
  private queue = Promise.resolve();

  constructor(work: Work) {
    this.base = unsavedChangeOf(work.id)?.base ?? versionOf(work);
    const storage = isUnsaved(work.id) ? 'refused' : 'stored';
    this.state = new Store<WorkState>({ work, storage, canUndo: false, canRedo: false, hasClashed: false });
  }

  get work(): Work {
    return this.state.get().work;
  }

  private show(change: Partial<WorkState>): void {
    this.state.set({ ...this.state.get(), canUndo: this.done.length > 0, canRedo: this.undone.length > 0, ...change });
  }

  /** A change that `goesOn` from the last, as in a stroke of paint or a word being typed, is taken back with it. */
  change(fields: Partial<Version>, goesOn = false): void {
    const before = versionOf(this.work);
    const after = { ...before, ...fields };
    if (isSameValue(before, after)) return;
    const last = this.done.at(-1);
    if (goesOn && last && isSameValue(last.after, before)) last.after = after;
    else this.done = [...this.done.slice(-MOST_UNDOS), { before, after }];
    this.undone = [];
    this.keep(after);
  }

  undo(): void {
    this.reverseLast(this.done, this.undone);
  }

  redo(): void {
    this.reverseLast(this.undone, this.done);
  }

  private reverseLast(edits: Edit[], reversed: Edit[]): void {
    const edit = edits.pop();
    if (!edit) return;
    const before = versionOf(this.work);
    const after = merge(edit.after, edit.before, before);
    if (!after) this.show({ hasClashed: true });
    else {
      reversed.push({ before, after });
      this.keep(after);
    }
  }

  /** Without a version, it stores the present one again, as after another tab has deleted it. */
  keep(version: Version = this.work): void {
    const { storage } = this.state.get();
    this.show({
      work: { ...this.work, ...version },
      storage: storage === 'refused' ? storage : 'storing',
      hasClashed: false,
    });
    noteChange(this.work, this.base);
    this.queue = this.queue.then(() => this.write());
  }

  private async write(): Promise<void> {
    const written = this.work;
    if (!isUnsaved(written.id)) return;
    const stored = await storeChange(noteChange(written, this.base));
    if (!stored) this.show({ storage: 'refused' });
    else this.takeIn(stored, versionOf(written));
  }

  /** `known` is the version of this tab that the stored one includes. What has been changed here since then stays. */
  private takeIn(stored: Work, known: Version): void {
    const present = versionOf(this.work);
    const merged = merge(known, present, versionOf(stored));
    // Where both have changed the same thing, the next write sees it too, and keeps the other version as a copy.
    if (merged) this.base = versionOf(stored);
    const work = isSameValue(merged ?? present, present) ? this.work : { ...this.work, ...merged };
    this.show({ work, storage: isUnsaved(work.id) ? 'storing' : 'stored' });
  }

  /** Looks at what other tabs have stored. */
  refresh(): Promise<void> {
    this.queue = this.queue.then(async () => {
      if (isUnsaved(this.work.id)) return this.write();
      const stored = await findWork(this.work.id).catch(() => null);
      if (isUnsaved(this.work.id) || stored === null) return;
      if (stored) this.takeIn(stored, this.base);
      else this.show({ storage: 'deleted' });
    });
    return this.queue;
  }
}

const opened = new Map<string, OpenWork>();

/** A work stays open for as long as the page does, so its Undo outlasts a visit to the lab. */
export async function openWork(id: string): Promise<OpenWork> {
  const work = await findWork(id).catch(() => opened.get(id)?.work);
  if (!work) throw new Error(t('no-such-work'));
  const open = opened.get(id) ?? new OpenWork(work);
  opened.set(id, open);
  await open.refresh();
  return open;
}
