// A figure's move: which are open, and making one.

import { cached } from '../../../engine/cache.ts';
import { sure } from '../../../engine/errors.ts';
import type { Move } from '../../../engine/game.ts';
import { best } from '../../../engine/lists.ts';
import { engagersOf, fills, gapBetween, gapTo, isEngaged, offAxis, placeOf, stepNear } from '../board/bodies.ts';
import { enterHex, hiddenFoeOn, isAHazard } from '../board/hazards.ts';
import { beside, distance, HEXES, type Hex, labelOf } from '../board/hex.ts';
import { isHidden, notice, seenAt, witnessesOf } from '../board/hiding.ts';
import { hasHazards, standsIn } from '../board/patches.ts';
import { entrancesFor, facingsAt, narrowed, type Reach, reachOf, waysOf } from '../board/reach.ts';
import { boardOf, NO_WAY, stepsTo } from '../board/terrain.ts';
import type { Way, Ways } from '../board/ways.ts';
import { heldBy, type WeaponId, weaponOf } from '../combat/arms.ts';
import { hasFullHands, ownTerms, rollAgainst } from '../combat/dexterity.ts';
import { keepFeet, takeOut, touchesAnImage } from '../combat/injury.ts';
import type { Context, Fight } from '../context.ts';
import { effectOn, type Figure, fights, isStanding } from '../figure.ts';
import { goTo, type MoveWith } from '../notation.ts';
import { figureAt, foesOf, isMagical, type LyingWeapon, type State } from '../state.ts';
import { mostMoveFor } from './move-limits.ts';

/** By how many hexes a move to this one falls short of what Avert demands. */
export function shortOfAvert(state: State, figure: Figure, hex: Hex): number {
  const shortfalls = figure.effects.map(({ kind, amount, origin }) => {
    if (kind !== 'averted' || !origin) return 0;
    const caster = { at: seenAt(figureAt(state, origin.by)), facing: 0, size: 1 } as const;
    return amount + gapTo(caster, figure.turn.from) - gapTo(caster, hex);
  });
  return Math.max(0, ...shortfalls);
}

/** One who cannot get as far off as Avert demands goes as far as he can. */
function averted(state: State, figure: Figure, reach: Reach): Reach {
  const least = Math.min(...reach.hexes.map((hex) => shortOfAvert(state, figure, hex)));
  return narrowed(reach, (hex) => shortOfAvert(state, figure, hex) === least);
}

/** The reach that spells and special rules leave. A special rule that would leave no hex at all is ignored. */
function allowedReach({ state, rules }: Context, figure: Figure): Reach {
  const whole = reachOf(state, figure);
  if (effectOn(figure, 'averted')) return averted(state, figure, whole);
  return rules.reduce((reach, { mayEnd }) => {
    const allowed = mayEnd && narrowed(reach, mayEnd(state, figure));
    return allowed?.hexes.length ? allowed : reach;
  }, whole);
}

/** The weapons on the ground that a figure could pick up, if it stood there. */
export const weaponsWithinUse = ({ state, rules }: Context, figure: Figure): LyingWeapon[] =>
  state.ground.filter(
    (item) =>
      (weaponOf(figure, item.weapon).st ?? 0) <= figure.st && rules.every((rule) => rule.mayPickUp?.(item) ?? true),
  );

/** The weapons that a figure could pick up where it stands, the heaviest first. */
export function weaponsAtFeet(context: Context, figure: Figure): WeaponId[] {
  if (context.state.ground.length === 0 || heldBy(figure)?.natural) return [];
  const found = weaponsWithinUse(context, figure).flatMap(({ at, weapon }) => (fills(figure, at) ? weapon : []));
  const weightOf = (weapon: WeaponId): number => weaponOf(figure, weapon).st ?? 0;
  return [...new Set(found)].sort((a, b) => weightOf(b) - weightOf(a));
}

/** `pick-up` takes the heaviest, and `pick-up:WEAPON` another. */
export const weaponPickedUp = (context: Context, figure: Figure, move: MoveWith<'pick-up'>): WeaponId =>
  sure(move.weapon ?? weaponsAtFeet(context, figure)[0]);

export const canMove = (figure: Figure): boolean =>
  figure.turn.moved < 0 &&
  (figure.status === 'entering' ||
    (fights(figure) &&
      (figure.posture === 'standing' || figure.posture === 'prone') &&
      !effectOn(figure, 'cowed') &&
      !effectOn(figure, 'frozen')));

