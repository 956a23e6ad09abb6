// Spells, castings and upkeep in words.

import { sure } from '../../../engine/errors.ts';
import type { Phrase } from '../../../engine/language/message.ts';
import { asLabel, sentences } from '../../../engine/phrases.ts';
import { holdsAWeapon, iqOf } from '../combat/dexterity.ts';
import type { Figure, SpellId } from '../figure.ts';
import { strengthLeft } from '../figure.ts';
import { SPELLS, spellOf } from '../magic/book/index.ts';
import { castingOf, castsOf, costOf, hindranceTo, LEAST_ST, questionFor } from '../magic/choices.ts';
import type { Spell } from '../magic/spell.ts';
import type { Kept } from '../magic/upkeep.ts';
import { canKeep, keptBy, upkeepOf } from '../magic/upkeep.ts';
import type { Messages } from '../messages/index.ts';
import { say } from '../messages/index.ts';
import type { ParsedMove } from '../notation.ts';
import type { CastingChoices, State } from '../state.ts';
import { present } from '../state.ts';
import { mostMoveFor } from '../turn/move-limits.ts';
import type { Named } from './names.ts';
import { armsNames, formName, nameOf, spellName } from './names.ts';

/** As in "2, then 1 a turn". */
export function costInWords({ cost, upkeep }: Spell): Phrase {
  const first =
    typeof cost === 'number' ? `${cost}` : 'upTo' in cost ? say('cost-up-to', { most: cost.upTo }) : cost.words;
  return upkeep ? say('cost-with-upkeep', { cost: first, upkeep }) : first;
}

export const reachInWords = ({ kind, target, reach }: Spell): Phrase =>
  reach ?? (kind === 'special' && target.hex ? say('reach-anywhere') : say(`reach-${kind}`));

/** The arguments of a message that presents a spell. */
export function spellInWords(id: SpellId): Record<'spell' | 'cost' | 'reach' | 'says', Phrase> {
  const spell = spellOf(id);
  return { spell: spellName(id), cost: costInWords(spell), reach: reachInWords(spell), says: spell.says };
}

/** What keeps a wizard from casting. */
export const armsInHand = (state: State, wizard: Figure): Phrase[] =>
  armsNames(state, holdsAWeapon(wizard) ? wizard.weapon : null, wizard.shield !== 'none');

/** Nothing for a spell that can be cast. */
export function whyNotCast(state: State, caster: Figure, id: SpellId): Phrase | undefined {
  const figure = nameOf(state, caster);
  if (!SPELLS.includes(id)) return say('no-such-spell');
  if (!caster.spells.includes(id)) return say('cannot-cast-unknown', { figure, spell: spellName(id) });
  switch (hindranceTo(state, caster, id)) {
    case 'controlled':
      return say('cannot-cast-controlled');
    case 'armed':
      return say('cannot-cast-armed', { figure, arms: armsInHand(state, caster) });
    case 'moved':
      return say('cannot-cast-moved', { figure, hexes: mostMoveFor(caster, 'cast') });
    case 'confused':
      return say('cannot-cast-confused', { figure, iq: iqOf(caster) });
    case 'tired':
      return say('cannot-cast-tired', { figure, st: strengthLeft(caster), least: LEAST_ST });
    case undefined:
      if (castsOf(state, caster, id).length > 0) return undefined;
      return say(spellOf(id).isOpen ? 'cannot-cast-now' : 'cannot-cast-on-anything');
  }
}

/** The variant of a spell that makes no being. Remove Thrown Spell has spells as its variants. */
export const variantName = (spell: SpellId, form: string): Phrase =>
  spell === 'remove-thrown-spell' ? spellName(form) : say(`variant-${form as Named<'variant'>}`);

/** A short label for an answer about a casting, for a button that stands under the question. */
export function answerInWords(state: State, move: ParsedMove): Phrase | undefined {
  const step = present(state);
  if (move.verb === 'st') return say('st-amount', { st: move.st });
  return move.verb === 'as' && step.kind === 'casting'
    ? asLabel(variantName(step.casting.spell, move.form))
    : undefined;
}

