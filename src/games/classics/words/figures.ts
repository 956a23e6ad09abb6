// A figure's arms and condition, in words.

import { capital } from '../../../engine/words.ts';
import { isEngaged } from '../board/bodies.ts';
import { COMPASS, labelOf } from '../board/hex.ts';
import { isHidden, seenAt } from '../board/hiding.ts';
import { displayName } from '../combat/arms.ts';
import { adjDx } from '../combat/dexterity.ts';
import { nameOfEffect } from '../combat/effects.ts';
import { isStrengthSecret } from '../combat/strength.ts';
import { type Effect, type Figure, fights, isOut, strengthLeft } from '../figure.ts';
import { rulesIn } from '../scenarios/index.ts';
import { figureAt, LAST_TURN, type State } from '../state.ts';

function effectInWords({ turn }: State, effect: Effect): string {
  const { origin, until } = effect;
  const time = until === turn ? 'this turn' : `to turn ${until}`;
  return origin && until < LAST_TURN ? `${nameOfEffect(effect)} (${time})` : nameOfEffect(effect);
}

function natureInWords(state: State, { being }: Figure): string[] {
  if (!being) return [];
  const nature = being.secret?.nature ?? (being.isProven ? 'real' : 'real or not');
  const article = nature === 'illusion' || nature === 'image' ? 'an ' : '';
  return [`${figureAt(state, being.master).name}’s, ${article}${nature}`];
}

/** Everything about a figure that is out of the ordinary. */
export function conditionOf(state: State, figure: Figure): string[] {
  if (isOut(figure)) return [figure.status];
  const notes = rulesIn(state).flatMap((rule) => rule.notesOn?.(state, figure) ?? []);
  if (!fights(figure)) return [figure.status, ...notes];
  return [
    ...(figure.posture === 'standing' ? [] : [figure.posture]),
    ...(figure.posture === 'standing' && isEngaged(state, figure) ? ['engaged'] : []),
    ...(figure.turn.stance === 'none' ? [] : [figure.turn.stance]),
    ...(figure.flight === null ? [] : ['fleeing']),
    ...(figure.reeling ? ['reeling'] : []),
    ...(isHidden(figure) ? ['hidden'] : []),
    ...natureInWords(state, figure),
    ...figure.effects.map((effect) => effectInWords(state, effect)),
    ...notes,
  ];
}

export const gearOf = ({ weapon, carried, armour, shield }: Figure): string =>
  [
    displayName(weapon ?? 'bare hands'),
    ...(armour === 'none' ? [] : [displayName(armour)]),
    ...(shield === 'none' ? [] : [`${shield} shield`]),
    ...carried.map((spare) => `spare ${displayName(spare)}`),
  ].join(', ');

function placeInWords(figure: Figure, seat: string | null | undefined): string {
  return isHidden(figure) && figure.home !== seat
    ? `last seen at ${labelOf(seenAt(figure))}`
    : `at ${labelOf(figure.at)} facing ${COMPASS[figure.facing]}`;
}

export function summaryOf(state: State & { seat?: string | null }, figure: Figure): string {
  const facts = [
    `ST ${isStrengthSecret(figure) ? 'at most ' : ''}${Math.max(0, strengthLeft(figure))} of ${figure.st}`,
    `adjDX ${adjDx(state, figure)}`,
    gearOf(figure),
    ...(fights(figure) ? [placeInWords(figure, state.seat)] : []),
    ...conditionOf(state, figure),
  ];
  return `${figure.name} (${capital(figure.side)}): ${facts.join('; ')}.`;
}
