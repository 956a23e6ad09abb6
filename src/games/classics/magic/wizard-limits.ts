// The limits on a wizard. They are warned of and never enforced, so that a file may break them on purpose.
import { count, listed } from '../../../engine/words.ts';
import type { Figure } from '../figure.ts';
import { spellOf, titleOf } from './book/index.ts';

type Wizard = Pick<Figure, 'name' | 'st' | 'dx' | 'iq' | 'spells'>;

const BEGINNER = { points: 32, least: 8 };

export function warningsOnSpells({ name, iq, spells }: Wizard): string[] {
  const tooHigh = spells.filter((id) => spellOf(id).iq > iq).map((id) => `${titleOf(id)} (IQ ${spellOf(id).iq})`);
  return [
    ...(tooHigh.length > 0 ? [`${name} has IQ ${iq}, which is too low for ${listed(tooHigh)}.`] : []),
    ...(spells.length > iq ? [`${name} knows ${count(spells.length, 'spell')}, and IQ ${iq} allows ${iq}.`] : []),
  ];
}

export function warningsOnPoints({ name, st, dx, iq, spells }: Wizard): string[] {
  if (spells.length === 0) return [];
  const points = st + dx + iq;
  return [
    points > BEGINNER.points && `${name} has ${points} points, and a beginning wizard has ${BEGINNER.points}.`,
    Math.min(st, dx, iq) < BEGINNER.least && `A wizard has at least ${BEGINNER.least} in each of ST, DX and IQ.`,
  ].filter((warning) => warning !== false);
}
