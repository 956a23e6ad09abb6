// Who acts next: the highest adjDX of those who have something to do.

import type { Move } from '../../../engine/game.ts';
import { isHidden } from '../board/hiding.ts';
import type { Context, Fight } from '../context.ts';
import { effectOn, type Figure } from '../figure.ts';
import { say } from '../messages/index.ts';
import { hasVerb, parseMove, type Verb } from '../notation.ts';
import { sideName } from '../words/names.ts';
import { actionsOf, canAct, priorityOf } from './actions.ts';
import { mayStill } from './move-limits.ts';
import { obviousAction } from './shortcuts.ts';

/** Each side rolls a die, and ties roll again. The sides, highest first. */
export function rollOff(fight: Fight, sides: string[], purpose: 'initiative' | 'action'): string[] {
  const { state, table } = fight;
  const dice = sides.map((side) => table.roll(6, { name: say(`die-for-${purpose}`, { side: sideName(state, side) }) }));
  table.tell?.({ kind: 'roll-off', purpose, sides, dice });
  return [6, 5, 4, 3, 2, 1].flatMap((face) => {
    const tied = sides.filter((_, index) => dice[index] === face);
    return tied.length > 1 ? rollOff(fight, tied, purpose) : tied;
  });
}

/** After its side has chosen `hold`, a figure is still asked if it has one of these actions. */
const WEIGHTY_VERBS: Verb[] = ['attack', 'grapple', 'shoot', 'breathe', 'tail', 'cast'];

const isWeighty = (move: Move): boolean => WEIGHTY_VERBS.includes(parseMove(move).verb);

/** Whether it matters when the figure acts. This must not depend on a secret, since all see the dice that break a tie. */
const isDangerous = (context: Context, figure: Figure): boolean =>
  isHidden(figure) ||
  figure.spells.length > 0 ||
  actionsOf(context, figure).some((move) => isWeighty(move) || hasVerb(move, 'throw'));

/**
 * A hidden figure is asked however far it has moved, and a wizard even if he can cast nothing. Skipping the question
 * would reveal where the figure is, or the wizard's ST and spells.
 */
export function isAskedAnyway(figure: Figure): boolean {
  if (isHidden(figure) && !figure.turn.acted) return true;
  return figure.spells.length > 0 && canAct(figure) && mayStill(figure, 'cast') && !effectOn(figure, 'cowed');
}

function isDue(context: Context, figure: Figure): boolean {
  if (isAskedAnyway(figure)) return true;
  const moves = actionsOf(context, figure);
  if (figure.turn.excused) return moves.some(isWeighty);
  return moves.length > 0 && !(figure.turn.held && obviousAction(context.state, figure, moves) === 'pass');
}

/** Dice break a tie between sides. Actions are listed only for as many figures as it takes, since listing is slow. */
export function nextToAct(fight: Fight): Figure | undefined {
  const waiting = fight.state.figures
    .filter((figure) => canAct(figure) || isAskedAnyway(figure))
    .map((figure) => ({ figure, priority: priorityOf(fight, figure) }))
    .sort((a, b) => b.priority - a.priority);
  const top = waiting.find(({ figure }) => isDue(fight, figure));
  if (!top) return undefined;
  const firstOfSide = new Map<string, Figure>();
  const dangerous = new Set<string>();
  for (const { figure, priority } of waiting.slice(waiting.indexOf(top))) {
    if (priority < top.priority) break;
    if (dangerous.has(figure.side) || (figure !== top.figure && !isDue(fight, figure))) continue;
    if (!firstOfSide.has(figure.side)) firstOfSide.set(figure.side, figure);
    if (isDangerous(fight, figure)) dangerous.add(figure.side);
  }
  const [first] = dangerous.size > 1 ? rollOff(fight, [...dangerous], 'action') : dangerous;
  return firstOfSide.get(first ?? top.figure.side);
}
