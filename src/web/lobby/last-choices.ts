// What was last chosen at set-up, for each game. A file is kept in the workshop instead.
import type { Game, Seat } from '../../engine/game.ts';
import { USUAL_PATIENCE } from '../../engine/online.ts';
import type { Given } from '../../lab/sweeps.ts';
import { PATIENCES } from '../online/patience.ts';
import { persistentStore } from '../store.ts';
import { tryRules } from './options-form.tsx';
import { PLAYERS, type Player } from './players.tsx';

export interface Choices {
  given: Given;
  players: Partial<Record<Seat, Player>>;
  realDice: boolean;
  /** These two are for a match online. */
  patience: number;
  listed: boolean;
}

const stored = persistentStore<Record<string, Partial<Choices> | undefined>>('meadhall.choices', {});

/** What another release stored may no longer be a choice, and is then dropped. */
export function lastChoices(game: Game): Choices {
  const { given = {}, players, realDice, patience, listed } = stored.get()[game.id] ?? {};
  return {
    given: typeof tryRules(game, given) === 'string' ? {} : given,
    players: Object.fromEntries(Object.entries(players ?? {}).filter(([, player]) => player && player in PLAYERS)),
    realDice: realDice === true,
    patience: PATIENCES.find((one) => one === patience) ?? USUAL_PATIENCE,
    listed: listed === true,
  };
}

export function keepChoices(game: Game, choices: Choices): void {
  const given = Object.fromEntries(Object.entries(choices.given).filter(([name]) => name !== game.file?.into));
  stored.set({ ...stored.get(), [game.id]: { ...choices, given } });
}
