// The main answer in the cyclops's cave. It does what the bar above the field says.

import type { Move } from '../../../engine/game.ts';
import { best } from '../../../engine/lists.ts';
import { gapTo, isEngaged } from '../../../games/classics/board/bodies.ts';
import { distance, type Hex } from '../../../games/classics/board/hex.ts';
import { activeIn, oddsOf } from '../../../games/classics/combat/odds.ts';
import { hasVerb, hexIn, parseMove } from '../../../games/classics/notation.ts';
import { giantOf, greeksOf } from '../../../games/classics/scenarios/cyclops-giant.ts';
import { type CaveStep, caveStepOf, hexesToMouth, isATrap } from '../../../games/classics/scenarios/cyclops-steps.ts';
import { present } from '../../../games/classics/state.ts';
import { mustWait } from '../../../games/classics/turn/shortcuts.ts';
import type { View } from '../../../games/classics/view.ts';

/** A move with a smaller chance is never the main answer. */
export const HOPELESS = 0.15;

/** So many hexes from the blind giant are far enough. */
const SAFE_GAP = 4;
/** On the run, Odysseus keeps so far from him. At the head of the sailors, he often fell to the first blow. */
const LEADERS_GAP = 5;

/** The run for the stone, the way out of his reach, or the shortest walk for a Greek who may not stay apart. */
function walkOf(view: View, moves: readonly Move[]): Move | undefined {
  const [greek, step] = [activeIn(view), caveStepOf(view)];
  if (!greek) return undefined;
  // Near the giant, it matters too much where Odysseus and the spear stand.
  const isHisChoice = moves.includes('stay') || greek.weapon || greek.id === 'odysseus';
  if (isHisChoice && step !== 'lure' && step !== 'wait') return undefined;
  const costOf = (hex: Hex): number => {
    const [trap, steps] = [isATrap(view, greek, hex) ? 100 : 0, distance(greek.at, hex)];
    const gap = gapTo(giantOf(view), hex);
    const risk = greek.id === 'odysseus' ? 2 * Math.max(0, LEADERS_GAP - gap) : 0;
    if (step === 'lure') return trap + risk + hexesToMouth(hex);
    return step === 'wait' ? trap + steps / 20 - Math.min(SAFE_GAP, gap) : steps;
  };
  const walks = moves.filter((move) => hasVerb(move, 'stay', 'go', 'disengage'));
  return walks.length > 0 ? best(walks, (move) => -costOf(hexIn(move) ?? greek.at)) : undefined;
}

function whileWaiting(view: View, moves: readonly Move[]): (Move | undefined)[] {
  const areClear = (gap: number): boolean => greeksOf(view).every(({ at }) => gapTo(giantOf(view), at) >= gap);
  const { kind } = present(view);
  if (kind === 'movement') return ['stand', areClear(SAFE_GAP) ? 'hold' : undefined, walkOf(view, moves), moves[0]];
  const greek = activeIn(view);
  const stepsAway = kind === 'act' && greek && isEngaged(view, greek) ? walkOf(view, moves) : undefined;
  return ['last', stepsAway, 'stand', areClear(2) ? 'hold' : undefined, 'defend', 'stay', 'pass'];
}

function candidates(view: View, moves: readonly Move[]): (Move | undefined)[] {
  const step = caveStepOf(view);
  if (step === 'wait') return whileWaiting(view, moves);
  if (present(view).kind === 'movement') return ['pick-up', 'stand', walkOf(view, moves)];
  const stab = activeIn(view)?.weapon === 'spear' ? 'attack:polyphemos' : undefined;
  const byStep: Record<Exclude<CaveStep, 'wait'>, (Move | undefined)[]> = {
    lure: ['first', stab, 'hold'],
    blind: ['last', stab],
    confuse: ['last', 'cast:confusion:polyphemos'],
    command: ['last', 'cast:control-person:polyphemos'],
  };
  return [...byStep[step], 'defend', 'stay', 'pass'];
}

export function caveAnswer(view: View, moves: readonly Move[]): Move | undefined {
  if (mustWait(moves)) return moves[0];
  const isHopeless = (move: Move): boolean => (oddsOf(view, parseMove(move))?.chance ?? 1) < HOPELESS;
  return candidates(view, moves).find((move) => move !== undefined && moves.includes(move) && !isHopeless(move));
}
