// How to fight. Every move gets a rough worth; `casual` takes the best, and the search looks into the best few.

import type { BotKnowledge, Move } from '../../engine/game.ts';
import { best, total } from '../../engine/lists.ts';
import { amountOf } from '../../engine/sum.ts';
import { halfMove } from './actions.ts';
import { ARMOURS, WEAPONS } from './arms.ts';
import { lineOfFlight } from './attacks.ts';
import { faces, fills, gapTo, isUpright, zoneOf } from './bodies.ts';
import { adjDx, attackTerms, chanceToHit, diceAgainst, shieldOf } from './dexterity.ts';
import { distance, type Hex, hexOf } from './hex.ts';
import { damageOf } from './injury.ts';
import { goTo, reachOf } from './movement.ts';
import { activeIn } from './odds.ts';
import { contextOf } from './scenarios/index.ts';
import { SPELL_BOOK } from './spells.ts';
import {
  type Context,
  effectOn,
  type Figure,
  figureNamed,
  foesOf,
  isOut,
  type Mode,
  partsOf,
  present,
  type Spell,
  type State,
  strengthLeft,
} from './state.ts';
import { imagine, type View } from './view.ts';

/** The hits that a blow can be expected to put through. */
function expectedHits(attacker: Figure, target: Figure, mode: Mode): number {
  const [dice, adds] = damageOf(attacker, mode);
  const stone = attacker.weapon === 'magic-sword' ? 0 : (effectOn(target, 'stone-flesh')?.amount ?? 0);
  const through =
    3.5 * dice +
    adds -
    ARMOURS[target.armour].stops -
    stone -
    (zoneOf(target, attacker.at) === 'front' ? shieldOf(target).stops : 0);
  return Math.max(through, 0.5 + through / 6, 0.05);
}

function blowWorth(context: Context, attacker: Figure, target: Figure, mode: Mode): number {
  const chance = chanceToHit(amountOf(attackTerms(context, attacker, target, mode)), diceAgainst(target, mode));
  const worth = chance * expectedHits(attacker, target, mode) * (1 + 3 / strengthLeft(target));
  if (mode === 'attack') return 1 + worth;
  const line = lineOfFlight(context.state, attacker, target);
  const friends = context.state.figures.filter(
    (other) =>
      other.side === attacker.side && other !== attacker && !isOut(other) && line.some((hex) => fills(other, hex)),
  ).length;
  return (
    worth -
    friends -
    (mode === 'shoot'
      ? 0
      : mode === 'breathe'
        ? 3.2
        : attacker.carried.includes(attacker.weapon ?? 'dagger')
          ? 0.25
          : 2.5)
  );
}

/** `wary` fighters mind who can strike first, and from where. */
function hexWorth(context: Context, figure: Figure, foes: Figure[], hex: Hex, cost: number, wary: boolean): number {
  const override = context.special.bot?.hex?.(context, figure, hex, cost);
  if (override !== undefined) return override;
  const { state } = context;
  if (!figure.weapon && figure.size === 1 && state.ground.length > 0) {
    const arms = state.ground.filter(
      ({ weapon }) =>
        (WEAPONS[weapon].st ?? 0) <= figure.st && (context.special.mayPickUp?.(context, figure, weapon) ?? true),
    );
    if (arms.length > 0 && figure.carried.length === 0)
      return 6 - Math.min(...arms.map(({ at }) => distance(at, hex))) - cost / 50;
  }
  const strikes = cost <= Math.max(1, halfMove(figure));
  let [nearest, blow, danger] = [99, 0, 0];
  for (const foe of foes) {
    const gap = gapTo(foe, hex);
    nearest = Math.min(nearest, gap === 0 ? 2 : gap);
    if (gap !== 1) continue;
    const zone = zoneOf(foe, hex);
    if (strikes) blow = Math.max(blow, 5 + (zone === 'rear' ? 2 : zone === 'side' ? 1 : 0) + 2 / strengthLeft(foe));
    if (zone === 'front') danger++;
  }
  if (figure.weapon && WEAPONS[figure.weapon].shoots)
    return nearest > 3 && cost <= 1 && nearest <= 8 ? 8 - nearest / 10 : -Math.abs(nearest - 8) - cost / 50;
  return blow - (wary && !strikes ? 3 : 0.3) * danger - nearest / 4 - cost / 50;
}

function facingWorth(figure: Figure, foes: Figure[], facing: number): number {
  const turned = { ...figure, facing };
  return total(
    foes,
    (foe) =>
      (faces(turned, foe) ? 2 : 0) +
      (isUpright(foe) && zoneOf(turned, foe.at) !== 'front' ? -1 / gapTo(foe, figure.at) ** 2 || 0 : 0),
  );
}

