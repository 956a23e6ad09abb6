// `morale`: after a turn in which a figure is hurt or a friend falls, it rolls against its morale or flees.

import { sure } from '../../../engine/errors.ts';
import { rollAgainst } from '../combat/dexterity.ts';
import { panic } from '../combat/injury.ts';
import { type Fight, ruleState, updateRule } from '../context.ts';
import { fights, isDown } from '../figure.ts';
import { sideNames } from '../file/side-order.ts';
import { say } from '../messages/index.ts';
import { type ByFigure, type FileRule, readByFigure, valueFor } from './file-rule.ts';

interface Morale extends ByFigure<number> {
  /** How many figures of each side were down when the last turn ended, in the order of `sides`. */
  fallen: number[];
}

function testMorale(fight: Fight, side: string, place: number): void {
  const { state } = fight;
  const { byFigure, fallen } = ruleState(state, morale);
  const figures = state.figures.filter(({ home }) => home === side);
  if (!figures.some(({ index }) => byFigure[index])) return;
  const down = figures.filter(isDown).length;
  const hasLostOne = down > sure(fallen[place]);
  if (hasLostOne) updateRule(state, morale, { fallen: fallen.with(place, down) });
  for (const figure of figures) {
    const needed = byFigure[figure.index];
    const isShaken = (hasLostOne || figure.turn.taken > 0) && figure.posture !== 'asleep' && figure.flight === null;
    if (!needed || !fights(figure) || !isShaken) continue;
    if (!rollAgainst(fight, figure, 'courage', [[needed, 'morale']])) panic(fight, figure, 'home');
  }
}

export const morale: FileRule<Morale> = {
  id: 'morale',
  read(scenario, figures) {
    const values = readByFigure(scenario, (entry, index) =>
      entry.morale === true ? figures[index]?.iq : entry.morale || undefined,
    );
    return values && { ...values, fallen: sideNames(scenario).map(() => 0) };
  },
  turnEnds(fight) {
    for (const [place, side] of fight.state.sides.entries()) testMorale(fight, side, place);
  },
  notesOn(state, figure) {
    const needed = valueFor(state, morale, figure);
    return needed ? [say('note-morale', { needed })] : [];
  },
};
