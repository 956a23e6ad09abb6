import { type Sum, sumOf } from '../../../engine/sum.ts';
import type { Card } from '../cards.ts';
import { say } from '../messages/index.ts';
import type { State } from '../state.ts';
import { cardName } from './names.ts';

export const travelSum = ({ die, bonus, hindrance }: Pick<State, 'die' | 'bonus' | 'hindrance'>): Sum =>
  sumOf(say('sum-travel'), [
    [die, say('term-die')],
    [bonus, say('term-travel-card')],
    [hindrance, say('term-hindrance')],
  ]);

export function damageSum(weapon: Card, defence: Card | undefined): Sum {
  const stopped = defence?.amount ?? 0;
  return sumOf(say('sum-damage'), [
    [weapon.amount, cardName(weapon)],
    [-stopped, defence ? cardName(defence) : ''],
    [Math.max(0, stopped - weapon.amount), say('term-never-below-0')],
  ]);
}
