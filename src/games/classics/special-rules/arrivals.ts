// `enters`: a figure joins the fight in a later turn.

import { nearestRoom, stepTo } from '../board/bodies.ts';
import type { Hex } from '../board/hex.ts';
import { entrancesFor } from '../board/reach.ts';
import { hexFrom } from '../file/layout.ts';
import { say } from '../messages/index.ts';
import { type ByFigure, type FileRule, readByFigure, valueFor } from './file-rule.ts';

interface Arrival {
  turn: number;
  /** It appears on this hex, and not at its side's entrance. */
  at?: Hex;
}

export const arrivals: FileRule<ByFigure<Arrival>> = {
  id: 'arrivals',
  read: (scenario) =>
    readByFigure(scenario, ({ enters, at }) => (enters ? { turn: enters, ...(at && { at: hexFrom(at) }) } : undefined)),
  turnStarts({ state, table }) {
    for (const figure of state.figures) {
      const arrival = valueFor(state, arrivals, figure);
      if (figure.status !== 'away' || !arrival || arrival.turn > state.turn) continue;
      // A large figure may not fit the entrance, so it is put beside it.
      const near = arrival.at ?? (figure.size > 1 ? entrancesFor(state, figure)[0] : undefined);
      const at = near === undefined ? undefined : nearestRoom(state, figure, near);
      if (at !== undefined) stepTo(state, figure, at);
      figure.turn.from = figure.at;
      figure.status = at === undefined ? 'entering' : 'fighting';
      table.tell?.({ kind: 'arrives', figure: figure.id, ...(at !== undefined && { at, facing: figure.facing }) });
    }
  },
  notesOn(state, figure) {
    const arrival = valueFor(state, arrivals, figure);
    return arrival && figure.status === 'away' ? [say('note-comes', { turn: arrival.turn })] : [];
  },
};
