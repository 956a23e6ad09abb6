// Modifiers as sums that a player can read.
import type { Message, Phrase } from '../../../engine/language/message.ts';
import { labelledSum, type Sum, sumOf } from '../../../engine/sum.ts';
import type { Modifier } from '../combat/modifiers.ts';
import type { Odds } from '../context.ts';
import { say } from '../messages/index.ts';
import type { State } from '../state.ts';
import type { Named } from './names.ts';
import { armourName, effectName, spellName, weaponName } from './names.ts';

function reasonFor(state: State, modifier: Modifier): Phrase {
  switch (modifier[1]) {
    case 'dice':
      return say('term-dice', { dice: modifier[2] });
    case 'weapon':
      return weaponName(state, modifier[2]);
    case 'armour':
      return armourName(state, modifier[2]);
    case 'spell':
      return spellName(modifier[2]);
    case 'effect':
      return effectName(modifier[2]);
    default:
      return say(`term-${modifier[1]}`);
  }
}

export const sumInWords = (state: State, label: Named<'sum'>, modifiers: Modifier[]): Sum =>
  sumOf(
    say(`sum-${label}`),
    modifiers.map((modifier) => [modifier[0], reasonFor(state, modifier)]),
  );

export const oddsInWords = (state: State, { against, terms }: Odds): Message =>
  labelledSum(sumInWords(state, against, terms));
