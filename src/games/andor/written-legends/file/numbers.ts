// The numbers of a legend that the lab can vary.

import { sure } from '../../../../engine/errors.ts';
import { isGroup } from '../../../../engine/files/schema.ts';
import type { FileNumber } from '../../../../engine/game.ts';
import { copy } from '../../../../engine/lists.ts';
import { goalId } from '../book.ts';
import type { Amount } from './fields.ts';
import { type LegendFile, USUAL_START } from './format.ts';
import { formsAt } from './forms.ts';

type Path = NonNullable<FileNumber['path']>;

function withValue(file: LegendFile, path: Path, value: number): LegendFile {
  const changed = copy(file);
  let group = changed as Record<string | number, unknown>;
  for (const key of path.slice(0, -1)) {
    group[key] ??= {};
    group = group[key] as typeof group;
  }
  group[path.at(-1) ?? ''] = value;
  return changed;
}

/** One that is given by the size of the party is a number for each size. */
function numbersAt(file: LegendFile, name: string, path: Path, value: Amount | undefined): FileNumber<LegendFile>[] {
  if (value === undefined) return [];
  if (isGroup(value))
    return Object.entries(value).flatMap(([heroes, one]) =>
      numbersAt(file, `${name}-with-${heroes}`, [...path, heroes], one),
    );
  const { minimum, maximum } = sure(formsAt(path.filter((key) => typeof key === 'string'))[0]);
  return [{ name, value, min: sure(minimum), max: sure(maximum), path, set: (next) => withValue(file, path, next) }];
}

export function numbersOf(file: LegendFile): FileNumber<LegendFile>[] {
  const numbersIn = <Field extends string>(
    owner: string,
    path: Path,
    entry: Partial<Record<NoInfer<Field>, Amount>>,
    fields: Field[],
  ) => fields.flatMap((field) => numbersAt(file, `${owner}.${field}`, [...path, field], entry[field]));
  const { start, shields, foes = {}, figures = {}, goals } = file;
  return [
    numbersAt(file, 'shields', ['shields'], shields),
    numbersIn('start', ['start'], { ...USUAL_START, ...start }, ['strength', 'willpower', 'gold']),
    ...Object.entries(foes).map(([id, foe]) =>
      numbersIn(id, ['foes', id], foe, ['strength', 'perHero', 'perAttacker', 'willpower']),
    ),
    ...Object.entries(figures).map(([id, figure]) => numbersIn(id, ['figures', id], figure, ['helps'])),
    ...goals.map((goal, place) => numbersIn(goal.name ?? goalId(place + 1), ['goals', place], goal, ['count', 'pay'])),
  ].flat();
}