/** Where the way round a hazard would cost the figure an action, the most that it can move and keep that action. */
export function dashLimit(figure: Figure, ways: Ways, hex: Hex): number | undefined {
  const readies = figure.carried.length > 0 || (figure.spells.length > 0 && hasFullHands(figure));
  const limits = [...(readies ? [mostMoveFor(figure, 'ready')] : []), mostMoveFor(figure, 'strike')];
  return limits.find((most) => ways.shortestCost(hex) <= most && most < ways.safestCost(hex));
}

function dashesTo(state: State, figure: Figure, hexes: Hex[]): Move[] {
  const ways = waysOf(state, figure);
  return hexes.flatMap((hex) => (dashLimit(figure, ways, hex) === undefined ? [] : `dash:${labelOf(hex)}`));
}

/** A figure may pass a hidden friend, and stops on his hex only if it can stop nowhere else. */
function besideHiddenFriends({ figures }: State, figure: Figure, hexes: Hex[]): Hex[] {
  const friends = figures.filter(
    (other) => other !== figure && other.side === figure.side && fights(other) && isHidden(other),
  );
  const free = hexes.filter((hex) => figure.size > 1 || !friends.some((friend) => fills(friend, hex)));
  return free.length > 0 ? free : hexes;
}

export function movesFor(context: Context, figure: Figure): Move[] {
  if (figure.posture === 'prone') return ['stand', 'stay'];
  const { state } = context;
  const reach = allowedReach(context, figure);
  const hexes = isMagical(state) ? besideHiddenFriends(state, figure, reach.hexes) : reach.hexes;
  const stays = fights(figure) ? hexes[0] === figure.at : hexes.length === 0;
  const moves = new Array<Move>(hexes.length + Number(stays));
  if (stays) moves[0] = 'stay';
  for (let index = 0; index < hexes.length; index++) moves[index + Number(stays)] = goTo(hexes[index] as Hex);
  if (hasHazards(state)) moves.push(...dashesTo(state, figure, hexes));
  if (stays && fights(figure))
    moves.push(...weaponsAtFeet(context, figure).map((weapon, place) => (place ? `pick-up:${weapon}` : 'pick-up')));
  return moves;
}

export function stayPut(state: State, figure: Figure): void {
  figure.turn.moved = 0;
  figure.turn.engaged = fights(figure) && isEngaged(state, figure);
}

/** The facing that looks most nearly at a hex. */
export const facingToward = (figure: Figure, facings: number[], hex: Hex): number =>
  hex === figure.at
    ? (facings[0] ?? figure.facing)
    : best(facings, (facing) => -offAxis({ at: figure.at, facing, size: figure.size }, hex));

/** Puts a figure on a hex, facing `toward` another, or else the nearest foe for now. */
export function standOn(state: State, figure: Figure, hex: Hex, enemies: Figure[] = [], toward?: Hex): void {
  figure.at = hex;
  const foes = foesOf(state, figure).map(seenAt);
  const nearest = foes.length > 0 ? best(foes, (at) => -distance(at, hex)) : hex;
  figure.facing = facingToward(figure, facingsAt(state, figure, hex, enemies), toward ?? nearest);
}

/** For a figure that has kept its hex, and had the facing `before`. */
export function tellOfTurn({ table }: Fight, figure: Figure, before: number): void {
  const { id, facing } = figure;
  if (facing !== before) table.tell?.({ kind: 'turns', figure: id, facing, slight: true }, witnessesOf(figure));
}

/** Returns a function that tells of the steps which the figure has taken since the last call. */
function legTeller({ state, table }: Fight, figure: Figure, way: Way['steps'], to: Hex): () => void {
  // Without magic nothing happens on the way, so the rules skip to its end.
  const steps = isMagical(state) ? way : waysOf(state, figure).safest(to).steps;
  let from = fights(figure) ? figure.at : undefined;
  let told = 0;
  return () => {
    const reached = steps.findIndex(({ hex }, step) => step >= told && hex === figure.at);
    const via = steps.slice(told, reached).map(({ hex }) => hex);
    table.tell?.(
      {
        kind: 'move',
        figure: figure.id,
        gait: told > 0 ? 'onward' : from === undefined ? 'enter' : figure.turn.engaged ? 'shift' : 'walk',
        hexes: sure(steps[reached]).moved - (steps[told - 1]?.moved ?? 0),
        ...(from !== undefined && { from }),
        ...(via.length > 0 && { via }),
        ...placeOf(figure),
      },
      witnessesOf(figure),
    );
    [from, told] = [figure.at, reached + 1];
  };
}

