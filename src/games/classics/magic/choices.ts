// What a wizard can cast, and what is still to be chosen for a casting. None of it depends on a foe's secret.
import type { Move } from '../../../engine/game.ts';
import { range } from '../../../engine/lists.ts';
import { gapTo, inArc, nearestPart } from '../board/bodies.ts';
import { distance, type Hex, labelOf, megahexesBetween } from '../board/hex.ts';
import { isHiddenFrom } from '../board/hiding.ts';
import { boardOf, isInSight, plainBoardOf } from '../board/terrain.ts';
import { hasFullHands, iqOf } from '../combat/dexterity.ts';
import { effectOn, type Figure, fights, type SpellId, strengthLeft } from '../figure.ts';
import type { MoveWith, ParsedMove } from '../notation.ts';
import { type CastingChoices, figureNamed, findFigure, type State } from '../state.ts';
import { mayStill } from '../turn/move-limits.ts';
import { spellOf } from './book/index.ts';
import type { Casting, Spell } from './spell.ts';

/** The ST that a wizard must have left after casting, since at 1 he would be out of the fight. */
export const LEAST_ST = 2;

/** In place of a figure in a cast: the target is chosen next, from the side that the spell is not meant for. */
const UNUSUAL = '?';

/** The greatest distance to a hex of a neighbouring megahex. */
const FARTHEST_CREATION = 4;

export function castingOf(
  state: State,
  caster: Figure,
  { spell, target, hexes, form, st = 1 }: CastingChoices,
): Casting {
  const usualForm = spellOf(spell).makes?.[0] ?? '';
  return { state, caster, target: findFigure(state, target), hexes, form: form ?? usualForm, st };
}

export function costOf({ cost }: Spell, casting: Casting): number {
  if (typeof cost === 'number') return cost;
  return 'upTo' in cost ? casting.st : cost.of(casting);
}

const canPay = (spell: Spell, casting: Casting): boolean =>
  spell.isDeadly === true || strengthLeft(casting.caster) - costOf(spell, casting) >= LEAST_ST;

/** A thrown or missile spell goes to the caster's front, or to a hex next to him. */
export const canAimAt = (caster: Figure, hex: Hex): boolean => gapTo(caster, hex) <= 1 || inArc(caster, hex);

function reaches({ kind }: Spell, { state, caster }: Casting, hex: Hex): boolean {
  if (kind === 'special' || hex === caster.at) return true;
  if (caster.posture === 'brawling' || (kind !== 'creation' && !canAimAt(caster, hex))) return false;
  if (kind === 'creation' && (distance(caster.at, hex) > FARTHEST_CREATION || megahexesBetween(caster.at, hex) > 1))
    return false;
  return isInSight(boardOf(state), caster.at, hex);
}

/** Whether the figure is on the side that the spell is meant for. */
function isUsualTarget({ target }: Spell, caster: Figure, other: Figure): boolean {
  const side = target.figure?.side;
  return side === 'any' || (other.side === caster.side) === (side === 'friend');
}

/** A friend may be cursed and a foe blessed. But a caster does not curse himself, and controls or shoots only foes. */
const isOtherTarget = ({ kind, target, isResisted }: Spell, caster: Figure, other: Figure): boolean =>
  kind !== 'missile' && !target.hex && !isResisted && other.index !== caster.index;

function suitsFigure(id: SpellId, casting: Casting, other: Figure): boolean {
  const spell = spellOf(id);
  const { caster } = casting;
  const { side, suits } = spell.target.figure ?? {};
  if (!side || !fights(other) || isHiddenFrom(other, caster.side)) return false;
  if (!isUsualTarget(spell, caster, other) && !isOtherTarget(spell, caster, other)) return false;
  if (spell.kind !== 'creation' && effectOn(other, 'spell-shield')) return false;
  if (spell.upkeep && other.effects.some(({ origin }) => origin?.spell === id && origin.by === caster.index))
    return false;
  return (
    (suits?.(other, casting) ?? true) &&
    canPay(spell, { ...casting, target: other }) &&
    reaches(spell, casting, nearestPart(other, caster.at))
  );
}

function suitsHex(spell: Spell, casting: Casting, hex: Hex): boolean {
  const { state, hexes } = casting;
  // Only a spell that undoes a wall is cast on one.
  if (spell.kind === 'creation' && !boardOf(state).floor[hex]) return false;
  if (hexes.includes(hex) || (hexes.length > 0 && !hexes.some((chosen) => distance(chosen, hex) === 1))) return false;
  return (
    reaches(spell, casting, hex) &&
    (spell.target.hex?.suits?.(hex, casting) ?? true) &&
    canPay(spell, { ...casting, hexes: [hex] })
  );
}

