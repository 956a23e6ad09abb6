// The numbers of a legend that the lab can vary.

import { sure } from '../../../../engine/errors.ts';
import { type NumberPath, numbersIn } from '../../../../engine/files/numbers.ts';
import { isGroup } from '../../../../engine/files/schema.ts';
import type { FileNumber } from '../../../../engine/game.ts';
import { goalId } from '../legend-index.ts';
import type { Amount } from './fields.ts';
import { type LegendFile, USUAL_START } from './format.ts';
import { schemasAt } from './schema-lookup.ts';

/** One that is given by the size of the party is a number for each size. */
function numbersAt(
  file: LegendFile,
  name: string,
  path: NumberPath,
  value: Amount | undefined,
): FileNumber<LegendFile>[] {
  if (value === undefined) return [];
  if (isGroup(value))
    return Object.entries(value).flatMap(([heroes, one]) =>
      numbersAt(file, `${name}-with-${heroes}`, [...path, heroes], one),
    );
  const { minimum, maximum } = sure(schemasAt(path.filter((key) => typeof key === 'string'))[0]);
  return numbersIn(file)(name, path, value, [sure(minimum), sure(maximum)]);
}

export function numbersOf(file: LegendFile): FileNumber<LegendFile>[] {
  const fieldsOf = <Field extends string>(
    owner: string,
    path: NumberPath,
    entry: Partial<Record<NoInfer<Field>, Amount>>,
    fields: Field[],
  ) => fields.flatMap((field) => numbersAt(file, `${owner}.${field}`, [...path, field], entry[field]));
  const { start, shields, foes = {}, figures = {}, goals } = file;
  return [
    numbersAt(file, 'shields', ['shields'], shields),
    fieldsOf('start', ['start'], { ...USUAL_START, ...start }, ['strength', 'willpower', 'gold']),
    ...Object.entries(foes).map(([id, foe]) =>
      fieldsOf(id, ['foes', id], foe, ['strength', 'perHero', 'perAttacker', 'willpower']),
    ),
    ...Object.entries(figures).map(([id, figure]) => fieldsOf(id, ['figures', id], figure, ['helps'])),
    ...goals.map((goal, place) => fieldsOf(goal.name ?? goalId(place + 1), ['goals', place], goal, ['count', 'pay'])),
  ].flat();
}
