// A stone is worth its chance of hitting the weak spot. So David throws none from far off, and Goliath keeps chasing
// him.

import { gapTo } from '../../board/bodies.ts';
import { distance, type Hex, hexAt } from '../../board/hex.ts';
import { allowance, chanceToMake } from '../../combat/dexterity.ts';
import type { Figure } from '../../figure.ts';
import { say } from '../../messages/index.ts';
import { shotsLeft } from '../../special-rules/shots.ts';
import { weakSpotAt } from '../../special-rules/weak-spots.ts';
import { figureAt, foesOf, type State } from '../../state.ts';
import { mostMoveFor } from '../../turn/move-limits.ts';
import { canMove } from '../../turn/movement.ts';
import { hasALastShot } from '../blows.ts';
import { type HexWorth, isAWalk, MOVING_FIRST, type Plan } from './plan.ts';

const [DAVID, GOLIATH, BEARER] = [0, 1, 2];
/** What a stone that is kept can hope for later. */
const STONE_IN_HAND = 0.1;
/** What it costs to stay where he can be run down in the next turn. */
const CAUGHT_LATER = 0.06;
/** What a hex of room is worth while he can still shoot instead. */
const BEFORE_THE_LAST_SHOT = 0.02;
/** The turn by which David has lost all patience. */
const LATE = 60;

const browAt = (state: State, gap: number): number => weakSpotAt(state, figureAt(state, GOLIATH), gap, 'shoot');
const reserve = ({ turn }: State): number => STONE_IN_HAND * Math.max(0, 1 - turn / LATE);

const pursuersOf = (state: State): Figure[] => foesOf(state, figureAt(state, DAVID));

const canCatch = (pursuer: Figure, hex: Hex): boolean => gapTo(pursuer, hex) - 1 <= allowance(pursuer);

const isWithinARun = (state: State): boolean =>
  pursuersOf(state).some((pursuer) => canCatch(pursuer, figureAt(state, DAVID).at));

const roomAt = (state: State, hex: Hex): number =>
  Math.min(...pursuersOf(state).map((pursuer) => gapTo(pursuer, hex))) + gapTo(figureAt(state, GOLIATH), hex) / 10;

/** He waits where Goliath's run will end just short of him, with room behind him. */
function slingersGround(state: State, david: Figure): HexWorth | undefined {
  if (david.weapon !== 'sling') return undefined;
  const giant = figureAt(state, GOLIATH);
  return (hex, cost) => {
    const runs = canMove(giant) && cost > mostMoveFor(david, 'shoot') ? 2 : 1;
    const isCaught = pursuersOf(state).some((pursuer) => canCatch(pursuer, hex));
    const offMark = Math.abs(gapTo(giant, hex) - (runs * allowance(giant) + 2));
    return -offMark / 50 - (isCaught ? (canMove(giant) ? 0.2 : CAUGHT_LATER) : 0) - distance(hex, hexAt(0, 0)) / 1000;
  };
}

export const goliath: Plan = {
  stake: (_, { index }) => (index === BEARER ? 0 : 1),
  harm({ state }, attacker, target, mode, usual) {
    if (attacker.index === BEARER) return 0;
    if (mode !== 'shoot' || target.index !== GOLIATH) return usual;
    return Math.max(0, chanceToMake(browAt(state, gapTo(target, attacker.at))) - reserve(state));
  },
  // The bearer cannot strike, but a David whom he engages has only one last shot.
  destination: (state, figure) =>
    figure.index === DAVID ? slingersGround(state, figure) : (hex) => -gapTo(figureAt(state, DAVID), hex) / 20,
  // Neither fist nor club is any use against that armour. Whoever moves first can close in, or get away.
  move({ state }, move, figure) {
    if (move.verb === 'disengage' && figure?.weapon === 'sling')
      return (hasALastShot(figure) ? BEFORE_THE_LAST_SHOT : 1) * roomAt(state, move.hex);
    if (move.verb === 'ready' && move.weapon === 'club') return -1;
    return move.verb === 'first' && isWithinARun(state) ? MOVING_FIRST : undefined;
  },
  reason(_, figure, move) {
    if (move.verb === 'disengage') return say('hint-room-to-sling');
    if (!isAWalk(move)) return undefined;
    return say(figure.index === DAVID ? 'hint-david' : 'hint-goliath');
  },
  chance: (state) => (1 - 0.8 ** shotsLeft(state, figureAt(state, DAVID))) * (1 - figureAt(state, DAVID).hits / 14),
};
