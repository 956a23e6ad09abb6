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
import { type Casting, figureNamed, findFigure, type State } from '../state.ts';
import { mayStill } from '../turn/move-limits.ts';
import { spellOf } from './book/index.ts';
import type { Aim, Spell } from './spell.ts';

/** A wizard keeps so much ST, since at 1 he would be out. */
export const LEAST_ST = 2;

/** In place of a figure in a cast: the target is chosen next, from the side that the spell is not meant for. */
const UNUSUAL = '?';

/** No hex of the next megahex is farther off. */
const FARTHEST_CREATION = 4;

export function aimOf(state: State, caster: Figure, { spell, target, hexes, form, st = 1 }: Casting): Aim {
  const usualForm = spellOf(spell).makes?.[0] ?? '';
  return { state, caster, target: findFigure(state, target), hexes, form: form ?? usualForm, st };
}

export function costOf({ cost }: Spell, aim: Aim): number {
  if (typeof cost === 'number') return cost;
  return 'upTo' in cost ? aim.st : cost.of(aim);
}

const canPay = (spell: Spell, aim: Aim): boolean =>
  spell.isDeadly === true || strengthLeft(aim.caster) - costOf(spell, aim) >= LEAST_ST;

/** A thrown or missile spell goes to the caster's front, or to a hex next to him. */
export const canAimAt = (caster: Figure, hex: Hex): boolean => gapTo(caster, hex) <= 1 || inArc(caster, hex);

function reaches({ kind }: Spell, { state, caster }: Aim, hex: Hex): boolean {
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

function suitsFigure(id: SpellId, aim: Aim, other: Figure): boolean {
  const spell = spellOf(id);
  const { caster } = aim;
  const { side, suits } = spell.target.figure ?? {};
  if (!side || !fights(other) || isHiddenFrom(other, caster.side)) return false;
  if (!isUsualTarget(spell, caster, other) && !isOtherTarget(spell, caster, other)) return false;
  if (spell.kind !== 'creation' && effectOn(other, 'spell-shield')) return false;
  if (spell.upkeep && other.effects.some(({ origin }) => origin?.spell === id && origin.by === caster.index))
    return false;
  return (
    (suits?.(other, aim) ?? true) &&
    canPay(spell, { ...aim, target: other }) &&
    reaches(spell, aim, nearestPart(other, caster.at))
  );
}

function suitsHex(spell: Spell, aim: Aim, hex: Hex): boolean {
  const { state, hexes } = aim;
  // Only a spell that undoes a wall is cast on one.
  if (spell.kind === 'creation' && !boardOf(state).floor[hex]) return false;
  if (hexes.includes(hex) || (hexes.length > 0 && !hexes.some((chosen) => distance(chosen, hex) === 1))) return false;
  return (
    reaches(spell, aim, hex) && (spell.target.hex?.suits?.(hex, aim) ?? true) && canPay(spell, { ...aim, hexes: [hex] })
  );
}

function hasAHex(spell: Spell, aim: Aim): boolean {
  if (!spell.target.hex || (aim.caster.posture === 'brawling' && spell.kind !== 'special')) return false;
  return plainBoardOf(aim.state).hexes.some((hex) => suitsHex(spell, aim, hex));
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
  return canPay(spell, aimOf(state, caster, { spell: id, hexes: [] })) ? undefined : 'tired';
}

/** A bot may look only `among` some of the figures. */
export function castsOf(state: State, caster: Figure, id: SpellId, among = state.figures): Move[] {
  const spell = spellOf(id);
  const aim = aimOf(state, caster, { spell: id, hexes: [] });
  if (hindranceTo(state, caster, id) || spell.isOpen?.(aim) === false) return [];
  const { makes = [], usual, target } = spell;
  // The form is part of the move, so that an image takes as many moves as a summoning.
  if (makes.length > 1)
    return makes.filter((form) => hasAHex(spell, { ...aim, form })).map((form) => `cast:${id}:${form}`);
  const figures = target.figure ? among.filter((other) => suitsFigure(id, aim, other)) : [];
  const meant = figures.filter((other) => isUsualTarget(spell, caster, other));
  const named = canPay(spell, { ...aim, ...usual }) ? meant.map((other) => `cast:${id}:${other.id}`) : [];
  const needsNoFigure = target.hex ? hasAHex(spell, aim) : !target.figure || (usual && meant.length > 0);
  if (needsNoFigure) named.push(`cast:${id}`);
  if (figures.length > meant.length) named.push(`cast:${id}:${UNUSUAL}`);
  return named;
}

export const castsOpen = (state: State, caster: Figure): Move[] =>
  caster.spells.flatMap((id) => castsOf(state, caster, id));

export function castingFrom(state: State, { spell, subject }: MoveWith<'cast'>): Casting {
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

/** Nothing once the casting is whole. */
export function questionFor(state: State, caster: Figure, casting: Casting): Question | undefined {
  const spell = spellOf(casting.spell);
  const aim = aimOf(state, caster, casting);
  const { figure, hex } = spell.target;
  if (figure && !hex && !aim.target) {
    const figures = state.figures.filter(
      (other) => isUsualTarget(spell, caster, other) === !casting.isUnusual && suitsFigure(casting.spell, aim, other),
    );
    return { kind: 'figure', answers: figures.map(({ id }) => `on:${id}`) };
  }
  if (hex && !aim.target && !casting.isPlaced && casting.hexes.length < (hex.count ?? 1)) {
    const answers = plainBoardOf(state)
      .hexes.filter((one) => suitsHex(spell, aim, one))
      .map((one) => `at:${labelOf(one)}`);
    return { kind: 'hex', answers: casting.hexes.length > 0 ? [...answers, 'done'] : answers };
  }
  const forms = casting.form === undefined ? (spell.forms?.(aim) ?? []) : [];
  if (forms.length > 0) return { kind: 'form', answers: forms.map((form) => `as:${form}`) };
  if (typeof spell.cost === 'number' || !('upTo' in spell.cost) || casting.st !== undefined) return undefined;
  const most = Math.min(spell.cost.upTo, strengthLeft(caster) - LEAST_ST);
  return { kind: 'st', answers: range(1, most).map((st) => `st:${st}`) };
}

export function answered(state: State, casting: Casting, move: ParsedMove): Casting {
  if (move.verb === 'on') return { ...casting, target: figureNamed(state, move.figure).index };
  if (move.verb === 'at') return { ...casting, hexes: [...casting.hexes, move.hex] };
  if (move.verb === 'as') return { ...casting, form: move.form };
  return move.verb === 'st' ? { ...casting, st: move.st } : { ...casting, isPlaced: true };
}