function hasAHex(spell: Spell, casting: Casting): boolean {
  if (!spell.target.hex || (casting.caster.posture === 'brawling' && spell.kind !== 'special')) return false;
  return plainBoardOf(casting.state).hexes.some((hex) => suitsHex(spell, casting, hex));
}

/** What keeps a figure from a spell that it knows, whatever the target. */
export function hindranceTo(
  state: State,
  caster: Figure,
  id: SpellId,
): 'controlled' | 'armed' | 'moved' | 'confused' | 'tired' | undefined {
  const spell = spellOf(id);
  if (caster.side !== caster.home) return 'controlled';
  if (hasFullHands(caster)) return 'armed';
  if (!mayStill(caster, 'cast')) return 'moved';
  // A file may give a wizard spells above his IQ, and he can cast them.
  if (iqOf(caster) < Math.min(spell.iq, caster.iq)) return 'confused';
  return canPay(spell, castingOf(state, caster, { spell: id, hexes: [] })) ? undefined : 'tired';
}

/** The legal moves that cast this spell. A bot passes `among` to consider only some figures as targets. */
export function castsOf(state: State, caster: Figure, id: SpellId, among = state.figures): Move[] {
  const spell = spellOf(id);
  const casting = castingOf(state, caster, { spell: id, hexes: [] });
  if (hindranceTo(state, caster, id) || spell.isOpen?.(casting) === false) return [];
  const { makes = [], usual, target } = spell;
  // The form is part of the move, so that an image takes as many moves as a summoning.
  if (makes.length > 1)
    return makes.filter((form) => hasAHex(spell, { ...casting, form })).map((form) => `cast:${id}:${form}`);
  const figures = target.figure ? among.filter((other) => suitsFigure(id, casting, other)) : [];
  const meant = figures.filter((other) => isUsualTarget(spell, caster, other));
  const named = canPay(spell, { ...casting, ...usual }) ? meant.map((other) => `cast:${id}:${other.id}`) : [];
  const needsNoFigure = target.hex ? hasAHex(spell, casting) : !target.figure || (usual && meant.length > 0);
  if (needsNoFigure) named.push(`cast:${id}`);
  if (figures.length > meant.length) named.push(`cast:${id}:${UNUSUAL}`);
  return named;
}

export const castsOpen = (state: State, caster: Figure): Move[] =>
  caster.spells.flatMap((id) => castsOf(state, caster, id));

export function choicesFrom(state: State, { spell, subject }: MoveWith<'cast'>): CastingChoices {
  const { makes, usual } = spellOf(spell);
  if (subject === '') return { spell, hexes: [] };
  if (subject === UNUSUAL) return { spell, hexes: [], isUnusual: true };
  return makes
    ? { spell, hexes: [], form: subject }
    : { spell, hexes: [], target: figureNamed(state, subject).index, ...usual };
}

export interface Question {
  kind: 'figure' | 'hex' | 'form' | 'st';
  answers: Move[];
}

/** The next question to the caster, or undefined once everything is chosen. */
export function questionFor(state: State, caster: Figure, choices: CastingChoices): Question | undefined {
  const spell = spellOf(choices.spell);
  const casting = castingOf(state, caster, choices);
  const { figure, hex } = spell.target;
  if (figure && !hex && !casting.target) {
    const figures = state.figures.filter(
      (other) =>
        isUsualTarget(spell, caster, other) === !choices.isUnusual && suitsFigure(choices.spell, casting, other),
    );
    return { kind: 'figure', answers: figures.map(({ id }) => `on:${id}`) };
  }
  if (hex && !casting.target && !choices.isPlaced && choices.hexes.length < (hex.count ?? 1)) {
    const answers = plainBoardOf(state)
      .hexes.filter((one) => suitsHex(spell, casting, one))
      .map((one) => `at:${labelOf(one)}`);
    return { kind: 'hex', answers: choices.hexes.length > 0 ? [...answers, 'done'] : answers };
  }
  const forms = choices.form === undefined ? (spell.forms?.(casting) ?? []) : [];
  if (forms.length > 0) return { kind: 'form', answers: forms.map((form) => `as:${form}`) };
  if (typeof spell.cost === 'number' || !('upTo' in spell.cost) || choices.st !== undefined) return undefined;
  const most = Math.min(spell.cost.upTo, strengthLeft(caster) - LEAST_ST);
  return { kind: 'st', answers: range(1, most).map((st) => `st:${st}`) };
}

export function answered(state: State, choices: CastingChoices, move: ParsedMove): CastingChoices {
  if (move.verb === 'on') return { ...choices, target: figureNamed(state, move.figure).index };
  if (move.verb === 'at') return { ...choices, hexes: [...choices.hexes, move.hex] };
  if (move.verb === 'as') return { ...choices, form: move.form };
  return move.verb === 'st' ? { ...choices, st: move.st } : { ...choices, isPlaced: true };
}
