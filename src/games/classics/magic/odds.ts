// The chance that a casting does what it is for.

import { chanceToStrike } from '../combat/attacks.ts';
import { attackTerms, chanceToHit, chanceToMake, iqOf } from '../combat/dexterity.ts';
import { amountOf } from '../combat/modifiers.ts';
import type { Context, Odds } from '../context.ts';
import { effectOn } from '../figure.ts';
import { castingTerms, fliesAsAShot } from './casting.ts';
import type { Casting, Spell } from './spell.ts';

export function oddsOfSpell(context: Context, spell: Spell, casting: Casting): Odds {
  const { caster, target } = casting;
  if (target && fliesAsAShot(spell, casting)) {
    const chance = effectOn(target, 'reversing') ? 0 : chanceToStrike(context, caster, target, 'spell');
    return { against: 'adj-dx', terms: attackTerms(context, caster, target, 'spell'), chance };
  }
  const terms = castingTerms(spell, casting);
  const resists = spell.isResisted && target ? chanceToMake(iqOf(target)) : 0;
  return { against: 'adj-dx', terms, chance: chanceToHit(amountOf(terms)) * (1 - resists) };
}
