// The chance that a casting does what it is for.
import { sumOf } from '../../../engine/sum.ts';
import { chanceToStrike } from '../combat/attacks.ts';
import { attackTerms, chanceToHit, chanceToMake, iqOf } from '../combat/dexterity.ts';
import type { Context, Odds } from '../context.ts';
import { effectOn } from '../figure.ts';
import { castingTerms, fliesAsAShot } from './casting.ts';
import type { Casting, Spell } from './spell.ts';

export function oddsOfSpell(context: Context, spell: Spell, casting: Casting): Odds {
  const { caster, target } = casting;
  if (target && fliesAsAShot(spell, casting)) {
    const chance = effectOn(target, 'reversing') ? 0 : chanceToStrike(context, caster, target, 'spell');
    return { sum: sumOf('adjDX', attackTerms(context, caster, target, 'spell')), chance };
  }
  const sum = sumOf('adjDX', castingTerms(spell, casting));
  const resists = spell.isResisted && target ? chanceToMake(iqOf(target)) : 0;
  return { sum, chance: chanceToHit(sum.total) * (1 - resists) };
}
