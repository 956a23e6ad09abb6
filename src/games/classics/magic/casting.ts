// The roll to cast, what it costs, and what comes of it.

import { gapTo, nearestPart } from '../board/bodies.ts';
import type { Hex } from '../board/hex.ts';
import { notice } from '../board/hiding.ts';
import { followFlight, isFumble, timesOf } from '../combat/attacks.ts';
import { hits, ownTerms, rollForResult, rollIq, shotTerm, sightTerms } from '../combat/dexterity.ts';
import { fall, succumb, touchesAnImage } from '../combat/injury.ts';
import type { Modifier } from '../combat/modifiers.ts';
import { keepStrengthSecret, loseStrength } from '../combat/strength.ts';
import type { Fight } from '../context.ts';
import type { Result } from '../events.ts';
import { effectOn, type Figure, fights, type SpellId, strengthLeft } from '../figure.ts';
import { say } from '../messages/index.ts';
import type { CastingChoices } from '../state.ts';
import { nameOf } from '../words/names.ts';
import { sumInWords } from '../words/sums.ts';
import { spellOf } from './book/index.ts';
import { testBeing } from './book/undoing.ts';
import { castingOf, costOf } from './choices.ts';
import type { Casting, Spell } from './spell.ts';
import { megahexOf } from './spell-parts.ts';

/** What a miss costs, and the least that a being can cost. */
export const MISS_COST = 1;
const IN_A_PILE = -4;

const aimedHex = ({ caster, target, hexes }: Casting): Hex =>
  target ? nearestPart(target, caster.at) : (hexes[0] ?? caster.at);

/** A missile spell at a figure is rolled as a shot, unless the two lie in one pile. */
export const fliesAsAShot = ({ kind }: Spell, { caster, target }: Casting): boolean =>
  kind === 'missile' && target !== undefined && caster.posture !== 'brawling';

/** The terms of the caster's adjDX, for any casting that is not rolled as a shot. */
export function castingTerms({ kind }: Spell, casting: Casting): Modifier[] {
  const { state, caster, target } = casting;
  const terms = ownTerms(state, caster);
  if (caster.posture === 'brawling') return [...terms, [IN_A_PILE, 'hand-to-hand']];
  if (kind === 'creation' || kind === 'special' || target?.index === caster.index) return terms;
  const gap = gapTo(caster, aimedHex(casting));
  return [
    ...terms,
    kind === 'missile' ? shotTerm(gap) : [-gap, 'range'],
    ...sightTerms(state, caster, aimedHex(casting), target),
  ];
}

function rollToCast(fight: Fight, id: SpellId, casting: Casting): Result {
  const spell = spellOf(id);
  const { state, caster, target } = casting;
  const terms = castingTerms(spell, casting);
  const roll = rollForResult(fight, say('die-to-cast', { figure: nameOf(state, caster) }), terms);
  fight.table.tell?.({
    kind: 'cast',
    figure: caster.id,
    ...(spell.makes ? { shownCost: MISS_COST } : { spell: id }),
    ...(target && { target: target.id }),
    hexes: spell.target.hex?.isMegahex ? megahexOf(casting) : casting.hexes,
    ...roll,
    sums: [sumInWords(state, 'adj-dx', terms)],
  });
  return roll.result;
}

function pay(fight: Fight, spell: SpellId, caster: Figure, st: number): void {
  const isSecret = spellOf(spell).makes !== undefined;
  if (isSecret) keepStrengthSecret(caster);
  fight.table.tell?.(
    { kind: 'cost', figure: caster.id, st, spell, isSecret, slight: true },
    isSecret ? [caster.home] : undefined,
  );
  loseStrength(fight, caster, st, isSecret ? MISS_COST : st);
  if (fights(caster) && strengthLeft(caster) <= 1) succumb(fight, caster, 'exhaustion');
}

function takeEffect(fight: Fight, id: SpellId, casting: Casting, times: number): void {
  const { kind, upkeep = 0, effect, unmasks } = spellOf(id);
  const { state, caster, target } = casting;
  const origin = { spell: id, kind, by: caster.index, turn: state.turn, upkeep, freeUntil: state.turn + times - 1 };
  if (target && !unmasks && touchesAnImage(fight, target)) return;
  if (target && kind === 'missile' && effectOn(target, 'spell-shield'))
    fight.table.tell?.({ kind: 'shielded', figure: target.id });
  else effect(fight, { ...casting, times, origin });
}

function shoot(fight: Fight, id: SpellId, casting: Casting, target: Figure): Result | undefined {
  const { caster, st } = casting;
  const { struck, fumble } = followFlight(fight, caster, target, 'spell', { spell: id, st });
  pay(fight, id, caster, st);
  if (struck) takeEffect(fight, id, { ...casting, target: struck.target }, struck.times?.[0] ?? 1);
  return fumble;
}

function work(fight: Fight, id: SpellId, casting: Casting): Result {
  const spell = spellOf(id);
  const cost = costOf(spell, casting);
  const result = rollToCast(fight, id, casting);
  const mind = hits(result) && spell.isResisted ? casting.target : undefined;
  // A control spell ends an illusion, which has no mind to resist with.
  if (mind?.being && !mind.being.isProven) testBeing(fight, mind);
  const isDispelled = mind !== undefined && !fights(mind);
  const works = hits(result) && (!mind || isDispelled || !rollIq(fight, mind, 'resist'));
  if (works && !isDispelled) takeEffect(fight, id, casting, timesOf(result)?.[0] ?? 1);
  pay(fight, id, casting.caster, works || isFumble(result) || spell.kind === 'missile' ? cost : MISS_COST);
  return result;
}

export function cast(fight: Fight, caster: Figure, choices: CastingChoices): void {
  const { state } = fight;
  const casting = castingOf(state, caster, choices);
  const { target } = casting;
  state.patches ??= [];
  // Casting shows a hidden caster, since the range or the affected hex would reveal where he is.
  if (target !== caster || spellOf(choices.spell).target.hex)
    for (const figure of [caster, target ?? caster]) notice(fight, figure);
  const isAShot = target && fliesAsAShot(spellOf(choices.spell), casting);
  const result = isAShot ? shoot(fight, choices.spell, casting, target) : work(fight, choices.spell, casting);
  if (result === 'break' && fights(caster)) fall(fight, caster);
}
