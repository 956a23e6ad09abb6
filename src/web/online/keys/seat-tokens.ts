// A seat token holds the seats of one match. The browser's key takes over those that it comes by.
import { persistentStore } from '../../store.ts';
import { ask } from '../connection/api.ts';
import { changeKeys, keys, playerKey } from './key.ts';

/** Version 1 of the page kept a token for each match, by its id. They are read, and left as they are. */
const stored = persistentStore<Record<string, string>>('meadhall.tokens', {});

export const adopt = (token: string, key = playerKey()): Promise<unknown> =>
  ask('player/adopt', { body: { token }, token: key });

export async function adoptStoredTokens(): Promise<void> {
  for (const token of Object.values(stored.get())) {
    if (keys.get().adopted.includes(token)) continue;
    await adopt(token);
    changeKeys({ adopted: [...keys.get().adopted, token] });
  }
}
