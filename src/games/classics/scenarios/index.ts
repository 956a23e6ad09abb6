// The built-in fights, and every special rule that a fight can have.

import { cached } from '../../../engine/cache.ts';
import type { Context, SpecialRule } from '../context.ts';
import type { Scenario } from '../file/format.ts';
import { FILE_RULES } from '../special-rules/index.ts';
import type { State } from '../state.ts';
import type { BuiltInFight, BuiltInScenario, Variants } from './built-in.ts';
import { cyclops } from './cyclops.ts';
import { dragon } from './dragon.ts';
import { grendel } from './grendel.ts';
import { hag } from './hag.ts';
import { iliad } from './iliad.ts';
import { OUR_FIGHTS } from './our-fights.ts';

const asItIs = (scenario: Scenario): BuiltInFight => ({ scenario: () => scenario });

export const FIGHTS = {
  grendel,
  hag,
  dragon,
  iliad,
  cyclops,
  goliath: asItIs(OUR_FIGHTS.goliath),
  horatius: asItIs(OUR_FIGHTS.horatius),
  labyrinth: asItIs(OUR_FIGHTS.labyrinth),
  fleece: asItIs(OUR_FIGHTS.fleece),
  singers: asItIs(OUR_FIGHTS.singers),
  circe: asItIs(OUR_FIGHTS.circe),
};

export type FightId = keyof typeof FIGHTS;

const variants = (isOn: boolean): Variants => ({
  monsters: isOn,
  retinue: isOn,
  warriors: Number(isOn),
  panic: isOn,
  dread: isOn,
});

/** The fights as they are without any variant. */
export const plainScenarioOf = (id: FightId): BuiltInScenario => FIGHTS[id].scenario(variants(false));

const CODED_RULES = Object.values(FIGHTS).flatMap(({ scenario }) =>
  [false, true].flatMap((isOn) => scenario(variants(isOn)).rules ?? []),
);

const ALL_RULES = [...new Map([...CODED_RULES, ...FILE_RULES].map((rule) => [rule.id, rule])).values()];

const rulesWith = cached((ruleStates: State['ruleStates']) => ALL_RULES.filter(({ id }) => id in ruleStates));

/** The special rules that have a state in this fight. */
export const rulesIn = (state: State): SpecialRule[] => rulesWith(state.ruleStates);

export const contextOf = (state: State): Context => ({ state, rules: rulesIn(state) });
