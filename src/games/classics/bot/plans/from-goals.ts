// A plan for any scenario file, read off its goals: run for a hex, bar the way to one, hunt a figure, or play for time.

import { best, total } from '../../../../engine/lists.ts';
import { engagersOf, gapTo, isEngaged } from '../../board/bodies.ts';
import type { Hex } from '../../board/hex.ts';
import { boardOf, NO_WAY, stepsTo } from '../../board/terrain.ts';
import { hasABow } from '../../combat/arms.ts';
import { allowance, chanceToMake } from '../../combat/dexterity.ts';
import { copyWith, type Figure, fights, isOut } from '../../figure.ts';
import { type ReachGoal, runnersFor } from '../../goals.ts';
import { say } from '../../messages/index.ts';
import type { ParsedMove } from '../../notation.ts';
import { isForbidden } from '../../special-rules/forbidden-actions.ts';
import { shotsLeft } from '../../special-rules/shots.ts';
import { thingsIn, whereIs } from '../../special-rules/things.ts';
import { weakSpotAt } from '../../special-rules/weak-spots.ts';
import { figureAt, foesOf, type Goal, type State } from '../../state.ts';
import { fightingValue } from '../fighting-value.ts';
import { isAWalk, MOVING_FIRST, type Plan } from './plan.ts';

/** What a figure is trying to do. `cost` rates a hex in steps, and less is better. */
interface Errand {
  kind: 'run' | 'bar' | 'evade';
  cost(hex: Hex): number;
}

/** What one step of an errand is worth. */
const STEP = { run: 0.03, bar: 0.012, evade: 0.03 };
/** The turn by which an errand counts double. */
const RESTLESS = 8;
/** A figure that is so much stronger than its quarry fights. */
const CLEAR_EDGE = 1.2;
/** Standing on the goal itself, in steps. */
const ARRIVED = -300;
/** A figure with few shots left spends none for less than this share of a foe. */
const SHOT_IN_HAND = 0.1;

const isReach = (goal: Goal): goal is ReachGoal => goal.kind === 'reach';

/** The steps that are left to a runner from each hex, by way of the thing if it must fetch one. */
function stepsFor(state: State, goal: ReachGoal, runner: Figure): ((hex: Hex) => number) | undefined {
  const board = boardOf(state);
  const home = stepsTo(board, goal.hexes);
  const thing = thingsIn(state).find(({ name }) => name === goal.thing);
  const place = thing && whereIs(state, thing);
  if (!place || place.bearer === runner) return (hex) => home[hex] as number;
  if (place.bearer) return undefined;
  const there = stepsTo(board, place.at);
  return (hex) => (there[hex] as number) + (home[place.at] as number) + Number(hex !== place.at);
}

interface Run {
  runner: Figure;
  steps(hex: Hex): number;
}

/** Who can run for a goal. Only the nearest goes for a thing. */
function runsOf(state: State): Run[] {
  return state.goals.filter(isReach).flatMap((goal) => {
    const runs = runnersFor(state, goal).flatMap((runner) => {
      const steps = stepsFor(state, goal, runner);
      return steps && (!fights(runner) || steps(runner.at) < NO_WAY) ? { runner, steps } : [];
    });
    return goal.thing && runs.length > 0 ? [nearest(runs)] : runs;
  });
}

const nearest = (runs: Run[]): Run => best(runs, ({ runner, steps }) => (fights(runner) ? -steps(runner.at) : -NO_WAY));

/** Whether an enemy goal is to slay this figure, alone or with a few others. */
const isQuarry = (state: State, { index }: Figure): boolean =>
  state.goals.some((goal) => goal.kind === 'slay' && goal.figures.length <= 2 && goal.figures.includes(index));

function playsForTime(state: State, figure: Figure): boolean {
  const hasTime = state.goals.some(
    ({ kind, side }) => side === figure.side && (kind === 'survive' || kind === 'count'),
  );
  const power = (isOurs: boolean): number =>
    total(state.figures, (one) => ((one.side === figure.side) === isOurs ? fightingValue(state, one) : 0));
  return hasTime && power(true) < 0.8 * power(false);
}

/** Far from the foes, and out of the corners. */
function evasion(state: State, foes: Figure[]): Errand {
  const board = boardOf(state);
  const ways = foes.map((foe) => ({ steps: stepsTo(board, foe.at), run: allowance(foe) }));
  const leadAt = (hex: Hex): number => Math.min(4, ...ways.map(({ steps, run }) => (steps[hex] as number) - run));
  return { kind: 'evade', cost: (hex) => Number(board.edge.includes(hex)) / 2 - leadAt(hex) };
}

/** On the runner's way, and as near to him as that allows. */
function barring(state: State, { runner, steps }: Run): Errand {
  const fromRunner = stepsTo(boardOf(state), runner.at);
  const aside = (hex: Hex): number => (fromRunner[hex] as number) + steps(hex) - steps(runner.at);
  return { kind: 'bar', cost: (hex) => 1.5 * Math.max(0, aside(hex)) + (fromRunner[hex] as number) / 2 };
}

