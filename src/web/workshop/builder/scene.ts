// A draft as it can be drawn, whatever its faults.

import type { Phrase } from '../../../engine/language/message.ts';
import type { Board } from '../../../games/classics/board/boards.ts';
import { nearestRoom } from '../../../games/classics/board/bodies.ts';
import { directionTo, hexAt } from '../../../games/classics/board/hex.ts';
import { boardOf } from '../../../games/classics/board/terrain.ts';
import { ARMOURS, type OwnArms, WEAPONS } from '../../../games/classics/combat/arms.ts';
import type { Figure } from '../../../games/classics/figure.ts';
import type { FigureEntry, Scenario } from '../../../games/classics/file/format.ts';
import { baseOf, hexFrom, layoutOf } from '../../../games/classics/file/layout.ts';
import { idMeant, ownArmsOf } from '../../../games/classics/file/own-arms.ts';
import { emptyField, figureOf } from '../../../games/classics/set-up.ts';
import type { State } from '../../../games/classics/state.ts';
import { ourArmourName, ourWeaponName, ownArmName } from '../../../games/classics/words/names.ts';
import type { Who } from './edits.ts';

export interface Scene {
  state: State;
  board: Board;
  /** For each figure of the state. */
  whos: Who[];
}

const CENTRE = hexAt(0, 0);

export const weaponIdsOf = ({ weapons }: Scenario): string[] => Object.keys({ ...weapons, ...WEAPONS });
export const armourIdsOf = ({ armours }: Scenario): string[] => Object.keys({ ...ARMOURS, ...armours });

export const weaponNameIn = ({ weapons = {} }: Scenario, id: string): Phrase =>
  Object.hasOwn(weapons, id) ? ownArmName(id) : ourWeaponName(id);

export const armourNameIn = ({ armours = {} }: Scenario, id: string): Phrase =>
  Object.hasOwn(armours, id) ? ownArmName(id) : ourArmourName(id);

function figureFrom(scenario: Scenario, entry: FigureEntry, side: string, others: Figure[], arms?: OwnArms): Figure {
  const known = (ids: string[], id = ''): string => idMeant(ids, id) ?? 'none';
  const { name = '', st = 0, dx = 0 } = entry;
  const gear = {
    weapon: known(weaponIdsOf(scenario), entry.weapon),
    armour: known(armourIdsOf(scenario), entry.armour),
  };
  return figureOf({ ...entry, name, st, dx, ...gear }, side, others, arms);
}

/** A board with a fault is drawn without its terrain, and failing that as the usual one. */
function fieldOf(scenario: Scenario): State {
  for (const drawn of [scenario, { ...scenario, entrances: {}, terrain: {} }]) {
    try {
      return emptyField(drawn, layoutOf(drawn));
    } catch {
      // The editor shows the fault.
    }
  }
  return emptyField({ ...scenario, board: baseOf(scenario) }, undefined);
}

export function sceneOf(scenario: Scenario): Scene {
  const state = fieldOf(scenario);
  const board = boardOf(state);
  const arms = ownArmsOf(scenario);
  const placed = state.sides.flatMap((side) =>
    (scenario.sides[side] ?? []).map((entry, place) => {
      const figure = figureFrom(scenario, entry, side, state.figures, arms);
      state.figures.push(figure);
      return { entry, figure, who: { side, place } };
    }),
  );
  for (const { entry, figure } of placed.toSorted((a, b) => Number(!a.entry.at) - Number(!b.entry.at))) {
    const entrance = board.entrances[state.sides.indexOf(figure.side) % board.entrances.length]?.[0] ?? CENTRE;
    const wanted = entry.at ? hexFrom(entry.at) : entrance;
    figure.facing = entry.facing ?? (wanted === CENTRE ? 0 : directionTo(wanted, CENTRE));
    figure.at = entry.at ? wanted : (nearestRoom(state, figure, wanted) ?? wanted);
    figure.status = 'fighting';
  }
  return { state, board, whos: placed.map(({ who }) => who) };
}
