// Sorts the moves that the field does not play into the dock's groups of buttons.

import type { Move } from '../../../engine/game.ts';
import { without } from '../../../engine/lists.ts';
import { activeIn } from '../../../games/classics/combat/odds.ts';
import { fights } from '../../../games/classics/figure.ts';
import type { Verb } from '../../../games/classics/notation.ts';
import { hasVerb } from '../../../games/classics/notation.ts';
import { caveStepOf, isInTheCave } from '../../../games/classics/scenarios/cyclops-steps.ts';
import { contextOf } from '../../../games/classics/scenarios/index.ts';
import { present } from '../../../games/classics/state.ts';
import { powerOf } from '../../../games/classics/turn/agenda.ts';
import type { View } from '../../../games/classics/view.ts';
import { specialInWords } from '../../../games/classics/words/moves.ts';
import { isInACrowd } from './field/counter.tsx';
import { playedOnHexes, shortCutsIn } from './field/targets.tsx';

interface DockGroups {
  /** The spells of the book, behind one button. */
  casts: Move[];
  /** The actions that only this fight has. */
  specials: Move[];
  listed: Move[];
  /** Behind the button "More". */
  more: Move[];
  hasShortCuts: boolean;
  /** A hero's powers, which he may use at any question. */
  powers: Move[];
}

/** Where the dock has too little room, these go together under one button. */
const RARE: Verb[] = ['drop', 'dodge', 'defend', 'ready', 'hand', 'grapple', 'hold'];

/** In the cave, these actions only do harm or nothing. */
function isUnwise(view: View, move: Move): boolean {
  if (!isInTheCave(view)) return false;
  if (move === 'cast:confusion:polyphemos') return caveStepOf(view) !== 'confuse';
  return !specialInWords(view, move) && hasVerb(move, 'attack', 'throw', 'grapple', 'drop', 'dodge');
}

function playedOnTheField(view: View, moves: readonly Move[]): Move[] {
  const touchable = view.figures.filter((figure) => fights(figure) && !isInACrowd(view, figure));
  const facings = moves.filter((move) => hasVerb(move, 'face'));
  return [...playedOnHexes(moves), ...shortCutsIn(moves), ...facings, ...touchable.map(({ id }) => `select:${id}`)];
}

/** `room` is how many buttons fit in a row. */
export function dockOf(view: View, moves: readonly Move[], main: Move | undefined, room: number): DockGroups {
  const casts = activeIn(view)?.spells.length ? moves.filter((move) => hasVerb(move, 'cast')) : [];
  const powers = moves.filter((move) => powerOf(contextOf(view), move));
  const specials = without(moves, powers).filter((move) => specialInWords(view, move) && !isUnwise(view, move));
  const onlyOnTheField = playedOnTheField(view, moves).filter((move) => move !== main || !hasVerb(move, 'select'));
  const plain = without(moves, [...onlyOnTheField, ...casts, ...specials, ...powers]);
  const hasShortCuts = shortCutsIn(moves).length > 0;

  const isActing = present(view).kind === 'act';
  const buttons = plain.length + specials.length + Number(casts.length > 0) + Number(hasShortCuts);
  const rare = plain.filter((move) => isUnwise(view, move) || (isActing && move !== main && hasVerb(move, ...RARE)));
  const folds = rare.some((move) => isUnwise(view, move)) || (buttons > room && rare.length > 1);
  const more = folds ? rare : [];
  // Beside so many better answers, doing nothing is rare too.
  if (folds && main !== 'pass' && plain.includes('pass') && buttons - more.length > room) more.push('pass');
  return { casts, specials, listed: without(plain, more), more, hasShortCuts, powers };
}
