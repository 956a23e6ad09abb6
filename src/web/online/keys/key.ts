// The one secret that holds all of this browser's seats on the server. The server keeps only its hash.
import { persistentStore, Store } from '../../store.ts';

interface Keys {
  /** Empty until one is needed. */
  key: string;
  /** Keys that another has replaced here. None is ever thrown away, since it may be the only copy. */
  former: string[];
  /** Whether its link has been copied or downloaded, or it came by one. */
  isSaved: boolean;
  /** Whether the table no longer urges saving it. The lobby still does. */
  isUrged: boolean;
  /** The seat tokens of `meadhall.tokens` that a key has taken over. */
  adopted: string[];
}

export const keys = persistentStore<Keys>('meadhall.key', {
  key: '',
  former: [],
  isSaved: false,
  isUrged: false,
  adopted: [],
});

export const changeKeys = (change: Partial<Keys>): void => keys.set({ ...keys.get(), ...change });

/** Out of a link, or the whole file that it was saved in. */
export const keyIn = (text: string): string | undefined => /key_[\w-]{32,200}/.exec(text)?.[0];

export const isKey = (text: string): boolean => keyIn(text) === text;

/** True from taking a key until the lobby has shown its games. */
export const hasJustSwitched = new Store(false);

function newKey(): string {
  const bytes = [...crypto.getRandomValues(new Uint8Array(16))];
  return `key_${bytes.map((byte) => byte.toString(16).padStart(2, '0')).join('')}`;
}

export function playerKey(): string {
  if (!keys.get().key) changeKeys({ key: newKey() });
  return keys.get().key;
}

export function switchKey(next: string, { keepsPresent }: { keepsPresent: boolean }): void {
  const { key, former } = keys.get();
  const kept = keepsPresent ? [key, ...former] : former;
  changeKeys({ key: next, former: kept.filter((one) => one !== next), isSaved: true });
  hasJustSwitched.set(true);
}
