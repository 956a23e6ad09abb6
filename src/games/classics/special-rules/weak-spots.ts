// `weakSpot`: a low enough roll to hit fells the figure, whatever the damage.

import { gapTo } from '../board/bodies.ts';
import { takeOut } from '../combat/injury.ts';
import { type Figure, fights } from '../figure.ts';
import type { FigureEntry } from '../file/format.ts';
import { say } from '../messages/index.ts';
import type { Mode, State } from '../state.ts';
import { actionName } from '../words/names.ts';
import { type ByFigure, type FileRule, readByFigure, valueFor } from './file-rule.ts';

export type WeakSpot = NonNullable<FigureEntry['weakSpot']>;

/** Range never takes the roll for a weak spot below this. */
const LONG_SHOT = 4;

/** The highest roll to hit that finds the target's weak spot from `gap` hexes away, or 0 if none does. */
export function weakSpotAt(state: State, target: Figure, gap: number, mode: Mode): number {
  const spot = valueFor(state, weakSpots, target);
  if (!spot || (spot.by && !spot.by.some((one) => one === mode))) return 0;
  const { roll, range = Infinity } = spot;
  return Math.max(Math.min(roll, LONG_SHOT), roll - Math.floor(gap / range));
}

export const weakSpots: FileRule<ByFigure<WeakSpot>> = {
  id: 'weakSpots',
  read: (scenario) => readByFigure(scenario, ({ weakSpot }) => weakSpot),
  struck(fight, { attacker, target, mode, roll }) {
    if (!fights(target) || roll > weakSpotAt(fight.state, target, gapTo(target, attacker.at), mode)) return;
    fight.table.tell?.({ kind: 'weak-spot', figure: target.id });
    takeOut(fight, target, 'unconscious', 'weak-spot');
  },
  notesOn(state, figure) {
    const spot = valueFor(state, weakSpots, figure);
    if (!spot) return [];
    const { roll, by = [], range = 0 } = spot;
    return [say('note-weak-spot', { roll, actions: by.map(actionName), range })];
  },
};
