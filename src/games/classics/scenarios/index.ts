import type { Scenario } from '../file/format.ts';
import { stagedSpecial } from '../staging/special.ts';
import type { Context, Special, State } from '../state.ts';
import type { Classic } from './classic.ts';
import { cyclops } from './cyclops.ts';
import { dragon } from './dragon.ts';
import { grendel } from './grendel.ts';
import { hag } from './hag.ts';
import { iliad } from './iliad.ts';
import { STORIES } from './stories.ts';

const PLAIN: Special = { goal: 'The last side standing wins.' };

const told = (story: Scenario): Classic => ({ ...PLAIN, title: story.title ?? '', scenario: () => story });

export const CLASSICS = {
  grendel,
  hag,
  dragon,
  iliad,
  cyclops,
  goliath: told(STORIES.goliath),
  horatius: told(STORIES.horatius),
  labyrinth: told(STORIES.labyrinth),
  fleece: told(STORIES.fleece),
  singers: told(STORIES.singers),
  circe: told(STORIES.circe),
};

export function specialOf(state: State): Special {
  if (state.staging) return stagedSpecial(state, state.staging);
  return state.scenario === 'custom' ? PLAIN : CLASSICS[state.scenario as keyof typeof CLASSICS];
}

export const contextOf = (state: State): Context => ({ state, special: specialOf(state) });
