// The numbers of a legend that the lab can vary.
import type { FileNumber } from '../../../engine/game.ts';
import { copy } from '../../../engine/lists.ts';
import { isGroup } from '../../../engine/tidy.ts';
import type { Amount } from './fields.ts';
import type { LegendFile } from './format.ts';

type Path = (string | number)[];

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

export function numbersOf(file: LegendFile): FileNumber<LegendFile>[] {
  /** One that is given by the size of the party is a number for each size. */
  function numberAt(
    name: string,
    path: Path,
    value: Amount | undefined,
    min: number,
    max: number,
  ): FileNumber<LegendFile>[] {
    if (isGroup(value))
      return Object.entries(value).flatMap(([heroes, one]) =>
        numberAt(`${name}-with-${heroes}`, [...path, heroes], one, min, max),
      );
    return value === undefined ? [] : [{ name, value, min, max, path, set: (next) => withValue(file, path, next) }];
  }
  const { start = {}, foes = {}, figures = {}, goals } = file;
  return [
    numberAt('shields', ['shields'], file.shields, 0, 10),
    numberAt('start.strength', ['start', 'strength'], start.strength ?? 1, 1, 14),
    numberAt('start.willpower', ['start', 'willpower'], start.willpower ?? 7, 1, 20),
    numberAt('start.gold', ['start', 'gold'], start.gold ?? 0, 0, 20),
    ...Object.entries(foes).flatMap(([id, foe]) => [
      numberAt(`${id}.strength`, ['foes', id, 'strength'], foe.strength, 0, 99),
      numberAt(`${id}.perHero`, ['foes', id, 'perHero'], foe.perHero, 0, 20),
      numberAt(`${id}.perAttacker`, ['foes', id, 'perAttacker'], foe.perAttacker, 0, 20),
      numberAt(`${id}.willpower`, ['foes', id, 'willpower'], foe.willpower, 1, 20),
    ]),
    ...Object.entries(figures).map(([id, { helps }]) =>
      numberAt(`${id}.helps`, ['figures', id, 'helps'], helps, 0, 20),
    ),
    ...goals.flatMap(({ name, count, pay }, place) => [
      numberAt(`${name ?? `goal-${place + 1}`}.count`, ['goals', place, 'count'], count, 1, 10),
      numberAt(`${name ?? `goal-${place + 1}`}.pay`, ['goals', place, 'pay'], pay, 1, 50),
    ]),
  ].flat();
}