function actionWorth(context: Context, figure: Figure, move: Move, wary: boolean): number {
  const { state } = context;
  const [verb, subject] = partsOf(move);
  if (verb === 'attack' || verb === 'throw' || verb === 'shoot' || verb === 'breathe')
    return blowWorth(context, figure, figureNamed(state, subject), verb);
  if (verb === 'pass') return 0;
  if (verb === 'stand' || verb === 'tail') return 20;
  if (verb === 'pick-up') return figure.weapon ? -20 : 20;
  if (verb === 'ready' || verb === 'draw-dagger')
    return figure.weapon ? -2 : 3 + (WEAPONS[subject as 'dagger']?.st ?? 0) / 10;
  if (verb === 'dodge')
    return present(state).kind === 'react' && !(figure.weapon && WEAPONS[figure.weapon].shoots) ? 1 : -1;
  if (verb === 'defend') return wary && adjDx(state, figure) < 8 && figure.reeling ? 3 : -0.5;
  if (verb === 'grapple') return figure.weapon && WEAPONS[figure.weapon].close ? 6 : -0.5;
  if (verb === 'push') return subject === 'off' ? 20 : subject === 'down' ? 1 : -0.1;
  if (verb === 'follow') return 1;
  if (verb !== 'cast') return -1;
  const [spell, id] = partsOf(subject);
  const target = figureNamed(state, id);
  const threatened = foesOf(state, figure).some((foe) => distance(foe.at, figure.at) <= 6);
  return threatened &&
    target.effects.length === 0 &&
    spell !== 'shadow' &&
    strengthLeft(figure) > SPELL_BOOK[spell as Spell].cost + 4
    ? 2 - distance(figure.at, target.at) / 4
    : -1;
}

function worthsOf(state: State, moves: readonly Move[], wary: boolean): number[] {
  const context = contextOf(state);
  const figure = activeIn(state);
  const { kind } = present(state);
  const foes = figure ? foesOf(state, figure) : [];
  const walks = new Map<Move, number>();
  if (figure && kind === 'movement' && figure.posture === 'standing') {
    const { hexes, costs } = reachOf(state, figure);
    for (const [index, hex] of hexes.entries())
      walks.set(goTo(hex), hexWorth(context, figure, foes, hex, costs[index] ?? 0, wary));
    // Staying is turning on the spot, unless a foe is already in front.
    walks.set('stay', (walks.get(goTo(figure.at)) ?? 0) + (foes.some((foe) => faces(figure, foe)) ? 0.01 : -0.01));
  }
  return moves.map((move) => {
    const known = walks.get(move) ?? context.special.bot?.move?.(context, move, figure);
    if (known !== undefined) return known;
    if (!figure) return Number((move === 'last') === wary);
    if (move === 'hold' || move.startsWith('select:')) return -Infinity;
    if (kind === 'face')
      return move === 'stay'
        ? facingWorth(figure, foes, figure.facing) + 0.01
        : facingWorth(figure, foes, Number(move.slice(5)));
    return move.startsWith('disengage:')
      ? -1 + Math.min(...foes.map((foe) => gapTo(foe, hexOf(move.slice(10))))) / 100
      : actionWorth(context, figure, move, wary);
  });
}

function choose(state: State, moves: readonly Move[], wary: boolean): Move {
  const worths = worthsOf(state, moves, wary);
  return moves[best([...moves.keys()], (index) => worths[index] as number)] as Move;
}

function shortlist(state: State, _: string, moves: readonly Move[]): Move[] {
  const worths = worthsOf(state, moves, true);
  const ranked = [...moves.keys()]
    .filter((index) => worths[index] !== -Infinity)
    .sort((a, b) => (worths[b] as number) - (worths[a] as number));
  return ranked.slice(0, present(state).kind === 'face' ? 2 : 4).map((index) => moves[index] as Move);
}

function fightingValue(state: State, figure: Figure): number {
  if (isOut(figure) || figure.flight !== null) return 0;
  const [dice, adds] = damageOf(figure, 'attack');
  const guard = ARMOURS[figure.armour].stops + shieldOf(figure).stops + (effectOn(figure, 'stone-flesh')?.amount ?? 0);
  return Math.sqrt(
    (strengthLeft(figure) - 1) *
      (1 + guard / 4) *
      Math.max(1, 3.5 * dice + adds) *
      (0.25 + chanceToHit(adjDx(state, figure))) *
      (figure.posture === 'prone' ? 0.6 : 1),
  );
}

function evaluate(state: State, seat: string): number {
  const powers = state.sides.map(
    (side) => total(state.figures, (figure) => (figure.home === side ? fightingValue(state, figure) : 0)) ** 3 + 1e-6,
  );
  const share = (side: string): number => (powers[state.sides.indexOf(side)] ?? 0) / total(powers);
  const [first = ''] = state.sides;
  const chance = contextOf(state).special.bot?.chance?.(state, share(first));
  return chance === undefined ? share(seat) : seat === first ? chance : 1 - chance;
}

export const bot: BotKnowledge<State, View> = {
  casual: (view, moves, random) => choose(imagine(view, random), moves, false),
  strong: {
    kind: 'search',
    iterations: (state) => Math.ceil(500 / Math.max(2, state.figures.filter((figure) => !isOut(figure)).length) ** 1.2),
    horizon: 24,
    playout: (state, _, moves) => choose(state, moves, true),
    shortlist,
  },
  evaluate,
  purpose: (_, move) =>
    move === 'last'
      ? 'Moving last lets you choose your ground.'
      : move === 'defend'
        ? 'Your own blow is worth less than what this saves.'
        : undefined,
};
