// The limits on a wizard. They are warned of and never enforced, so that a file may break them on purpose.

import type { Phrase } from '../../../engine/language/message.ts';
import type { Figure } from '../figure.ts';
import { say } from '../messages/index.ts';
import { spellName } from '../words/names.ts';
import { spellOf } from './book/index.ts';

type Wizard = Pick<Figure, 'name' | 'st' | 'dx' | 'iq' | 'spells'>;

export const BEGINNER = { points: 32, least: 8 };

export function warningsOnSpells({ name: figure, iq, spells }: Wizard): Phrase[] {
  const tooHigh = spells
    .filter((id) => spellOf(id).iq > iq)
    .map((id) => say('with-its-iq', { spell: spellName(id), iq: spellOf(id).iq }));
  return [
    tooHigh.length > 0 && say('warning-low-iq', { figure, iq, spells: tooHigh }),
    spells.length > iq && say('warning-many-spells', { figure, count: spells.length, iq }),
  ].filter((warning) => warning !== false);
}

export function warningsOnPoints({ name: figure, st, dx, iq, spells }: Wizard): Phrase[] {
  if (spells.length === 0) return [];
  const points = st + dx + iq;
  return [
    points > BEGINNER.points && say('warning-many-points', { figure, points, most: BEGINNER.points }),
    Math.min(st, dx, iq) < BEGINNER.least && say('warning-few-points', { least: BEGINNER.least }),
  ].filter((warning) => warning !== false);
}
