import { useSyncExternalStore } from 'react';

/** A value that components can follow. */
export class Store<Value> {
  private readonly listeners = new Set<() => void>();

  constructor(private value: Value) {}

  get = (): Value => this.value;

  set(value: Value): void {
    this.value = value;
    for (const listener of this.listeners) listener();
  }

  subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };
}

export const useStore = <Value>(store: Store<Value>): Value => useSyncExternalStore(store.subscribe, store.get);

/** A store that is kept in localStorage where the browser allows it, and shared by all tabs. */
export function persistentStore<Value extends object>(key: string, initial: Value): Store<Value> {
  const read = (): Value => {
    try {
      return { ...initial, ...JSON.parse(localStorage.getItem(key) ?? '{}') };
    } catch {
      return initial;
    }
  };
  const store = new Store(read());
  addEventListener('storage', (event) => event.key === key && store.set(read()));
  store.subscribe(() => {
    try {
      localStorage.setItem(key, JSON.stringify(store.get()));
    } catch {
      // It still holds until the page is closed.
    }
  });
  return store;
}
