// The turn, as steps on an agenda: initiative, movement, actions, forced retreats.

import { sure } from '../../../engine/errors.ts';
import type { Move } from '../../../engine/game.ts';
import { isEngaged } from '../board/bodies.ts';
import { burnThoseInFire } from '../board/hazards.ts';
import { isHiddenFrom } from '../board/hiding.ts';
import { hasABow } from '../combat/arms.ts';
import { attack } from '../combat/attacks.ts';
import { grapple } from '../combat/brawl.ts';
import { reelsAt } from '../combat/injury.ts';
import { type Context, commandsIn, type Fight, type Power, powersIn } from '../context.ts';
import { type Figure, fights, freshTurnState, isOut, isStanding } from '../figure.ts';
import { outcomeOf } from '../goals.ts';
import { cast } from '../magic/casting.ts';
import { ageSpells, endControl, settleSpells, shockPiles } from '../magic/lasting.ts';
import { MAGIC, upkeepSteps } from '../magic/steps.ts';
import { type ParsedMove, parseMove, type Verb } from '../notation.ts';
import { figureAt, isMagical, LAST_TURN, present, type State, type Step, type StepOf } from '../state.ts';
import { endingByTime } from '../words/endings.ts';
import { isAskedAnyway, nextToAct, rollOff } from './action-order.ts';
import { act, actionsOf, escapeAction, guardAgainst, straighten, takeGuard } from './actions.ts';
import { mayStill } from './move-limits.ts';
import { canMove } from './movement.ts';
import { MOVEMENT } from './movement-steps.ts';
import { RETREATS } from './retreats.ts';
import { finish, type Handler, type Handlers, takesOrders } from './steps.ts';

/** What follows the initiative: wizards pay for their spells, and the sides move in this order. */
export const movements = (state: State, order: string[]): Step[] => [
  ...upkeepSteps(state),
  ...order.map((side): Step => ({ kind: 'movement', side, figure: -1 })),
];

/** An archer who is engaged as a turn ends has had his last shot, unless he had moved too far to take it. */
const isPinned = (state: State, figure: Figure): boolean =>
  hasABow(figure) && fights(figure) && mayStill(figure, 'shoot') && isEngaged(state, figure);

const AFTER_MOVEMENT = ['movement-ends', 'actions', 'retreats', 'turn-ends', 'turn'] as const;

function beginTurn(fight: Fight): false {
  const { state } = fight;
  const pinned = state.figures.filter((figure) => isPinned(state, figure));
  state.turn++;
  fight.table.tell?.({ kind: 'turn', turn: state.turn, heading: true });
  if (state.shadows.length > 0) state.shadows = state.shadows.filter(({ until }) => until >= state.turn);
  for (const figure of state.figures) {
    if (isOut(figure)) continue;
    figure.reeling = figure.turn.taken + figure.turn.shock >= reelsAt(figure);
    figure.turn = freshTurnState(figure.at);
    if (pinned.includes(figure)) figure.turn.pinned = true;
    if (figure.effects.length > 0) figure.effects = figure.effects.filter(({ until }) => until >= state.turn);
    endControl(fight, figure);
  }
  if (isMagical(state)) ageSpells(fight);
  for (const rule of fight.rules) rule.turnStarts?.(fight);
  const moving = state.sides.filter((side) => state.figures.some((figure) => figure.side === side && canMove(figure)));
  const order = moving.length > 1 ? rollOff(fight, moving, 'initiative') : moving;
  const [side = ''] = order;
  const first: Step[] =
    order.length > 1 && state.seats.includes(side) ? [{ kind: 'initiative', side, order }] : movements(state, order);
  return finish(fight, ...first, ...AFTER_MOVEMENT.map((kind) => ({ kind })));
}

const isYetToBeAsked = (figure: Figure): boolean => isStanding(figure) && !figure.turn.acted && !figure.turn.excused;

export const powerOf = (context: Context, move: Move): Power | undefined =>
  powersIn(context).find((power) => power.move === move);

