import { Store } from '../store.ts';
import type { Scene } from './scene.ts';

const isToBeRead = ({ time }: Scene): boolean => time === 'read';

/** The scenes that are still to be shown. The first is on the stage, until `next` is called. */
export class SceneQueue {
  readonly scenes = new Store<readonly Scene[]>([]);

  get isEmpty(): boolean {
    return this.scenes.get().length === 0;
  }

  add(scenes: readonly Scene[]): void {
    if (scenes.length > 0) this.scenes.set([...this.scenes.get(), ...scenes]);
  }

  next(): void {
    this.scenes.set(this.scenes.get().slice(1));
  }

  /** Drops every scene but the cards that have not come up yet. */
  skipToCards(): void {
    if (!this.isEmpty) this.scenes.set(this.scenes.get().slice(1).filter(isToBeRead));
  }

  clear(): void {
    if (!this.isEmpty) this.scenes.set([]);
  }

  played(): Promise<void> {
    return this.scenes.until(() => this.isEmpty);
  }
}
