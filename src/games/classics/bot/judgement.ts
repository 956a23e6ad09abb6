// The worth of each move, on a scale where 1 wins the fight. Both bots play by it. `casual` looks at fewer hexes, and
// overlooks the blows that it invites by standing there.
import type { Move } from '../../../engine/game.ts';
import { gapTo } from '../board/bodies.ts';
import { HEXES, type Hex } from '../board/hex.ts';
import { reachOf } from '../board/reach.ts';
import { activeIn } from '../combat/odds.ts';
import { copyWith, type Figure, fights } from '../figure.ts';
import { type ParsedMove, parseMove } from '../notation.ts';
import { contextOf } from '../scenarios/index.ts';
import { present, type State } from '../state.ts';
import { mostMoveFor } from '../turn/move-limits.ts';
import { weaponPickedUp } from '../turn/movement.ts';
import { actionWorth, gainByWeapon } from './actions.ts';
import { posed } from './blows.ts';
import { type Outlook, outlookOf } from './evaluation.ts';
import { hasARush } from './magic/rush.ts';
import { planOf } from './plans/index.ts';
import { type HexWorth, MOVING_LAST } from './plans/plan.ts';
import { Positions } from './positioning.ts';

/** Undefined for a move that is not about where the figure stands. */
type Worth = (move: ParsedMove) => number | undefined;

export type Level = 'casual' | 'strong';

/** The hexes that `casual` looks at: those from which it can strike, and the one that takes it farthest on its way. */
function obviousHexes({ figure, foes }: Outlook, moves: ParsedMove[], costs: Uint8Array, progress: HexWorth): Hex[] {
  const most = mostMoveFor(figure, 'strike');
  const hexes: Hex[] = [];
  let [farthest, top] = [figure.at, -Infinity];
  for (const move of moves) {
    if (move.verb !== 'go') continue;
    const { hex } = move;
    const cost = costs[hex] as number;
    const worth = progress(hex, cost);
    if (worth > top) [farthest, top] = [hex, worth];
    if (cost <= most && foes.some((foe) => gapTo(foe, hex) === 1)) hexes.push(hex);
  }
  return [farthest, ...hexes];
}

function walking(outlook: Outlook, moves: ParsedMove[], level: Level): Worth {
  const { context, figure } = outlook;
  const positions = new Positions(outlook, level === 'strong');
  const { hexes, costs: inOrder } = reachOf(context.state, figure);
  const costs = new Uint8Array(HEXES);
  for (let place = 0; place < hexes.length; place++) costs[hexes[place] as Hex] = inOrder[place] as number;
  const shortlist = level === 'casual' ? obviousHexes(outlook, moves, costs, positions.progress) : undefined;
  const stooping = (): Figure =>
    copyWith(figure, { turn: { ...figure.turn, moved: 0, acted: true, stance: 'stooping' } });
  return (move) => {
    if (move.verb === 'go')
      return shortlist && !shortlist.includes(move.hex)
        ? -Infinity
        : positions.hexWorth(move.hex, costs[move.hex] as number);
    if (move.verb === 'stay')
      return fights(figure) ? positions.stayWorth(posed(figure, figure.at, figure.facing, 0)) : -1;
    if (move.verb !== 'pick-up' || outlook.foes.length === 0) return undefined;
    const gain = gainByWeapon(outlook, weaponPickedUp(context, figure, move));
    return gain > 0 ? 1.5 * gain + positions.stayWorth(stooping()) : -1;
  };
}

function facing(outlook: Outlook, level: Level): Worth {
  const { figure } = outlook;
  const positions = new Positions(outlook, level === 'strong');
  return (move) => {
    if (move.verb === 'stay') return positions.poseWorth(figure) + 1e-6;
    return move.verb === 'face' ? positions.poseWorth(copyWith(figure, { facing: move.facing })) : undefined;
  };
}

/** A bot moves its figures one by one in the order offered, and takes the safe way to a hex. */
const isNeverChosen = ({ verb }: ParsedMove): boolean => verb === 'hold' || verb === 'select' || verb === 'dash';

export function worthsOf(state: State, written: readonly Move[], level: Level): number[] {
  const moves = written.map(parseMove);
  const context = contextOf(state);
  const figure = activeIn(state);
  const step = present(state);
  if (step.kind === 'initiative' && hasARush(state, step.side))
    return moves.map(({ verb }) => Number(verb === 'first'));
  if (!figure)
    return moves.map(
      (move) => planOf(state).move?.(context, move, figure, 0) ?? (move.verb === 'last' ? MOVING_LAST : 0),
    );
  const outlook = outlookOf(context, figure);
  const isWalking = step.kind === 'movement' && figure.posture === 'standing';
  const byPlace = isWalking
    ? walking(outlook, moves, level)
    : step.kind === 'face'
      ? facing(outlook, level)
      : undefined;
  return moves.map((move) => (isNeverChosen(move) ? -Infinity : (byPlace?.(move) ?? actionWorth(outlook, move))));
}
