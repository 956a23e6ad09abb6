import type { Context, Special, State } from '../state.ts';
import { cyclops } from './cyclops.ts';
import { dragon } from './dragon.ts';
import { goliath } from './goliath.ts';
import { grendel } from './grendel.ts';
import { hag } from './hag.ts';
import { horatius } from './horatius.ts';
import { iliad } from './iliad.ts';

export const CLASSICS = { grendel, hag, dragon, iliad, cyclops, goliath, horatius };

const PLAIN: Special = { goal: 'The last side standing wins.' };

export const specialOf = (state: State): Special =>
  state.scenario === 'custom' ? PLAIN : CLASSICS[state.scenario as keyof typeof CLASSICS];

export const contextOf = (state: State): Context => ({ state, special: specialOf(state) });
