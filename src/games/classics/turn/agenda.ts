// The turn, as steps on an agenda: initiative, movement, actions, forced retreats.
import { sure } from '../../../engine/errors.ts';
import type { Move, Outcome } from '../../../engine/game.ts';
import { capital } from '../../../engine/words.ts';
import { isEngaged } from '../board/bodies.ts';
import { burnThoseInFire } from '../board/hazards.ts';
import { isHiddenFrom } from '../board/hiding.ts';
import { hasABow } from '../combat/arms.ts';
import { attack } from '../combat/attacks.ts';
import { grapple } from '../combat/brawl.ts';
import { figureEvent } from '../combat/dexterity.ts';
import { reelsAt } from '../combat/injury.ts';
import { cast } from '../magic/casting.ts';
import { ageSpells, endControl, settleSpells, shockPiles } from '../magic/lasting.ts';
import { MAGIC, upkeepSteps } from '../magic/steps.ts';
import {
  type Context,
  type Fight,
  type Figure,
  fights,
  figureAt,
  freshTurnState,
  isMagical,
  isOut,
  LAST_TURN,
  lastSideStanding,
  type Power,
  partsOf,
  present,
  type State,
  type Step,
  type StepOf,
} from '../state.ts';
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

function beginTurn(fight: Fight): false {
  const { state } = fight;
  const pinned = state.figures.filter((figure) => isPinned(state, figure));
  state.turn++;
  fight.table.tell?.({ kind: 'turn', heading: true, text: `Turn ${state.turn}` });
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
  fight.special.turnStarts?.(fight);
  const moving = state.sides.filter((side) => state.figures.some((figure) => figure.side === side && canMove(figure)));
  const order = moving.length > 1 ? rollOff(fight, moving, 'initiative') : moving;
  const [side = ''] = order;
  const first: Step[] =
    order.length > 1 && state.seats.includes(side) ? [{ kind: 'initiative', side, order }] : movements(state, order);
  return finish(
    fight,
    ...first,
    { kind: 'movement-ends' },
    { kind: 'actions' },
    { kind: 'retreats' },
    { kind: 'turn-ends' },
    { kind: 'turn' },
  );
}

export const powerOf = ({ special }: Context, move: Move): Power | undefined =>
  special.powers?.find((power) => power.move === move);

const HANDLERS: Handlers<Step['kind']> = {
  ...MOVEMENT,
  ...RETREATS,
  ...MAGIC,
  turn: { settle: beginTurn },
  initiative: {
    settle: () => true,
    moves: () => ['first', 'last'],
    answer(fight, { side, order }, move) {
      fight.table.tell?.({ kind: 'initiative', text: `${capital(side)} will move ${move}.` });
      finish(fight, ...movements(fight.state, move === 'first' ? order : [...order.slice(1), side]));
    },
  },
  'movement-ends': {
    settle(fight) {
      finish(fight);
      burnThoseInFire(fight);
      fight.special.movementEnds?.(fight);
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
      act(
        fight,
        figure,
        figure.flight === null && moves.length > 0
          ? sure(fight.special.runs).action(fight, figure, moves)
          : escapeAction(fight, figure, moves),
      );
      return false;
    },
    moves(context, step) {
      const figure = figureAt(context.state, step.figure);
      const othersWait = context.state.figures.some(
        (other) =>
          other !== figure &&
          other.side === figure.side &&
          fights(other) &&
          other.posture === 'standing' &&
          !other.turn.acted &&
          !other.turn.excused,
      );
      return [...actionsOf(context, figure), 'pass', ...(othersWait ? ['hold'] : [])];
    },
    answer(fight, step, move) {
      const figure = figureAt(fight.state, step.figure);
      finish(fight);
      if (move === 'hold')
        for (const other of fight.state.figures) if (other.side === figure.side) other.turn.excused = true;
      act(fight, figure, move === 'hold' ? 'pass' : move);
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
      if (move !== 'pass') takeGuard(fight, target, move);
      const attacker = figureAt(fight.state, step.attacker);
      if (step.casting) cast(fight, attacker, step.casting);
      else attack(fight, attacker, target, step.mode);
    },
  },
  consent: {
    settle(fight, step) {
      const asked = takesOrders(fight.state, figureAt(fight.state, step.figure));
      if (!asked) answerGrapple(fight, step, 'pass');
      return asked;
    },
    moves: () => ['pass', 'agree'],
    answer: answerGrapple,
  },
  offer: {
    settle: (fight, step) => sure(powerOf(fight, step.move)).open(fight) || finish(fight),
    moves: (_, step) => ['pass', step.move],
    answer: (fight) => finish(fight),
  },
  'turn-ends': {
    settle(fight) {
      finish(fight);
      if (isMagical(fight.state)) shockPiles(fight);
      fight.special.turnEnds?.(fight);
      if (fight.state.turn >= LAST_TURN)
        fight.state.outcome = outcomeOf(fight) ?? { winners: [], reason: `Nobody has won after ${LAST_TURN} turns.` };
      return false;
    },
  },
};

/** A refused grapple costs the attacker nothing: it chooses another action. */
function answerGrapple(fight: Fight, step: StepOf<'consent'>, move: Move): void {
  const [target, attacker] = [figureAt(fight.state, step.figure), figureAt(fight.state, step.attacker)];
  finish(fight);
  if (move === 'agree') grapple(fight, attacker, target);
  else {
    fight.table.tell?.(figureEvent(target, 'refuse', `${target.name} will not be drawn into a grapple.`));
    attacker.turn.acted = false;
    attacker.turn.spent.push('grapple');
    fight.state.agenda.push({ kind: 'act', figure: attacker.index });
  }
}

const handlerOf = (step: Step): Handler<Step['kind']> => HANDLERS[step.kind] as Handler<Step['kind']>;

const outcomeOf = ({ state, special }: Context): Outcome | undefined =>
  special.outcome ? special.outcome(state) : lastSideStanding(state);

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
  const { state, special } = context;
  if (state.outcome) return [];
  const step = present(state);
  const decides = decider(state) === seat;
  const moves = decides ? sure(handlerOf(step).moves)(context, step) : [];
  for (const power of special.powers ?? []) {
    if (
      power.seat === seat &&
      (power.timing === 'any-time' ||
        (power.timing === 'own-decision' && decides && step.kind !== 'face' && step.kind !== 'react')) &&
      power.open(context)
    )
      moves.push(power.move);
  }
  return moves;
}

/** Whoever takes one of these and bumps into nobody has learnt where a hidden foe is not. */
const STEPS = ['go', 'dash', 'disengage', 'push', 'follow'];

function noteGroping({ state, table }: Fight, move: Move): void {
  if (!table.tell || !isMagical(state) || !STEPS.includes(partsOf(move)[0])) return;
  const seat = decider(state);
  if (!state.figures.some((figure) => fights(figure) && isHiddenFrom(figure, seat))) return;
  table.tell({ kind: 'groping', reveals: true, slight: true, text: 'With a foe unseen, no step is taken back.' }, [
    seat,
  ]);
}

export function apply(fight: Fight, move: Move): void {
  const step = present(fight.state);
  noteGroping(fight, move);
  const power = powerOf(fight, move);
  if (power) power.use(fight);
  else sure(handlerOf(step).answer)(fight, step, move);
  run(fight);
}
