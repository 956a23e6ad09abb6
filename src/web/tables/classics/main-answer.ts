// Which answer stands out, and which move a touch on a figure plays.

import type { Move } from '../../../engine/game.ts';
import { best, total } from '../../../engine/lists.ts';
import { isEngaged } from '../../../games/classics/board/bodies.ts';
import { labelOf } from '../../../games/classics/board/hex.ts';
import { activeIn, hitsOf, oddsOf } from '../../../games/classics/combat/odds.ts';
import type { Figure } from '../../../games/classics/figure.ts';
import { goTo, hasVerb, isAttack, parseMove } from '../../../games/classics/notation.ts';
import { isInTheCave } from '../../../games/classics/scenarios/cyclops-steps.ts';
import { swordsToTake } from '../../../games/classics/scenarios/hag.ts';
import { present } from '../../../games/classics/state.ts';
import { mustWait } from '../../../games/classics/turn/shortcuts.ts';
import type { View } from '../../../games/classics/view.ts';
import { warning } from '../../../games/classics/words/moves.ts';
import { caveAnswer, HOPELESS } from './cave-answer.ts';

/** The hits that a blow can be expected to do. It is 0 for one that is hopeless, or could lose the fight. */
function worthOf(view: View, move: Move): number {
  const parsed = parseMove(move);
  const chance = oddsOf(view, parsed)?.chance ?? 0;
  if (!isAttack(parsed) || chance < HOPELESS || warning(view, move)) return 0;
  return chance * total(hitsOf(view, parsed));
}

/** There is none where the answers are on the field, or in a wizard's book. */
export function mainAnswer(view: View, moves: readonly Move[]): Move | undefined {
  if (mustWait(moves)) return moves[0];
  if (isInTheCave(view)) return caveAnswer(view, moves);
  const [active, { kind }] = [activeIn(view), present(view)];
  const seeksASword = view.scenario === 'hag' && active?.id === 'beowulf' && swordsToTake(view).length > 0;
  if (seeksASword) return ['ready:wall-sword', 'stand'].find((move) => moves.includes(move));
  const mayRoam = moves.some((move) => hasVerb(move, 'go')) && !(active && isEngaged(view, active));
  if (mayRoam || moves.some((move) => hasVerb(move, 'cast'))) return undefined;
  const blows = moves.filter((move) => hasVerb(move, 'attack', 'shoot') && worthOf(view, move) > 0);
  if (blows.length > 0) return best(blows, (move) => worthOf(view, move));
  const usual = ['stand', 'stay', 'keep', 'done', 'last', 'follow', ['react', 'offer'].includes(kind) && 'pass'];
  return usual.find((move): move is Move => move !== false && moves.includes(move));
}

/** A touch never throws a weapon away. In the cave, where a blow may ruin all, it plays only the main answer. */
export function moveByTouchOn(view: View, moves: readonly Move[], { id, at }: Figure): Move | undefined {
  const isHarmless = (move: Move): boolean =>
    !isInTheCave(view) || !hasVerb(move, 'attack') || move === mainAnswer(view, moves);
  return ['attack', 'shoot', 'breathe', 'select', 'on']
    .map((verb) => `${verb}:${id}`)
    .concat(goTo(at), `at:${labelOf(at)}`, `strike-at:${labelOf(at)}`)
    .find((move) => moves.includes(move) && isHarmless(move));
}
