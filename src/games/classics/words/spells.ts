// Spells, castings and upkeep in words.
import { capital, count, listed } from '../../../engine/words.ts';
import { labelOf } from '../board/hex.ts';
import { displayName } from '../combat/arms.ts';
import { holdsAWeapon, iqOf } from '../combat/dexterity.ts';
import { type Figure, type SpellId, strengthLeft } from '../figure.ts';
import { SPELLS, spellOf, titleOf } from '../magic/book/index.ts';
import { castingOf, castsOf, costOf, hindranceTo, LEAST_ST, questionFor } from '../magic/choices.ts';
import type { Spell } from '../magic/spell.ts';
import { canKeep, type Kept, keptBy, upkeepOf } from '../magic/upkeep.ts';
import type { ParsedMove } from '../notation.ts';
import type { CastingChoices, State } from '../state.ts';

/** As in "2, then 1 a turn". */
export function costInWords({ cost, upkeep }: Spell): string {
  const first = typeof cost === 'number' ? `${cost}` : 'upTo' in cost ? `1 to ${cost.upTo}` : cost.words;
  return upkeep ? `${first}, then ${upkeep} a turn` : first;
}

export function reachInWords({ kind, target, reach }: Spell): string {
  if (reach) return reach;
  switch (kind) {
    case 'thrown':
      return 'thrown ahead, −1 a hex';
    case 'creation':
      return 'within 3 or 4 hexes';
    case 'missile':
      return 'shot ahead';
    case 'special':
      return target.hex ? 'anywhere' : 'where the caster stands';
  }
}

/** A line for each spell that the figure knows. */
export const bookInWords = ({ spells }: Figure): string[] =>
  spells.map((id) => {
    const spell = spellOf(id);
    return `  ${titleOf(id)} (ST ${costInWords(spell)}; ${reachInWords(spell)}): ${spell.says}`;
  });

/** What keeps a wizard from casting. */
export const thingsInHand = (wizard: Figure): string[] => [
  ...(holdsAWeapon(wizard) ? [displayName(wizard.weapon ?? '')] : []),
  ...(wizard.shield === 'none' ? [] : ['shield']),
];

/** Nothing for a spell that can be cast. */
export function whyNotCast(state: State, caster: Figure, id: SpellId): string | undefined {
  const { name } = caster;
  if (!SPELLS.includes(id)) return 'There is no such spell.';
  if (!caster.spells.includes(id)) return `${name} does not know ${titleOf(id)}.`;
  switch (hindranceTo(state, caster, id)) {
    case 'controlled':
      return 'A controlled wizard casts nothing.';
    case 'armed':
      return `${name} must first put down the ${listed(thingsInHand(caster))}.`;
    case 'moved':
      return `${name} has moved more than 1 hex.`;
    case 'confused':
      return `${name} is confused, and has IQ ${iqOf(caster)}.`;
    case 'tired':
      return `${name} has ${strengthLeft(caster)} ST, and must keep ${LEAST_ST}.`;
    case undefined:
      if (castsOf(state, caster, id).length > 0) return undefined;
      return spellOf(id).isOpen ? 'It would do nothing now.' : 'Nothing that it works on is in reach.';
  }
}

const formInWords = (form: string): string => {
  if (SPELLS.includes(form)) return titleOf(form);
  return form.length === 2 ? form.toUpperCase() : displayName(form);
};

/** A short label for an answer about a casting, for a button that stands under the question. */
export function answerInWords(move: ParsedMove): string | undefined {
  if (move.verb === 'st') return `${move.st} ST`;
  return move.verb === 'as' ? capital(formInWords(move.form)) : undefined;
}

export const unusualInWords = ({ target }: Spell): string => (target.figure?.side === 'foe' ? 'a friend' : 'a foe');

/** As in "Fireball on Ulf for 2 ST". */
export function castingInWords(state: State, caster: Figure, choices: CastingChoices): string {
  const spell = spellOf(choices.spell);
  const casting = castingOf(state, caster, choices);
  const isPriced =
    typeof spell.cost === 'number' ||
    choices.st !== undefined ||
    ('of' in spell.cost && (casting.target || casting.hexes.length > 0));
  return [
    titleOf(choices.spell),
    choices.form && (spell.makes ? `of a ${choices.form}` : `(${formInWords(choices.form)})`),
    casting.target ? `on ${casting.target.name}` : choices.isUnusual && `on ${unusualInWords(spell)}`,
    casting.hexes.length > 0 && `at ${listed(casting.hexes.map(labelOf))}`,
    isPriced && `for ${costOf(spell, casting)} ST`,
    isPriced && spell.upkeep && `and ${spell.upkeep} a turn`,
  ]
    .filter(Boolean)
    .join(' ');
}

export function askAboutCasting(state: State, caster: Figure, choices: CastingChoices): string {
  const spell = spellOf(choices.spell);
  const title = titleOf(choices.spell);
  const { count: most = 1, isMegahex } = spell.target.hex ?? {};
  switch (questionFor(state, caster, choices)?.kind) {
    case 'figure':
      return `${title}: on whom?`;
    case 'hex':
      if (most > 1) return `${title}: choose hex ${choices.hexes.length + 1} of up to ${most}.`;
      return isMegahex ? `${title}: choose the middle one of its seven hexes.` : `${title}: choose the hex.`;
    case 'form':
      return `${title}: which? ${spell.says}`;
    default:
      return `${title}: how much of ${caster.name}’s ${strengthLeft(caster)} ST? ${spell.says}`;
  }
}

const keptInWords = ({ origin, figures, isABeing }: Kept): string => {
  const names = listed(figures.map(({ name }) => name));
  if (isABeing) return `the ${names}`;
  const isOnHimself = figures.every(({ index }) => index === origin.by);
  return isOnHimself ? titleOf(origin.spell) : `${titleOf(origin.spell)} (${names})`;
};

export function askAboutUpkeep(state: State, wizard: Figure): string {
  const kept = keptBy(state, wizard);
  if (wizard.conjures) return `${wizard.name} chooses which spells to keep up.`;
  const need = canKeep(wizard, kept) ? '' : ` That is too little, since ${LEAST_ST} must be left.`;
  return `Does ${wizard.name} keep up ${listed(kept.map(keptInWords))}? ST ${strengthLeft(wizard)} is left.${need}`;
}

export function describeUpkeep(state: State, wizard: Figure, move: ParsedMove): string {
  const kept = keptBy(state, wizard);
  const [only] = kept.length === 1 ? kept : kept.filter((one) => move.verb === 'end' && one.key === move.key);
  const price = upkeepOf(kept) > 0 ? `${upkeepOf(kept)} ST` : 'free';
  if (move.verb === 'keep') return `Keep ${kept.length > 1 ? 'all' : 'it'} up: ${price}`;
  if (!only) return `End all ${count(kept.length, 'spell')}`;
  const saving = kept.length > 1 && only.cost > 0 ? `: saves ${only.cost} ST` : '';
  return `${only.isABeing ? 'Dismiss' : 'End'} ${keptInWords(only)}${saving}`;
}
