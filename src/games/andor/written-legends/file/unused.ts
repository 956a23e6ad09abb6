// What a legend says, and that has no effect on its game.

import type { FieldErrors, Path } from '../../../../engine/files/field-errors.ts';
import { GOODS } from '../../base/step.ts';
import { type Book, partsOf, partsWithPaths, piecesOf } from '../legend-index.ts';
import { say } from '../messages/index.ts';
import type { Effects } from './format.ts';

function warnOfEffects(effects: Effects, path: Path, errors: FieldErrors): void {
  for (const verb of ['give', 'take'] as const) {
    const changes = effects[verb];
    if (changes?.each && !GOODS.some((good) => changes[good]))
      errors.warn([...path, verb, 'each'], say('each-without-goods'));
  }
}

export function warnOfTheUnused(book: Book, errors: FieldErrors): void {
  const parts = [...book.cards.values()].flatMap(partsOf);
  const inPlay = new Set(parts.flatMap((part) => [...piecesOf(part).map(({ id }) => id), ...(part.give?.items ?? [])]));
  for (const kind of ['foes', 'things', 'figures'] as const)
    for (const id of book[kind].keys()) if (!inPlay.has(id)) errors.warn([kind, id], say('piece-unused'));
  for (const [id, { like, still, sameDay }] of book.foes) {
    if (still && !like) errors.warn(['foes', id, 'still'], say('still-anyway'));
    if (sameDay && !like) errors.warn(['foes', id, 'sameDay'], say('same-day-alone'));
  }
  for (const [id, card] of book.cards)
    for (const [effects, path] of partsWithPaths(id, card)) warnOfEffects(effects, path, errors);
}
