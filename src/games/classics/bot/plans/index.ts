import type { CLASSICS } from '../../scenarios/index.ts';
import type { State } from '../../state.ts';
import { cyclops } from './cyclops.ts';
import { staged } from './from-goals.ts';
import { goliath } from './goliath.ts';
import { grendel } from './grendel.ts';
import { hag } from './hag.ts';
import { horatius } from './horatius.ts';
import { iliad } from './iliad.ts';
import type { Plan } from './plan.ts';

/** The dragon needs none: it is a plain fight. A file's goals give a plan of themselves. */
const PLANS: Partial<Record<keyof typeof CLASSICS, Plan>> = { cyclops, goliath, grendel, hag, horatius, iliad };

const NO_PLAN: Plan = {};

export const planOf = ({ scenario, staging }: State): Plan =>
  PLANS[scenario as keyof typeof CLASSICS] ?? (staging ? staged : NO_PLAN);