/** The way up to the first hidden foe on it, and that foe. A large figure is not stopped, and pushes him aside. */
function wayOpen(state: State, figure: Figure, to: Hex, dashes: boolean): [way: Way['steps'], blocker?: Figure] {
  if (!isMagical(state)) {
    const { hexes, costs } = reachOf(state, figure, undefined, to);
    return [[{ hex: to, moved: costs[hexes.indexOf(to)] ?? 0 }]];
  }
  const ways = waysOf(state, figure);
  const way = ways.safest(to, dashes ? dashLimit(figure, ways, to) : undefined).steps;
  for (const [step, { hex }] of way.entries()) {
    const blocker = hiddenFoeOn(state, hex, figure.side);
    if (blocker && figure.size === 1 && (step > 0 || fights(figure))) return [way.slice(0, step), blocker];
  }
  return [way];
}

/** Takes a figure to a hex of its reach, or as far as it gets. It goes round hazards, unless it `dashes`. */
export function walk(fight: Fight, figure: Figure, to: Hex, dashes = false, toward?: Hex): void {
  const { state } = fight;
  const [way, blocker] = wayOpen(state, figure, to, dashes);
  const { hex: end, moved } = way.at(-1) ?? { hex: figure.at, moved: 0 };
  const { facing } = figure;
  const tellOfLeg = fight.table.tell && moved > 0 ? legTeller(fight, figure, way, to) : undefined;
  stayPut(state, figure);
  const enemies = figure.turn.engaged ? engagersOf(state, figure) : [];
  figure.turn.moved = moved;
  figure.status = 'fighting';
  if (way.length === 0) standOn(state, figure, end, enemies, toward);
  for (const { hex } of way) {
    standOn(state, figure, hex, enemies, toward);
    if (tellOfLeg && (hex === end || isAHazard(state, hex))) tellOfLeg();
    enterHex(fight, figure, hex === end);
    if (!isStanding(figure)) return;
  }
  if (moved === 0) tellOfTurn(fight, figure, facing);
  if (!blocker) return;
  fight.table.tell?.({ kind: 'bump', figure: figure.id, target: blocker.id });
  for (const one of [blocker, figure]) notice(fight, one);
}

/** A large figure pushes the smaller ones out from under it. */
export function shoveAside(fight: Fight, figure: Figure): void {
  if (figure.size === 1) return;
  for (const other of fight.state.figures) {
    if (!fights(figure)) return;
    if (other === figure || !fights(other) || other.posture === 'brawling' || gapBetween(figure, other) > 0) continue;
    for (const one of [figure, other]) notice(fight, one);
    if (touchesAnImage(fight, figure, other)) continue;
    stepNear(fight.state, other, other.at);
    fight.table.tell?.({ kind: 'shoved', figure: other.id, by: figure.id, ...placeOf(other) });
    keepFeet(fight, other);
  }
}

/** It takes the turn, and on a slippery floor a roll against adjDX. */
export function standUp(fight: Fight, figure: Figure): void {
  stayPut(fight.state, figure);
  figure.turn.acted = true;
  if (standsIn(fight.state, figure, 'slippery')) {
    notice(fight, figure);
    if (!rollAgainst(fight, figure, 'stand-up', ownTerms(fight.state, figure))) return;
  }
  figure.posture = 'standing';
  fight.table.tell?.({ kind: 'stand', figure: figure.id });
}

/** For each hex, how far it is from the nearest of these exits. */
const stepsOut = cached((exits: Hex[] | Hex[][]) =>
  Array.from({ length: HEXES }, (_, hex) => Math.min(...exits.flat().map((exit) => distance(exit, hex)))),
);

/** How near a hex is to where a fleeing figure wants to be; 0 is there. */
export function escapeWorth(state: State, figure: Figure, hex: Hex): number {
  const { flight, at } = figure;
  const board = boardOf(state);
  const { entrances, edge, floor } = board;
  if (flight === 'home') return -Math.min(NO_WAY, stepsTo(board, entrancesFor(state, figure))[hex] as number);
  if (typeof flight !== 'number') return -(stepsOut(flight === 'door' ? entrances : edge)[hex] as number);
  return floor[beside(hex, flight)] ? distance(at, hex) * (1 - offAxis({ at, facing: flight, size: 1 }, hex)) - 100 : 0;
}

export function runAway(fight: Fight, figure: Figure): void {
  const { state } = fight;
  if (figure.posture === 'prone') standUp(fight, figure);
  else if (!fights(figure) || isEngaged(state, figure)) stayPut(state, figure);
  else {
    const to = best(reachOf(state, figure).hexes, (hex) => escapeWorth(state, figure, hex));
    walk(fight, figure, to);
    shoveAside(fight, figure);
    if (fights(figure) && escapeWorth(state, figure, figure.at) === 0) takeOut(fight, figure, 'fled', 'escaped');
  }
}
