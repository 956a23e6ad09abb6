import type { FightId } from '../../scenarios/index.ts';
import type { State } from '../../state.ts';
import { cyclops } from './cyclops.ts';
import { fromGoals } from './from-goals.ts';
import { goliath } from './goliath.ts';
import { grendel } from './grendel.ts';
import { hag } from './hag.ts';
import { horatius } from './horatius.ts';
import { iliad } from './iliad.ts';
import type { Plan } from './plan.ts';

/** The fight with the dragon is a plain one, and needs no plan. */
const PLANS: Partial<Record<FightId, Plan>> = { cyclops, dragon: {}, goliath, grendel, hag, horatius, iliad };

/** Any other scenario gets the plan that is read from its goals. */
export const planOf = ({ scenario }: State): Plan => PLANS[scenario as FightId] ?? fromGoals;
