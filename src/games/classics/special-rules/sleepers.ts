// `asleep`: a figure sleeps until it is hit, or until a die wakes it at the end of a turn.

import { wake } from '../combat/injury.ts';
import { effectOn, fights } from '../figure.ts';
import { say } from '../messages/index.ts';
import { nameOf } from '../words/names.ts';
import { type ByFigure, type FileRule, readByFigure, valueFor } from './file-rule.ts';

/** The highest die that wakes a figure with `asleep: true`. */
export const LIGHT_SLEEP = 2;

export const sleepers: FileRule<ByFigure<number>> = {
  id: 'sleepers',
  read: (scenario) =>
    readByFigure(scenario, ({ asleep = false }) =>
      asleep === true ? LIGHT_SLEEP : asleep === false ? undefined : asleep,
    ),
  turnEnds(fight) {
    for (const figure of fight.state.figures) {
      const wakesOn = valueFor(fight.state, sleepers, figure);
      if (!wakesOn || !fights(figure) || figure.posture !== 'asleep' || effectOn(figure, 'slumber')) continue;
      const die = fight.table.roll(6, { name: say('die-waking', { figure: nameOf(fight.state, figure) }) });
      if (die <= wakesOn) wake(fight, figure, { die });
      else fight.table.tell?.({ kind: 'sleeps-on', figure: figure.id, die });
    }
  },
  struck(fight, { target }) {
    if (fights(target) && target.posture === 'asleep') wake(fight, target);
  },
  notesOn(state, figure) {
    const wakesOn = valueFor(state, sleepers, figure);
    return wakesOn && figure.posture === 'asleep' ? [say('note-wakes', { most: wakesOn })] : [];
  },
};
