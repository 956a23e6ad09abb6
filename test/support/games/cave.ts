// Plays the cyclops's cave as a newcomer would, who does only what the bar above the field says.

import { best } from '../../../src/engine/lists.ts';
import { gapTo } from '../../../src/games/classics/board/bodies.ts';
import { distance } from '../../../src/games/classics/board/hex.ts';
import { activeIn } from '../../../src/games/classics/combat/odds.ts';
import { hexIn } from '../../../src/games/classics/notation.ts';
import { giantOf } from '../../../src/games/classics/scenarios/cyclops-giant.ts';
import { caveStepOf, isATrap } from '../../../src/games/classics/scenarios/cyclops-steps.ts';

/** How much the step's advice likes a hex for the figure that is to move. */
function liking(view, hex) {
  const figure = activeIn(view);
  const [gap, steps] = [gapTo(giantOf(view), hex), distance(figure.at, hex)];
  const step = caveStepOf(view);
  if (isATrap(view, figure, hex)) return -100;
  const spear = view.ground[0];
  if (spear && step === 'blind' && figure.id === 'odysseus') return -distance(hex, spear.at);
  if (step === 'blind') return figure.weapon && gap === 1 && steps <= 5 ? 10 - steps : -steps;

  return figure.id === 'odysseus' ? -Math.max(gap, 2) - steps / 20 : -steps;
}

/** `main` is the answer that the table lets stand out. */
export function newcomersMove(view, moves, main) {
  const walks = moves.filter((move) => move === 'stay' || move.startsWith('go:'));
  if (main || walks.length === 0) return main ?? moves[0];
  return best(walks, (move) => liking(view, hexIn(move) ?? activeIn(view).at));
}
