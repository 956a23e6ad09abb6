import { persistentStore } from './store.ts';

/** How long a roll is shown before the table goes on, in milliseconds. At `touch` each scene waits for the player, and
 * at `instant` there are no scenes. */
export const PACES = { touch: 900, slow: 1600, steady: 900, brisk: 400, instant: 0 };

export interface Settings {
  theme: 'system' | 'dark' | 'light';
  motion: 'system' | 'reduced';
  pace: keyof typeof PACES;
  sound: boolean;
  autoPass: boolean;
  askLess: boolean;
  planOnMap: boolean;
  /** On hexes: whether to ask after every move, and not only where two foes are near. */
  askFacing: boolean;
  /** The name that friends see online. */
  name: string;
  /** Whether to be told of one's turn online, where the browser allows it. */
  notify: boolean;
}

export const settings = persistentStore<Settings>('meadhall.settings', {
  theme: 'system',
  motion: 'system',
  pace: 'steady',
  sound: true,
  autoPass: true,
  askLess: true,
  planOnMap: true,
  askFacing: false,
  name: '',
  notify: true,
});

export const changeSettings = (change: Partial<Settings>): void => settings.set({ ...settings.get(), ...change });

export const pause = (share = 1): Promise<void> =>
  new Promise((done) => setTimeout(done, PACES[settings.get().pace] * share));

function applyTheme(): void {
  const { theme, motion } = settings.get();
  Object.assign(document.documentElement.dataset, { theme, motion });
}
settings.subscribe(applyTheme);
applyTheme();
