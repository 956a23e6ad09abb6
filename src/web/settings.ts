import { persistentStore } from './store.ts';

/** The pause before each move that the table makes, in milliseconds. */
export const PACES = { slow: 1600, steady: 900, brisk: 400, instant: 0 };

export interface Settings {
  theme: 'system' | 'dark' | 'light';
  motion: 'system' | 'reduced';
  pace: keyof typeof PACES;
  sound: boolean;
  autoPass: boolean;
  planOnMap: boolean;
  /** The name that friends see online. */
  name: string;
}

export const settings = persistentStore<Settings>('meadhall.settings', {
  theme: 'system',
  motion: 'system',
  pace: 'steady',
  sound: true,
  autoPass: true,
  planOnMap: true,
  name: '',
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
