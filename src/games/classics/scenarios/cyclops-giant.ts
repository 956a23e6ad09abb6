// Polyphemos has no seat. He charges the middle of the Greeks while he can see, and stumbles about once he is blind.

import { best, total } from '../../../engine/lists.ts';
import { BOARDS } from '../board/boards.ts';
import { bodyOf, engagersOf, fits, gapBetween, gapTo, isEngaged, type Pose, placeOf } from '../board/bodies.ts';
import { beside, distance } from '../board/hex.ts';
import { facingsAt, reachOf } from '../board/reach.ts';
import { wound } from '../combat/injury.ts';
import { type Fight, ruleState, type SpecialRule, updateRule } from '../context.ts';
import type { FightEvent } from '../events.ts';
import { copyWith, effectOn, type Figure, fights, isOut } from '../figure.ts';
import { say } from '../messages/index.ts';
import { hasVerb } from '../notation.ts';
import { figureAt, type State } from '../state.ts';
import { mostMoveFor, SHIFT } from '../turn/move-limits.ts';
import { shoveAside, standUp, stayPut, walk } from '../turn/movement.ts';

const MOUTH = BOARDS.melee.entrances[1] ?? [];

export const giantOf = (state: State): Figure => figureAt(state, 5);
export const greeksOf = (state: State): Figure[] => state.figures.slice(0, 5).filter(fights);
export const isBlind = (state: State): boolean => effectOn(giantOf(state), 'blind') !== undefined;
/** The hexes to the mouth of the cave, where the stone is. */
export const toMouth = (figure: Pose): number => Math.min(...MOUTH.map((hex) => gapTo(figure, hex)));
export const hasMetTheStone = (state: State): boolean => ruleState(state, roamingGiant).hasMetTheStone;
/** The Greek whom he charges and strikes while he can see. */
export const centreOf = (greeks: Figure[]): Figure =>
  best(greeks, (greek) => -total(greeks, (other) => distance(greek.at, other.at)));

function charge(fight: Fight, giant: Figure): void {
  const { state } = fight;
  const { at } = centreOf(greeksOf(state));
  const { hexes } = reachOf(state, giant, mostMoveFor(giant, 'strike'));
  const to = best(hexes, (hex) => -Math.abs(distance(hex, at) - 1.1));
  walk(fight, giant, to, false, at);
  shoveAside(fight, giant);
}

/** Called when he has taken a step or run into the wall. Merely standing by the stone does not count. */
function meetTheStone({ state, table }: Fight, giant: Figure): void {
  if (toMouth(giant) > 1 || hasMetTheStone(state)) return;
  updateRule(state, roamingGiant, { hasMetTheStone: true });
  table.tell?.({ kind: 'stone', figure: giant.id });
}

function blunderOn(fight: Fight, giant: Figure, way: number, most: number): void {
  const { state, table } = fight;
  const enemies = giant.turn.engaged ? engagersOf(state, giant) : [];
  if (facingsAt(state, giant, giant.at, enemies).includes(way)) giant.facing = way;
  shoveAside(fight, giant);
  for (let step = 0; step < most; step++) {
    const next = copyWith(giant, { at: beside(giant.at, way) });
    if (bodyOf(next).some((hex) => !BOARDS.melee.floor[hex])) {
      table.tell?.({ kind: 'hits-wall', figure: giant.id, damage: 1 });
      meetTheStone(fight, giant);
      wound(fight, giant, 1);
      return;
    }
    if (!fits(state, giant, next.at, giant.facing, true) || enemies.some((enemy) => gapBetween(enemy, next) > 1))
      return;
    giant.at = next.at;
    // However far he goes, he still attacks.
    giant.turn.moved = 1;
    meetTheStone(fight, giant);
    shoveAside(fight, giant);
    if (isEngaged(state, giant)) return;
  }
}

/** How far he gets depends on whom he knocks down, so what happens on the way is told after the stumble itself. */
function stumble(fight: Fight, giant: Figure): void {
  const { state, table } = fight;
  const direction = table.roll(6, { name: say('die-stumble-way') }) - 1;
  const die = table.roll(6, { name: say('die-stumble-hexes') });
  stayPut(state, giant);
  const [from, hexes] = [giant.at, giant.turn.engaged ? SHIFT : die];
  const onTheWay: FightEvent[] = [];
  const holding: Fight['table'] = {
    roll: (sides, asked) => table.roll(sides, asked),
    draw: (bag) => table.draw(bag),
    tell: table.tell && ((event) => onTheWay.push(event)),
  };
  blunderOn({ ...fight, table: holding }, giant, direction, hexes);
  table.tell?.({
    kind: 'stumble',
    figure: giant.id,
    dice: [direction + 1, die],
    direction,
    hexes,
    from,
    ...placeOf(giant),
  });
  for (const event of onTheWay) table.tell?.(event);
}

export const roamingGiant: SpecialRule<{ hasMetTheStone: boolean }> = {
  id: 'roamingGiant',
  start: { hasMetTheStone: false },
  commands: {
    move(fight, giant) {
      if (giant.posture === 'prone') standUp(fight, giant);
      else if (isBlind(fight.state)) stumble(fight, giant);
      else charge(fight, giant);
    },
    action(state, _, moves) {
      const attacks = moves.filter((move) => hasVerb(move, 'attack'));
      const centre = `attack:${centreOf(greeksOf(state)).id}`;
      return !isBlind(state) && attacks.includes(centre) ? centre : (attacks[0] ?? 'pass');
    },
  },
  conditions: { 'giant-is-down': (state) => isOut(giantOf(state)) },
};