/** The side that the spell is not meant for. */
export const unusualSideOf = ({ target }: Spell): 'friend' | 'foe' =>
  target.figure?.side === 'foe' ? 'friend' : 'foe';

function chosenSpellInWords({ spell, form }: CastingChoices): Phrase {
  if (!form) return spellName(spell);
  return spellOf(spell).makes
    ? say('image-of', { spell: spellName(spell), being: formName(form) })
    : say('with-variant', { spell: spellName(spell), variant: variantName(spell, form) });
}

/** The arguments for a text such as "Fireball on Ulf for 2 ST". What is not yet chosen is empty or 0. */
export function castingInWords(
  state: State,
  caster: Figure,
  choices: CastingChoices,
): Omit<Messages['move-cast'], 'chance'> {
  const spell = spellOf(choices.spell);
  const casting = castingOf(state, caster, choices);
  const { target, hexes } = casting;
  const isPriced =
    typeof spell.cost === 'number' || choices.st !== undefined || ('of' in spell.cost && (target || hexes.length > 0));
  return {
    spell: chosenSpellInWords(choices),
    aim: target ? 'figure' : hexes.length > 0 ? 'hexes' : choices.isUnusual ? unusualSideOf(spell) : 'none',
    target: target ? nameOf(state, target) : '',
    hexes: hexes.length,
    st: isPriced ? costOf(spell, casting) : 0,
    upkeep: isPriced ? (spell.upkeep ?? 0) : 0,
  };
}

export function askAboutCasting(state: State, caster: Figure, choices: CastingChoices): Phrase {
  const { target, says } = spellOf(choices.spell);
  const spell = spellName(choices.spell);
  const { count: most = 1, isMegahex } = target.hex ?? {};
  switch (questionFor(state, caster, choices)?.kind) {
    case 'figure':
      return say('ask-target', { spell });
    case 'hex':
      if (most > 1) return say('ask-next-hex', { spell, number: choices.hexes.length + 1, most });
      return say(isMegahex ? 'ask-megahex' : 'ask-hex', { spell });
    case 'form':
      return sentences(say('ask-variant', { spell }), says);
    default:
      return sentences(say('ask-st', { spell, figure: nameOf(state, caster), st: strengthLeft(caster) }), says);
  }
}

function keptInWords(state: State, { origin, figures, isABeing }: Kept): Phrase {
  const [names, spell] = [figures.map((figure) => nameOf(state, figure)), spellName(origin.spell)];
  if (isABeing) return say('kept-being', { being: sure(names[0]) });
  const isOnHimself = figures.every(({ index }) => index === origin.by);
  return isOnHimself ? spell : say('kept-on', { spell, figures: names });
}

export function askAboutUpkeep(state: State, wizard: Figure): Phrase {
  const [kept, figure] = [keptBy(state, wizard), nameOf(state, wizard)];
  if (wizard.conjures) return say('ask-secret-upkeep', { figure });
  return sentences(
    say('ask-upkeep', { figure, spells: kept.map((one) => keptInWords(state, one)), st: strengthLeft(wizard) }),
    !canKeep(wizard, kept) && say('too-weak-for-upkeep', { least: LEAST_ST }),
  );
}

export function describeUpkeep(state: State, wizard: Figure, move: ParsedMove): Phrase {
  const kept = keptBy(state, wizard);
  const [only] = kept.length === 1 ? kept : kept.filter((one) => move.verb === 'end' && one.key === move.key);
  if (move.verb === 'keep') return say('move-keep', { count: kept.length, st: upkeepOf(kept) });
  if (!only) return say('move-end-all', { count: kept.length });
  return say(only.isABeing ? 'move-dismiss' : 'move-end', {
    kept: keptInWords(state, only),
    st: kept.length > 1 ? only.cost : 0,
  });
}
