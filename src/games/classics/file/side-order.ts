// The order of a scenario's sides. An object puts keys such as `1` first, so such a scenario also lists its `order`.
import { keysOf } from '../../../engine/lists.ts';
import type { FigureEntry, Scenario } from './format.ts';

type Sided = Pick<Scenario, 'sides' | 'order'>;

export const sideNames = ({ sides, order = [] }: Sided): string[] => [
  ...new Set([...order.filter((side) => Object.hasOwn(sides, side)), ...keysOf(sides)]),
];

/** All figures, side by side. */
export const entriesOf = (scenario: Sided): FigureEntry[] =>
  sideNames(scenario).flatMap((side) => scenario.sides[side] ?? []);

/** Keeps this order, and lists it only where the object would have another. */
export function setOrder(scenario: Sided, order: string[]): void {
  scenario.order = order;
  const [wanted, asKept] = [sideNames(scenario), keysOf(scenario.sides)];
  if (wanted.every((side, place) => side === asKept[place])) delete scenario.order;
}
