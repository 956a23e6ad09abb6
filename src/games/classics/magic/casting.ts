// The roll to cast, what it costs, and what comes of it.
import { sumOf, type Term } from '../../../engine/sum.ts';
import { gapTo, nearestPart } from '../board/bodies.ts';
import type { Hex } from '../board/hex.ts';
import { notice } from '../board/hiding.ts';
import { followFlight, isFumble, timesOf } from '../combat/attacks.ts';
import {
  figureEvent,
  hits,
  ownTerms,
  type Result,
  rollForResult,
  rollIq,
  shotTerm,
  sightTerms,
} from '../combat/dexterity.ts';
import { fall, succumb, touchesAnImage } from '../combat/injury.ts';
import { keepStrengthSecret, loseStrength } from '../combat/strength.ts';
import type { Fight } from '../context.ts';
import { effectOn, type Figure, fights, type SpellId, strengthLeft } from '../figure.ts';
import type { CastingChoices } from '../state.ts';
import { spellOf, titleOf } from './book/index.ts';
import { testBeing } from './book/undoing.ts';
import { castingOf, costOf } from './choices.ts';
import type { Casting, Spell } from './spell.ts';
import { megahexOf } from './spell-parts.ts';
import { costEvent } from './upkeep.ts';

/** What a miss costs, and the least that a being can cost. */
export const MISS_COST = 1;
const IN_A_PILE = -4;

const aimedHex = ({ caster, target, hexes }: Casting): Hex =>
  target ? nearestPart(target, caster.at) : (hexes[0] ?? caster.at);

/** A missile spell at a figure is rolled as a shot, unless the two lie in one pile. */
export const fliesAsAShot = ({ kind }: Spell, { caster, target }: Casting): boolean =>
  kind === 'missile' && target !== undefined && caster.posture !== 'brawling';

/** The terms of the caster's adjDX, for any casting that is not rolled as a shot. */
export function castingTerms({ kind }: Spell, casting: Casting): Term[] {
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

const RESULTS: Record<Result, string> = {
  triple: 'it works threefold',
  double: 'it works twofold',
  hit: 'it works',
  miss: 'it fails',
  drop: 'it fails at full cost',
  break: 'it fails at full cost, and recoils',
};

function rollToCast(fight: Fight, id: SpellId, casting: Casting): Result {
  const spell = spellOf(id);
  const { caster, target } = casting;
  const terms = castingTerms(spell, casting);
  const { dice, roll, adjDx, result } = rollForResult(fight, `${caster.name}’s roll to cast`, terms);
  const onWhom = target && target !== caster ? ` on ${target.name}` : '';
  const deed = spell.makes ? 'calls up a being' : `casts ${titleOf(id)}${onWhom}`;
  const hexes = spell.target.hex?.isMegahex ? megahexOf(casting) : casting.hexes;
  const text = `${caster.name} ${deed}: ${roll} against ${adjDx}, and ${RESULTS[result]}.`;
  const shown = { spell: spell.makes ? 'being' : id, works: hits(result), target: target?.index, hexes };
  fight.table.tell?.(figureEvent(caster, 'cast', text, { ...shown, dice, sums: [sumOf('adjDX', terms)] }));
  return result;
}

function pay(fight: Fight, id: SpellId, caster: Figure, cost: number): void {
  const { table } = fight;

  if (spellOf(id).makes) {
    keepStrengthSecret(caster);
    loseStrength(caster, cost, MISS_COST);
    table.tell?.(costEvent(caster, `${cost} ST for ${titleOf(id)}, in secret`), [caster.home]);
  } else {
    loseStrength(caster, cost);
    table.tell?.(costEvent(caster, `${cost} ST`));
  }
  if (fights(caster) && strengthLeft(caster) <= 1) succumb(fight, caster);
}

function takeEffect(fight: Fight, id: SpellId, casting: Casting, times: number): void {
  const { kind, upkeep = 0, effect, unmasks } = spellOf(id);
  const { state, caster, target } = casting;
  const origin = { spell: id, kind, by: caster.index, turn: state.turn, upkeep, freeUntil: state.turn + times - 1 };
  if (target && !unmasks && touchesAnImage(fight, target)) return;
  if (target && kind === 'missile' && effectOn(target, 'spell-shield'))
    fight.table.tell?.(figureEvent(target, 'shielded', `It dies on ${target.name}’s spell shield.`));
  else effect(fight, { ...casting, times, origin });
}

function shoot(fight: Fight, id: SpellId, casting: Casting, target: Figure): Result | undefined {
  const { caster, st } = casting;
  const verb = `casts ${titleOf(id)} (${st} ST) at`;
  const { struck, fumble } = followFlight(fight, caster, target, 'spell', { verb, spell: id });
  pay(fight, id, caster, st);
  if (struck) takeEffect(fight, id, { ...casting, target: struck.target }, struck.times[0]);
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
  const works = hits(result) && (!mind || isDispelled || !rollIq(fight, mind, 'to resist'));
  if (works && !isDispelled) takeEffect(fight, id, casting, timesOf(result)[0]);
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