const HANDLERS: Handlers<Step['kind']> = {
  ...MOVEMENT,
  ...RETREATS,
  ...MAGIC,
  turn: { settle: beginTurn },
  initiative: {
    settle: () => true,
    moves: () => ['first', 'last'],
    answer(fight, { side, order }, { verb }) {
      fight.table.tell?.({ kind: 'initiative', side, moves: verb === 'first' ? 'first' : 'last' });
      finish(fight, ...movements(fight.state, verb === 'first' ? order : [...order.slice(1), side]));
    },
  },
  'movement-ends': {
    settle(fight) {
      finish(fight);
      burnThoseInFire(fight);
      for (const rule of fight.rules) rule.movementEnds?.(fight);
      return false;
    },
  },
  actions: {
    settle(fight) {
      const figure = nextToAct(fight);
      if (figure) fight.state.agenda.push({ kind: 'act', figure: figure.index });
      else for (const other of fight.state.figures) if (other.turn.stance === 'stooping') straighten(fight, other);
      return figure ? false : finish(fight);
    },
  },
  act: {
    settle(fight, step) {
      const figure = figureAt(fight.state, step.figure);
      const isAsked = takesOrders(fight.state, figure);
      if (isAsked && isAskedAnyway(figure)) return true;
      const moves = actionsOf(fight, figure);
      if (isAsked && moves.length > 0) return true;
      finish(fight);
      const isCommanded = figure.flight === null && moves.length > 0;
      const move = isCommanded
        ? commandsIn(fight).action(fight.state, figure, moves)
        : escapeAction(fight, figure, moves);
      act(fight, figure, parseMove(move));
      return false;
    },
    moves(context, step) {
      const figure = figureAt(context.state, step.figure);
      const othersWait = context.state.figures.some(
        (other) => other !== figure && other.side === figure.side && isYetToBeAsked(other),
      );
      return [...actionsOf(context, figure), 'pass', ...(othersWait ? ['hold'] : [])];
    },
    answer(fight, step, move) {
      const figure = figureAt(fight.state, step.figure);
      finish(fight);
      if (move.verb === 'hold')
        for (const other of fight.state.figures) if (other.side === figure.side) other.turn.excused = true;
      act(fight, figure, move.verb === 'hold' ? { verb: 'pass' } : move);
    },
  },
  react: {
    settle: () => true,
    moves(context, step) {
      const figure = figureAt(context.state, step.figure);
      const guard = guardAgainst(context.state, figure, step.mode);
      return guard && actionsOf(context, figure).includes(guard) ? ['pass', guard] : ['pass'];
    },
    answer(fight, step, move) {
      const target = figureAt(fight.state, step.figure);
      finish(fight);
      if (move.verb === 'defend' || move.verb === 'dodge') takeGuard(fight, target, move.verb);
      const attacker = figureAt(fight.state, step.attacker);
      if (step.casting) cast(fight, attacker, step.casting);
      else attack(fight, attacker, target, step.mode);
    },
  },
  consent: {
    settle(fight, step) {
      const asked = takesOrders(fight.state, figureAt(fight.state, step.figure));
      if (!asked) answerGrapple(fight, step, { verb: 'pass' });
      return asked;
    },
    moves: () => ['pass', 'agree'],
    answer: answerGrapple,
  },
  offer: {
    settle: (fight, step) => sure(powerOf(fight, step.move)).isOpen(fight.state) || finish(fight),
    moves: (_, step) => ['pass', step.move],
    answer: (fight) => finish(fight),
  },
  'turn-ends': {
    settle(fight) {
      finish(fight);
      if (isMagical(fight.state)) shockPiles(fight);
      for (const rule of fight.rules) rule.turnEnds?.(fight);
      if (fight.state.turn >= LAST_TURN)
        fight.state.outcome = outcomeOf(fight) ?? { winners: [], reason: endingByTime(fight.state) };
      return false;
    },
  },
};

/** A refused grapple costs the attacker nothing: it chooses another action. */
function answerGrapple(fight: Fight, step: StepOf<'consent'>, { verb }: ParsedMove): void {
  const [target, attacker] = [figureAt(fight.state, step.figure), figureAt(fight.state, step.attacker)];
  finish(fight);
  if (verb === 'agree') grapple(fight, attacker, target);
  else {
    fight.table.tell?.({ kind: 'refuse', figure: target.id, target: attacker.id });
    attacker.turn.acted = false;
    attacker.turn.spent.push('grapple');
    fight.state.agenda.push({ kind: 'act', figure: attacker.index });
  }
}

const handlerOf = (step: Step): Handler<Step['kind']> => HANDLERS[step.kind] as Handler<Step['kind']>;

/** Runs the agenda until somebody must decide. */
export function run(fight: Fight): void {
  const { state } = fight;
  do {
    if (isMagical(state)) settleSpells(fight);
    state.outcome ??= outcomeOf(fight) ?? null;
  } while (!state.outcome && !handlerOf(present(state)).settle(fight, present(state)));
}

export function decider(state: State): string {
  const step = present(state);
  if ('side' in step) return step.side;
  return 'figure' in step ? figureAt(state, step.figure).side : '';
}

export function movesOf(context: Context, seat: string): Move[] {
  const { state } = context;
  if (state.outcome) return [];
  const step = present(state);
  const decides = decider(state) === seat;
  const moves = decides ? sure(handlerOf(step).moves)(context, step) : [];
  const isOwnDecision = decides && step.kind !== 'face' && step.kind !== 'react';
  for (const power of powersIn(context)) {
    const isTime = power.timing === 'any-time' || (power.timing === 'own-decision' && isOwnDecision);
    if (power.seat === seat && isTime && power.isOpen(state)) moves.push(power.move);
  }
  return moves;
}

const STEPPING: Verb[] = ['go', 'dash', 'disengage', 'push', 'follow'];

/** A figure that takes a step and bumps into nobody has learnt where a hidden foe is not, so the step cannot be undone. */
function markAsRevealing({ state, table }: Fight, { verb }: ParsedMove): void {
  if (!table.tell || !isMagical(state) || !STEPPING.includes(verb)) return;
  const seat = decider(state);
  if (!state.figures.some((figure) => fights(figure) && isHiddenFrom(figure, seat))) return;
  table.tell({ kind: 'groping', reveals: true, slight: true }, [seat]);
}

export function apply(fight: Fight, move: Move): void {
  const [step, parsed] = [present(fight.state), parseMove(move)];
  markAsRevealing(fight, parsed);
  const power = powerOf(fight, move);
  if (power) power.use(fight);
  else sure(handlerOf(step).answer)(fight, step, parsed);
  run(fight);
}
