// A side moves its figures, one after another.
import { sure } from '../../../engine/errors.ts';
import { best } from '../../../engine/lists.ts';
import { gapBetween, stepsOpen } from '../board/bodies.ts';
import { distance } from '../board/hex.ts';
import { isHidden, notice, seenAt, visibleFoesOf } from '../board/hiding.ts';
import { facingsAt } from '../board/reach.ts';
import type { WeaponId } from '../combat/arms.ts';
import { keepFeet } from '../combat/injury.ts';
import { type Context, commandsIn, type Fight } from '../context.ts';
import { effectOn, type Figure, fights, isStanding } from '../figure.ts';
import type { ParsedMove } from '../notation.ts';
import { figureAt, figureNamed, foesOf, type State } from '../state.ts';
import {
  canMove,
  movesFor,
  runAway,
  shortOfAvert,
  shoveAside,
  standUp,
  stayPut,
  tellOfTurn,
  walk,
} from './movement.ts';
import { finish, type Handlers, takesOrders } from './steps.ts';

const toBeMoved = (state: State, side: string): Figure[] =>
  state.figures.filter((figure) => figure.side === side && canMove(figure));

/** Those in front are offered first, so that they make way for the rest. */
function foremost(state: State, figures: Figure[]): Figure {
  const foes = figures.length > 1 ? foesOf(state, sure(figures[0])) : [];
  const gapToFoes = (figure: Figure): number =>
    foes.reduce((nearest, foe) => Math.min(nearest, distance(seenAt(figure), seenAt(foe))), 99);
  return best(figures, (figure) => -gapToFoes(figure));
}

const mayHold = ({ state, rules }: Context, figures: Figure[]): boolean =>
  figures.every(fights) && rules.every((rule) => rule.mayHold?.(state) ?? true);

const isBoxedIn = (state: State, figure: Figure): boolean => fights(figure) && stepsOpen(state, figure).length === 0;

/** One who must move on, but is boxed in, waits for these friends. There are none for a figure that need not wait. */
export function friendsAwaitedBy(context: Context, figure: Figure): Figure[] {
  const { state } = context;
  if (!isBoxedIn(state, figure)) return [];
  const figures = toBeMoved(state, figure.side);
  return mayHold(context, figures) ? [] : figures.filter((other) => !isBoxedIn(state, other));
}

function stoop(fight: Fight, figure: Figure, weapon: WeaponId | undefined): void {
  notice(fight, figure);
  if (weapon) figure.turn.stoopsFor = weapon;
  figure.turn.stance = 'stooping';
  figure.turn.acted = true;
  fight.table.tell?.({ kind: 'stoop', figure: figure.id });
}

function moveOne(fight: Fight, figure: Figure, move: ParsedMove): void {
  const { state } = fight;
  const { verb } = move;
  const walks = verb === 'go' || verb === 'dash';
  if (walks) walk(fight, figure, move.hex, verb === 'dash');
  else if (verb === 'stand') standUp(fight, figure);
  else stayPut(state, figure);
  if (verb === 'pick-up') stoop(fight, figure, move.weapon);
  const isDriven = verb !== 'stand' && isStanding(figure) && effectOn(figure, 'averted');
  if (isDriven && shortOfAvert(state, figure, figure.at) > 0) {
    fight.table.tell?.({ kind: 'averted', figure: figure.id });
    keepFeet(fight, figure);
  }
  // A hidden figure is asked in any case, or the question would tell that it has moved.
  const mayTurn = walks || verb === 'stand' || isHidden(figure);
  if (mayTurn && isStanding(figure)) state.agenda.push({ kind: 'face', figure: figure.index });
  else if (walks) shoveAside(fight, figure);
}

export const MOVEMENT: Handlers<'movement' | 'face'> = {
  movement: {
    settle(fight, step) {
      const { state } = fight;
      const figures = toBeMoved(state, step.side);
      const loose = figures.find((figure) => !takesOrders(state, figure));
      if (loose?.flight === null) commandsIn(fight).move(fight, loose);
      else if (loose) runAway(fight, loose);
      if (loose) return false;
      if (figures.length === 0) return finish(fight);
      if (!figures.some(({ index }) => index === step.figure)) step.figure = foremost(state, figures).index;
      return true;
    },
    moves(context, step) {
      const { state } = context;
      const figure = figureAt(state, step.figure);
      const figures = toBeMoved(state, step.side);
      if (figures.length === 1) return movesFor(context, figure);
      const awaited = friendsAwaitedBy(context, figure);
      if (awaited.length > 0) return awaited.map(({ id }) => `select:${id}`);
      const moves = movesFor(context, figure);
      if (mayHold(context, figures) && !figures.some((one) => effectOn(one, 'averted'))) moves.push('hold');
      for (const { index, id } of figures) if (index !== step.figure) moves.push(`select:${id}`);
      return moves;
    },
    answer(fight, step, move) {
      const { state } = fight;
      const figure = figureAt(state, step.figure);
      if (move.verb === 'select') step.figure = figureNamed(state, move.figure).index;
      else if (move.verb === 'hold') {
        for (const held of toBeMoved(state, step.side)) {
          stayPut(state, held);
          // Standing still is how a wizard gets ready to cast.
          held.turn.held = held.spells.length === 0;
        }
      } else moveOne(fight, figure, move);
    },
  },
  face: {
    settle: () => true,
    moves({ state }, step) {
      const figure = figureAt(state, step.figure);
      const foes = figure.size > 1 && figure.turn.engaged ? visibleFoesOf(state, figure) : [];
      const enemies = foes.filter((foe) => foe.posture === 'standing' && gapBetween(figure, foe) <= 1);
      const facings = facingsAt(state, figure, figure.at, enemies).filter((facing) => facing !== figure.facing);
      return ['stay', ...facings.map((facing) => `face:${facing}`)];
    },
    answer(fight, step, move) {
      const figure = figureAt(fight.state, step.figure);
      const { facing } = figure;
      if (move.verb === 'face') figure.facing = move.facing;
      tellOfTurn(fight, figure, facing);
      finish(fight);
      shoveAside(fight, figure);
    },
  },
};
