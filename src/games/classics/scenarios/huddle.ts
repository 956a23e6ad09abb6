// The Greeks in the cave must end each movement as one group.
import { around, distance, type Hex } from '../board/hex.ts';
import { reachOf } from '../board/reach.ts';
import type { SpecialRule } from '../context.ts';
import type { Figure } from '../figure.ts';
import { figureAt } from '../state.ts';
import { canMove } from '../turn/movement.ts';
import { greeksOf } from './cyclops-giant.ts';

/** The steps from a hex to the nearest of some others. */
function gapToAny(hex: Hex, others: Iterable<Hex>): number {
  let gap = Infinity;
  for (const other of others) gap = Math.min(gap, distance(hex, other));
  return gap;
}

/** The hexes beside the group, those toward a Greek who stands apart first. */
function rimOf(group: Hex[], apart: Hex | undefined): Hex[] {
  const rim: Hex[] = [];
  for (const member of group)
    for (const hex of around(member)) if (!group.includes(hex) && !rim.includes(hex)) rim.push(hex);
  return apart === undefined ? rim : rim.sort((a, b) => distance(a, apart) - distance(b, apart));
}

/** Tries each Greek who is coming on each hex beside the group. */
function canGrow(group: Hex[], standing: Hex[], coming: Set<Hex>[]): boolean {
  const joined = standing.findIndex((hex) => gapToAny(hex, group) <= 1);
  if (joined >= 0) return canGrow([...group, standing[joined] as Hex], standing.toSpliced(joined, 1), coming);
  const left = standing.length + coming.length;
  if (left === 0) return true;
  if (coming.length === 0 || standing.some((hex) => gapToAny(hex, group) > left)) return false;
  const rim = rimOf(group, standing[0]);
  const isTooFar = (hexes: Set<Hex>): boolean =>
    !rim.some((hex) => hexes.has(hex)) && group.every((member) => gapToAny(member, hexes) > left);
  if (coming.some(isTooFar)) return false;
  return coming.some((hexes, place) =>
    rim.some((hex) => hexes.has(hex) && canGrow([...group, hex], standing, coming.toSpliced(place, 1))),
  );
}

/** Whether Greeks who stand on these hexes, and others who can go to any of theirs, can end as one group. */
export const canHuddle = (first: Hex, standing: Hex[], coming: Set<Hex>[]): boolean =>
  canGrow([first], standing, coming);

const canStillMove = (greek: Figure): boolean => canMove(greek) && greek.posture === 'standing';
const placesOf = (greeks: Figure[]): Hex[] => greeks.map(({ at }) => at);

export const huddle: SpecialRule = {
  id: 'huddle',
  mayEnd(state, figure) {
    const others = greeksOf(state).filter((greek) => greek !== figure);
    const [now, fixed] = [placesOf(others), placesOf(others.filter((greek) => !canStillMove(greek)))];
    // Greeks who are yet to move are in nobody's way, since they can go first.
    const figures = state.figures.filter((other) => other.side !== figure.side || !canStillMove(other));
    let reaches: Set<Hex>[] | undefined;
    return (hex) => {
      if (canHuddle(hex, now, [])) return true;
      reaches ??= others
        .filter(canStillMove)
        .map((greek) => new Set(reachOf({ ...state, figures }, greek).hexes))
        .sort((a, b) => a.size - b.size);
      return canHuddle(hex, fixed, reaches);
    };
  },
  mayHold: (state) => canHuddle(figureAt(state, 0).at, placesOf(greeksOf(state).slice(1)), []),
};
