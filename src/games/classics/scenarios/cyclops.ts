import type { Move } from '../../../engine/game.ts';
import { best, total } from '../../../engine/lists.ts';
import { sumOf, type Term } from '../../../engine/sum.ts';
import { count } from '../../../engine/words.ts';
import { BOARDS } from '../board/boards.ts';
import { bodyOf, engagersOf, fits, gapBetween, gapTo, isEngaged, type Pose } from '../board/bodies.ts';
import { beside, COMPASS, distance, type Hex } from '../board/hex.ts';
import { facingsAt, reachOf } from '../board/reach.ts';
import { chanceToMake, figureEvent, iqOf, ownTerms, rollAgainst, rollIq } from '../combat/dexterity.ts';
import { addEffect } from '../combat/effects.ts';
import { untangle, wound } from '../combat/injury.ts';
import {
  effectOn,
  type Fight,
  type Figure,
  fights,
  figureAt,
  figureNamed,
  isOut,
  LAST_TURN,
  partsOf,
  type State,
  won,
} from '../state.ts';
import { mayStill, mostMoveFor, SHIFT } from '../turn/move-limits.ts';
import { canMove, facingToward, shoveAside, standUp, stayPut, walk } from '../turn/movement.ts';
import { type Classic, several } from './classic.ts';
import { canHuddle } from './huddle.ts';

const MOUTH = BOARDS.melee.entrances[1] ?? [];
export const EYE_PENALTY = 2;
export const [CONFUSE, CONTROL] = ['cast:confusion:polyphemos', 'cast:control-person:polyphemos'];

export const giantOf = (state: State): Figure => figureAt(state, 5);
export const greeksOf = (state: State): Figure[] => state.figures.slice(0, 5).filter(fights);
export const isBlind = (state: State): boolean => effectOn(giantOf(state), 'blind') !== undefined;
export const toMouth = (figure: Pose): number => Math.min(...MOUTH.map((hex) => gapTo(figure, hex)));
export const hasMetTheStone = ({ marks }: State): boolean => marks.metTheStone === 1;
const isSpearBroken = (state: State): boolean =>
  ![...state.figures, ...state.ground].some(({ weapon }) => weapon === 'spear');
const centreOf = (greeks: Figure[]): Figure =>
  best(greeks, (greek) => -total(greeks, (other) => distance(greek.at, other.at)));

function charge(fight: Fight, giant: Figure): void {
  const { state } = fight;
  const { at } = centreOf(greeksOf(state));
  const enemies = isEngaged(state, giant) ? engagersOf(state, giant) : [];
  walk(
    fight,
    giant,
    best(reachOf(state, giant, mostMoveFor(giant, 'strike')).hexes, (hex) => -Math.abs(distance(hex, at) - 1.1)),
  );
  giant.facing = facingToward(giant, facingsAt(state, giant, giant.at, enemies), at);
  shoveAside(fight, giant);
}

/** After a step, or a blow from the wall. Merely standing by the stone is not stumbling against it. */
function meetTheStone({ state, table }: Fight, giant: Figure): void {
  if (toMouth(giant) > 1 || hasMetTheStone(state)) return;
  state.marks.metTheStone = 1;
  table.tell?.(figureEvent(giant, 'stone', 'He stumbles against the stone. Odysseus may now try control, once.'));
}

