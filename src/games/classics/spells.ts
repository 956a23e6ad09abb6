import type { Term } from '../../engine/sum.ts';
import { displayName } from './arms.ts';
import { gapBetween } from './bodies.ts';
import { figureEvent, ownTerms, rollAgainst, rollIq } from './dexterity.ts';
import { untangle } from './injury.ts';
import type { Effect, Fight, Figure, Spell, State } from './state.ts';

/** Ours: what each spell costs a wizard in ST, and whom it is cast on. */
export const SPELL_BOOK: Record<Spell, { cost: number; on: 'friend' | 'foe' }> = {
  'stone-flesh': { cost: 2, on: 'friend' },
  shadow: { cost: 2, on: 'friend' },
  aid: { cost: 2, on: 'friend' },
  confusion: { cost: 1, on: 'foe' },
  'control-person': { cost: 3, on: 'foe' },
};

/** An effect takes the place of an earlier one of its kind. `turns` counts the present one. */
export function addEffect({ turn }: State, figure: Figure, kind: Effect['kind'], amount: number, turns: number): void {
  figure.effects = [
    ...figure.effects.filter((effect) => effect.kind !== kind),
    { kind, amount, until: turn + turns - 1 },
  ];
}

export function castShadow(state: State, { at }: Figure): void {
  state.shadows.push({ at, until: state.turn + 1 });
}

export const castingTerms = (state: State, caster: Figure, target: Figure): Term[] => [
  ...ownTerms(state, caster),
  [-gapBetween(caster, target), 'range'],
];

/** Says whether the spell took hold. */
export function cast(
  fight: Fight,
  caster: Figure,
  spell: Spell,
  target: Figure,
  cost = SPELL_BOOK[spell].cost,
): boolean {
  const { state } = fight;
  caster.hits += cost;
  if (!rollAgainst(fight, caster, `to cast ${displayName(spell)}`, castingTerms(state, caster, target))) return false;
  switch (spell) {
    case 'stone-flesh':
      addEffect(state, target, 'stone-flesh', 4, 3);
      break;
    case 'shadow':
      castShadow(state, target);
      break;
    case 'aid':
      addEffect(state, target, 'aid', 2, 2);
      break;
    case 'confusion':
      addEffect(state, target, 'confusion', 2, 3);
      break;
    case 'control-person':
      if (rollIq(fight, target, 'to resist')) return false;
      addEffect(state, target, 'controlled', 0, 2);
      target.side = caster.side;
      untangle(fight, target.at);
      break;
  }
  fight.table.tell?.(figureEvent(target, spell, `The ${displayName(spell)} spell takes hold of ${target.name}.`));
  return true;
}
