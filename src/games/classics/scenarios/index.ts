// The built-in fights, and every special rule that a fight can have.

import { cached } from '../../../engine/cache.ts';
import type { Context, SpecialRule } from '../context.ts';
import { say } from '../messages/index.ts';
import { FILE_RULES } from '../special-rules/index.ts';
import type { State } from '../state.ts';
import type { BuiltInFight, Variants } from './built-in.ts';
import { cyclops } from './cyclops.ts';
import { dragon } from './dragon.ts';
import { grendel } from './grendel.ts';
import { hag } from './hag.ts';
import { iliad } from './iliad.ts';
import { OUR_FIGHTS } from './our-fights.ts';

const asItIs = (id: keyof typeof OUR_FIGHTS): BuiltInFight => ({
  scenario: () => OUR_FIGHTS[id],
  story: say(`story-${id}`),
});

export const FIGHTS = {
  grendel,
  hag,
  dragon,
  iliad,
  cyclops,
  goliath: asItIs('goliath'),
  horatius: asItIs('horatius'),
  labyrinth: asItIs('labyrinth'),
  fleece: asItIs('fleece'),
  singers: asItIs('singers'),
  circe: asItIs('circe'),
};

export type FightId = keyof typeof FIGHTS;

const variants = (isOn: boolean): Variants => ({
  monsters: isOn,
  retinue: isOn,
  warriors: Number(isOn),
  panic: isOn,
  dread: isOn,
});

const CODED_RULES = Object.values(FIGHTS).flatMap(({ scenario }) =>
  [false, true].flatMap((isOn) => scenario(variants(isOn)).rules ?? []),
);

const ALL_RULES = [...new Map([...CODED_RULES, ...FILE_RULES].map((rule) => [rule.id, rule])).values()];

const rulesWith = cached((ruleStates: State['ruleStates']) => ALL_RULES.filter(({ id }) => id in ruleStates));

/** The special rules that have a state in this fight. */
export const rulesIn = (state: State): SpecialRule[] => rulesWith(state.ruleStates);

export const contextOf = (state: State): Context => ({ state, rules: rulesIn(state) });