function stumble(fight: Fight, giant: Figure): void {
  const { state, table } = fight;
  const way = table.roll(6, { name: 'the way that the cyclops stumbles' }) - 1;
  const hexes = table.roll(6, { name: 'how far the cyclops stumbles' });
  stayPut(state, giant);
  const enemies = giant.turn.engaged ? engagersOf(state, giant) : [];
  const most = giant.turn.engaged ? SHIFT : hexes;
  table.tell?.(
    figureEvent(giant, 'stumble', `Polyphemos lurches ${COMPASS[way]}, for up to ${count(most, 'hex', 'hexes')}.`, {
      dice: [way + 1, hexes],
    }),
  );
  if (facingsAt(state, giant, giant.at, enemies).includes(way)) giant.facing = way;
  shoveAside(fight, giant);
  for (let step = 0; step < most; step++) {
    const next = { ...giant, at: beside(giant.at, way) };
    if (bodyOf(next).some((hex) => !BOARDS.melee.floor[hex])) {
      table.tell?.(figureEvent(giant, 'wall', 'He runs into the wall, and takes 1 hit.', { damage: 1 }));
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

const speechTerms = (state: State, speaker: Figure): Term[] => [
  ...ownTerms(state, speaker),
  [-gapBetween(speaker, giantOf(state)), 'range'],
];

/** Odysseus's "spells" are quick words: a plain roll, and no ST. Says whether they took hold. */
function speak(fight: Fight, speaker: Figure, move: Move): boolean {
  const { state, table } = fight;
  const giant = giantOf(state);
  const [kind, name] = move === CONFUSE ? ['confusion', 'confusion'] : ['control-person', 'control person'];
  if (!rollAgainst(fight, speaker, `to cast ${name}`, speechTerms(state, speaker))) return false;
  if (move === CONFUSE) addEffect(state, giant, 'confusion', 2, 3);
  else if (rollIq(fight, giant, 'to resist')) return false;
  else {
    addEffect(state, giant, 'controlled', 0, 2);
    giant.side = speaker.side;
    untangle(fight, giant.at);
  }
  table.tell?.(figureEvent(giant, kind, `The ${name} spell takes hold of ${giant.name}.`));
  return true;
}

export const cyclops: Classic = {
  title: 'Odysseus and the cyclops',
  goal: 'Blind the cyclops with the spear. When he stumbles against the stone, talk him into rolling it away. Do not kill him.',
  seats: ['odysseus'],
  scenario: () => ({
    board: 'melee',
    place: 'cave',
    sides: {
      odysseus: [
        { name: 'Odysseus', look: 'hoplite', st: 12, dx: 14, iq: 14, weapon: 'spear' },
        ...several(4, { name: 'Sailor', look: 'sailor', st: 12, dx: 12 }),
      ],
      cyclops: [
        {
          name: 'Polyphemos',
          look: 'cyclops',
          st: 30,
          dx: 9,
          iq: 8,
          size: 3,
          weapon: 'giant-club',
          at: [5, 0],
          facing: 3,
        },
      ],
    },
  }),
  runs: {
    move(fight, giant) {
      if (giant.posture === 'prone') standUp(fight, giant);
      else if (isBlind(fight.state)) stumble(fight, giant);
      else charge(fight, giant);
    },
    action({ state }, _, moves) {
      const attacks = moves.filter((move) => move.startsWith('attack:'));
      const centre = `attack:${centreOf(greeksOf(state)).id}`;
      return !isBlind(state) && attacks.includes(centre) ? centre : (attacks[0] ?? 'pass');
    },
  },
  mayEnd({ state }, figure) {
    const others = greeksOf(state).filter((greek) => greek !== figure);
    const isFree = (greek: Figure): boolean => canMove(greek) && greek.posture === 'standing';
    const now = others.map(({ at }) => at);
    const fixed = others.filter((greek) => !isFree(greek)).map(({ at }) => at);
    const cleared = {
      ...state,
      figures: state.figures.filter((other) => other.side !== figure.side || !isFree(other)),
    };
    let free: Set<Hex>[] | undefined;
    return (hex) => {
      if (canHuddle(hex, now, [])) return true;
      free ??= others
        .filter(isFree)
        .map((greek) => new Set(reachOf(cleared, greek).hexes))
        .sort((a, b) => a.size - b.size);
      return canHuddle(hex, fixed, free);
    };
  },
  mayHold: ({ state }) =>
    canHuddle(
      figureAt(state, 0).at,
      greeksOf(state)
        .slice(1)
        .map(({ at }) => at),
      [],
    ),
  actions({ state }, figure, usual) {
    if (figure.posture === 'brawling' || figure === giantOf(state)) return usual;
    const takers =
      figure.weapon && figure.posture === 'standing' && mayStill(figure, 'ready', isEngaged(state, figure))
        ? greeksOf(state).filter((greek) => greek.posture === 'standing' && distance(greek.at, figure.at) === 1)
        : [];
    const spells =
      figure.index === 0 && mayStill(figure, 'cast') ? [CONFUSE, ...(hasMetTheStone(state) ? [CONTROL] : [])] : [];
    return [...usual, ...takers.map(({ id }) => `hand:${id}`), ...spells];
  },
  acts(fight, figure, move) {
    const { state, table } = fight;
    const [verb, subject] = partsOf(move);
    if (verb === 'hand') {
      const taker = figureNamed(state, subject);
      [taker.weapon, figure.weapon] = [figure.weapon, null];
      taker.turn.acted = true;
      table.tell?.(figureEvent(figure, 'hand', `${figure.name} hands the spear to ${taker.name}.`));
    } else if (move === CONFUSE) speak(fight, figure, move);
    else if (move === CONTROL) state.marks[speak(fight, figure, move) ? 'free' : 'trapped'] = 1;
    return verb === 'hand' || verb === 'cast';
  },
  odds(state, figure, move) {
    if (move !== CONFUSE && move !== CONTROL) return undefined;
    const sum = sumOf('adjDX', speechTerms(state, figure));
    const resists = move === CONTROL ? chanceToMake(iqOf(giantOf(state))) : 0;
    return { sum, chance: chanceToMake(sum.total) * (1 - resists) };
  },
  struck(fight, { attacker, target, weapon, adjDx }) {
    if (weapon !== 'spear' || target !== giantOf(fight.state) || isOut(target) || isBlind(fight.state)) return;
    if (
      !rollAgainst(fight, attacker, 'for the eye', [
        [adjDx, 'adjDX'],
        [-EYE_PENALTY, 'a small mark'],
      ])
    )
      return;
    addEffect(fight.state, target, 'blind', 6, LAST_TURN + 1);
    fight.table.tell?.(figureEvent(target, 'blinded', 'Polyphemos is blinded!'));
  },
  outcome(state) {
    if (state.marks.free) return won('odysseus', 'The cyclops rolls the stone away, and the Greeks are free.');
    if (state.marks.trapped) return { winners: [], reason: 'The cyclops will not listen, and the stone stays shut.' };
    if (isOut(giantOf(state))) return { winners: [], reason: 'The cyclops is down, and nobody can move the stone.' };
    if (!isBlind(state) && isSpearBroken(state))
      return { winners: [], reason: 'The only spear is broken, and the cyclops can still see.' };
    return isOut(figureAt(state, 0)) ? { winners: [], reason: 'Odysseus has fallen.' } : undefined;
  },
  notes: (state) => [
    hasMetTheStone(state)
      ? 'He has met the stone: Odysseus may try control, once'
      : isBlind(state)
        ? 'Blind: wait until he stumbles against the stone in the east'
        : 'The cyclops can still see',
  ],
};
