// A figure's arms and condition, in words.

import type { Phrase } from '../../../engine/language/message.ts';
import { listOf } from '../../../engine/phrases.ts';
import { isEngaged } from '../board/bodies.ts';
import { labelOf } from '../board/hex.ts';
import { isHidden, seenAt } from '../board/hiding.ts';
import { adjDx } from '../combat/dexterity.ts';
import { isStrengthSecret } from '../combat/strength.ts';
import type { Effect, Figure } from '../figure.ts';
import { fights, isOut, strengthLeft } from '../figure.ts';
import { say } from '../messages/index.ts';
import { rulesIn } from '../scenarios/index.ts';
import type { State } from '../state.ts';
import { figureAt, LAST_TURN } from '../state.ts';
import { armourName, directionName, effectName, nameOf, sideName, spellName, weaponName } from './names.ts';

function effectInWords({ turn }: State, { kind, origin, until }: Effect): Phrase {
  if (!origin) return effectName(kind);
  const spell = spellName(origin.spell);
  return until < LAST_TURN ? say('lasting-spell', { spell, until, isEnding: until === turn }) : spell;
}

function natureInWords(state: State, { being }: Figure): Phrase[] {
  if (!being) return [];
  const nature = being.secret?.nature ?? (being.isProven ? 'real' : 'unknown');
  return [say('being-of', { master: nameOf(state, figureAt(state, being.master)), nature })];
}

/** For a figure that is not on the field. */
export const statusInWords = ({ status }: Figure): Phrase => (status === 'fighting' ? '' : say(`condition-${status}`));

/** Everything about a figure that is out of the ordinary. */
export function conditionOf(state: State, figure: Figure): Phrase[] {
  if (isOut(figure)) return [statusInWords(figure)];
  const notes = rulesIn(state).flatMap((rule) => rule.notesOn?.(state, figure) ?? []);
  if (!fights(figure)) return [statusInWords(figure), ...notes];
  const { posture, turn } = figure;
  const conditions = [
    posture === 'standing' ? isEngaged(state, figure) && 'engaged' : posture,
    turn.stance !== 'none' && turn.stance,
    figure.flight !== null && 'fleeing',
    figure.reeling && 'reeling',
    isHidden(figure) && 'hidden',
  ] as const;
  return [
    ...conditions.flatMap((condition) => (condition ? say(`condition-${condition}`) : [])),
    ...natureInWords(state, figure),
    ...figure.effects.map((effect) => effectInWords(state, effect)),
    ...notes,
  ];
}

export const gearOf = (state: State, { weapon, carried, armour, shield }: Figure): Phrase =>
  listOf(
    [
      weapon ? weaponName(state, weapon) : say('term-bare-hands'),
      ...(armour === 'none' ? [] : [armourName(state, armour)]),
      ...(shield === 'none' ? [] : [say(`${shield}-shield`)]),
      ...carried.map((spare) => say('spare-weapon', { weapon: weaponName(state, spare) })),
    ],
    'commas',
  );

/** In coordinates, for a reader who does not see the field. */
export function placeInWords(figure: Figure, seat: string | null | undefined): Phrase {
  return isHidden(figure) && figure.home !== seat
    ? say('last-seen-at', { hex: labelOf(seenAt(figure)) })
    : say('stands-at', { hex: labelOf(figure.at), direction: directionName(figure.facing) });
}

export function summaryOf(state: State, figure: Figure, place?: Phrase): Phrase {
  const facts = [gearOf(state, figure), ...(place ? [place] : []), ...conditionOf(state, figure)];
  return say('summary-of-figure', {
    figure: nameOf(state, figure),
    side: sideName(state, figure.side),
    left: Math.max(0, strengthLeft(figure)),
    st: figure.st,
    mayBeLess: isStrengthSecret(figure),
    adjDx: adjDx(state, figure),
    facts: facts.reduce((one, other) => say('fact-and-fact', { one, other })),
  });
}
