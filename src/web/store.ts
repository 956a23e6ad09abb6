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

  /** Resolves as soon as `holds` is true, which is checked at each change, or when the given time is up. */
  until(holds: () => boolean, millis?: number): Promise<void> {
    return new Promise((resolve) => {
      const finish = (): void => {
        clearTimeout(timer);
        unsubscribe();
        resolve();
      };
      const timer = millis === undefined ? undefined : setTimeout(finish, millis);
      const unsubscribe = this.subscribe(() => holds() && finish());
      if (holds()) finish();
    });
  }
}

export const useStore = <Value>(store: Store<Value>): Value => useSyncExternalStore(store.subscribe, store.get);

/** A store that is kept in localStorage where the browser allows it, and shared by all tabs; or for one tab alone. */
export function persistentStore<Value extends object>(
  key: string,
  initial: Value,
  storage: 'localStorage' | 'sessionStorage' = 'localStorage',
): Store<Value> {
  const read = (): Value => {
    try {
      return { ...initial, ...JSON.parse(window[storage].getItem(key) ?? '{}') };
    } catch {
      return initial;
    }
  };
  const store = new Store(read());
  addEventListener('storage', (event) => event.key === key && store.set(read()));
  store.subscribe(() => {
    try {
      window[storage].setItem(key, JSON.stringify(store.get()));
    } catch {
      // It still holds until the page is closed.
    }
  });
  return store;
}
