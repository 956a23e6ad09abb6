import { black, red } from '../../base/battle/dice.ts';
import { type FoeDice, foeDice, pairsOf } from '../../planner/model/foe-dice.ts';
import type { FoeEntry } from '../file/format.ts';
import { type Dice, diceOf } from './foe-facts.ts';

/** Each keeps the tables of odds that have been worked out for it. */
const known = new Map<Dice, FoeDice>();

export function modelDiceOf(foe: FoeEntry): FoeDice {
  const dice = diceOf(foe);
  const roll = { red, black }[dice.colour];
  const model = known.get(dice) ?? foeDice(pairsOf(roll, dice.fresh), pairsOf(roll, dice.wounded));
  known.set(dice, model);
  return model;
}