/** Whether a goal to slay is so easy for this figure that it need not run. */
const outclassesAQuarry = (state: State, figure: Figure): boolean =>
  state.goals.some(
    (goal) =>
      goal.kind === 'slay' &&
      goal.side === figure.side &&
      goal.figures.every((index) => figureAt(state, index).status !== 'away') &&
      fightingValue(state, figure) >
        CLEAR_EDGE * total(goal.figures, (index) => fightingValue(state, figureAt(state, index))),
  );

function errandOf(state: State, figure: Figure): Errand | undefined {
  const runs = runsOf(state);
  const own = runs.filter(({ runner }) => runner.index === figure.index);
  const isOneRunAway = own.some(({ steps }) => steps(figure.at) <= allowance(figure));
  if (own.length > 0 && (isOneRunAway || !outclassesAQuarry(state, figure))) {
    const { steps } = nearest(own);
    return { kind: 'run', cost: (hex) => steps(hex) || ARRIVED };
  }
  const theirs = runs.filter(({ runner }) => runner.side !== figure.side && fights(runner));
  if (theirs.length > 0 && !hasABow(figure) && figure.spells.length === 0) return barring(state, nearest(theirs));
  const foes = foesOf(state, figure);
  if (foes.length > 0 && theirs.length === 0 && playsForTime(state, figure)) return evasion(state, foes);
  return undefined;
}

/** Whether stepping out of the fight to this hex serves the errand. */
function slipsAway(state: State, figure: Figure, errand: Errand, hex: Hex): boolean {
  if (errand.cost(hex) === ARRIVED) return true;
  if (isEngaged(state, figure, copyWith(figure, { at: hex }))) return false;
  const outruns = engagersOf(state, figure).every((foe) => allowance(foe) < allowance(figure));
  if (errand.kind === 'evade') return outruns;
  const isOneRunAway = errand.cost(hex) <= allowance(figure);
  return errand.kind === 'run' && errand.cost(hex) <= errand.cost(figure.at) && (outruns || isOneRunAway);
}

/** The worth of a move that the errand decides, from −1 to about 1. */
function errandWorth(state: State, figure: Figure, move: ParsedMove): number | undefined {
  const { verb } = move;
  if (verb === 'ready' && hasABow(figure)) {
    if (shotsLeft(state, figure) === 0) return 1;
    // No other weapon can find a weak spot that only a shot can.
    const needsAShot = (foe: Figure): boolean =>
      weakSpotAt(state, foe, 1, 'shoot') > weakSpotAt(state, foe, 1, 'attack');
    return foesOf(state, figure).some(needsAShot) ? -1 : undefined;
  }
  if (verb !== 'disengage' && verb !== 'follow' && verb !== 'defend') return undefined;
  const errand = errandOf(state, figure);
  if (!errand) return undefined;
  if (verb === 'defend') return errand.kind === 'evade' ? 0.8 : undefined;
  if (verb === 'follow') return errand.kind === 'evade' || errand.kind === 'bar' ? -1 : undefined;
  return move.verb === 'disengage' && slipsAway(state, figure, errand, move.hex)
    ? 1 - errand.cost(move.hex) / 1000
    : undefined;
}

/** Whoever moves first can finish a run, or head it off. */
const isARace = (state: State): boolean =>
  runsOf(state).some(({ runner, steps }) => fights(runner) && steps(runner.at) <= allowance(runner));

export const fromGoals: Plan = {
  stake(state, figure) {
    const isOnlyRunner = state.goals
      .filter(isReach)
      .some(({ figures }) => figures.filter((index) => !isOut(figureAt(state, index))).join() === `${figure.index}`);
    return isOnlyRunner || isQuarry(state, figure) ? 1 : undefined;
  },
  harm({ state }, attacker, target, mode, usual) {
    const shots = mode === 'shoot' ? shotsLeft(state, attacker) : Infinity;
    if (isForbidden(state, attacker, mode) || shots === 0) return 0;
    const roll = weakSpotAt(state, target, gapTo(target, attacker.at), mode);
    if (roll === 0) return usual;
    const harm = usual + (1 - usual) * chanceToMake(roll);
    return shots <= 10 ? Math.max(0, harm - SHOT_IN_HAND) : harm;
  },
  destination(state, figure) {
    const errand = errandOf(state, figure);
    if (!errand) return undefined;
    // Nobody wins a draw, so the errand presses harder with every turn.
    const step = STEP[errand.kind] * (1 + (state.turn / RESTLESS) ** 2);
    return (hex) => -step * errand.cost(hex);
  },
  move({ state }, move, figure) {
    if (move.verb === 'first') return isARace(state) ? MOVING_FIRST : undefined;
    return figure && errandWorth(state, figure, move);
  },
  reason(state, figure, move) {
    const errand = isAWalk(move) || move.verb === 'disengage' ? errandOf(state, figure) : undefined;
    return errand && say(`hint-${errand.kind}`);
  },
};
