// The worth of every move to `strong`, on a scale where 1 wins the fight.
import { sure } from '../../../engine/errors.ts';
import type { Move } from '../../../engine/game.ts';
import { reachOf } from '../board/reach.ts';
import { activeIn } from '../combat/odds.ts';
import { contextOf } from '../scenarios/index.ts';
import { type Figure, fights, partsOf, present, type State } from '../state.ts';
import { goTo, weaponPickedUp } from '../turn/movement.ts';
import { deedWorth, gainByWeapon } from './actions.ts';
import { posed } from './blows.ts';
import { hasARush } from './magic/rush.ts';
import { type Outlook, outlookOf } from './outlook.ts';
import { planOf } from './plans/index.ts';
import { isNeverWeighed, MOVING_LAST } from './plans/plan.ts';
import { Ground } from './position.ts';

type Worth = (move: Move) => number | undefined;

function walking(outlook: Outlook): Worth {
  const { context, figure } = outlook;
  const ground = new Ground(outlook);
  const { hexes, costs } = reachOf(context.state, figure);
  const places = new Map(hexes.map((hex, index) => [goTo(hex), index]));
  const stooping = (): Figure => ({ ...figure, turn: { ...figure.turn, moved: 0, acted: true, stance: 'stooping' } });
  return (move) => {
    const place = places.get(move);
    if (place !== undefined) return ground.hexWorth(sure(hexes[place]), sure(costs[place]));
    if (move === 'stay') return fights(figure) ? ground.stayWorth(posed(figure, figure.at, figure.facing, 0)) : -1;
    if (!move.startsWith('pick-up') || outlook.foes.length === 0) return undefined;
    const gain = gainByWeapon(outlook, sure(weaponPickedUp(context, figure, move)));
    return gain > 0 ? 1.5 * gain + ground.stayWorth(stooping()) : -1;
  };
}

function facing(outlook: Outlook): Worth {
  const { figure } = outlook;
  const ground = new Ground(outlook);
  return (move) => {
    const [verb, way] = partsOf(move);
    if (verb === 'stay') return ground.poseWorth(figure) + 1e-6;
    return verb === 'face' ? ground.poseWorth({ ...figure, facing: Number(way) }) : undefined;
  };
}

export function tacticalWorths(state: State, moves: readonly Move[]): number[] {
  const context = contextOf(state);
  const figure = activeIn(state);
  const step = present(state);
  if (step.kind === 'initiative' && hasARush(state, step.side)) return moves.map((move) => Number(move === 'first'));
  if (!figure)
    return moves.map(
      (move) => planOf(state).tactics?.move?.(context, move, figure, 0) ?? (move === 'last' ? MOVING_LAST : 0),
    );
  const outlook = outlookOf(context, figure);
  const { kind } = step;
  const isWalking = kind === 'movement' && figure.posture === 'standing';
  const onFoot = isWalking ? walking(outlook) : kind === 'face' ? facing(outlook) : undefined;
  return moves.map((move) => {
    if (isNeverWeighed(move)) return -Infinity;
    return onFoot?.(move) ?? deedWorth(outlook, move);
  });
}
