// Odysseus and four sailors are shut in the cave. They must blind the cyclops, and then talk him into opening it.

import { gapBetween, isEngaged } from '../board/bodies.ts';
import { distance } from '../board/hex.ts';
import { attackTerms, chanceToHit, chanceToMake, iqOf, ownTerms, rollAgainst, rollIq } from '../combat/dexterity.ts';
import { addEffect } from '../combat/effects.ts';
import { untangle } from '../combat/injury.ts';
import type { Modifier } from '../combat/modifiers.ts';
import { amountOf } from '../combat/modifiers.ts';
import type { Context } from '../context.ts';
import { type Fight, ruleState, type SpecialRule, updateRule } from '../context.ts';
import { type Figure, isOut } from '../figure.ts';
import { say } from '../messages/index.ts';
import { figureNamed, LAST_TURN, type State } from '../state.ts';
import { mayStill } from '../turn/move-limits.ts';
import { type BuiltInFight, several } from './built-in.ts';
import { giantOf, greeksOf, hasMetTheStone, isBlind, roamingGiant } from './cyclops-giant.ts';
import { caveAdviceOf } from './cyclops-steps.ts';
import { huddle } from './huddle.ts';

/** A Greek can hand the spear to a neighbour, in place of readying a weapon. */
const passingTheSpear: SpecialRule = {
  id: 'passingTheSpear',
  actions(state, figure, usual) {
    const isAble = figure !== giantOf(state) && figure.weapon && figure.posture === 'standing';
    if (!isAble || !mayStill(figure, 'ready', isEngaged(state, figure))) return usual;
    const takers = greeksOf(state).filter(
      (greek) => greek.posture === 'standing' && distance(greek.at, figure.at) === 1,
    );
    return [...usual, ...takers.map(({ id }) => `hand:${id}`)];
  },
  acts({ state, table }, figure, move) {
    if (move.verb !== 'hand') return false;
    const taker = figureNamed(state, move.figure);
    [taker.weapon, figure.weapon] = [figure.weapon, null];
    taker.turn.acted = true;
    table.tell?.({ kind: 'hand', figure: figure.id, target: taker.id });
    return true;
  },
};

/** A hit with the spear blinds him, if a second roll succeeds at this `penalty`. */
export const theEye: SpecialRule<{ penalty: number }> = {
  id: 'theEye',
  start: { penalty: 2 },
  numbers: { subject: 'eye', limits: { penalty: [0, 15] } },
  struck(fight, { attacker, target, weapon, adjDx }) {
    const { state, table } = fight;
    if (weapon !== 'spear' || target !== giantOf(state) || isOut(target) || isBlind(state)) return;
    const terms: Modifier[] = [
      [adjDx, 'adj-dx'],
      [-ruleState(state, theEye).penalty, 'small-mark'],
    ];
    if (!rollAgainst(fight, attacker, 'eye', terms)) return;
    addEffect(state, target, 'blind', 6, LAST_TURN + 1);
    table.tell?.({ kind: 'blinded', figure: target.id });
  },
  conditions: {
    'spear-is-broken': (state) =>
      !isBlind(state) && ![...state.figures, ...state.ground].some(({ weapon }) => weapon === 'spear'),
  },
};

/** The chance that an attack both hits him and blinds him. */
export function chanceToBlind(context: Context, attacker: Figure): number {
  const { state } = context;
  const adjDx = amountOf(attackTerms(context, attacker, giantOf(state), 'attack'));
  return chanceToHit(adjDx) * chanceToMake(adjDx - ruleState(state, theEye).penalty);
}

const speechTerms = (state: State, speaker: Figure): Modifier[] => [
  ...ownTerms(state, speaker),
  [-gapBetween(speaker, giantOf(state)), 'range'],
];

/** Says whether the words took hold. */
function speak(fight: Fight, speaker: Figure, spell: 'confusion' | 'control-person'): boolean {
  const { state, table } = fight;
  const giant = giantOf(state);
  if (!rollAgainst(fight, speaker, spell, speechTerms(state, speaker))) return false;
  if (spell === 'confusion') addEffect(state, giant, 'confusion', 2, 3);
  else if (rollIq(fight, giant, 'resist')) return false;
  else {
    addEffect(state, giant, 'controlled', 0, 2);
    giant.side = speaker.side;
    untangle(fight, giant.at);
  }
  table.tell?.({ kind: 'takes-hold', figure: giant.id, spell });
  return true;
}

/** Odysseus's words work like Confusion and Control Person, with a plain roll and for no ST. He has one try at control. */
export const quickWords: SpecialRule<{ control: 'untried' | 'worked' | 'failed' }> = {
  id: 'quickWords',
  start: { control: 'untried' },
  actions(state, figure, usual) {
    if (figure.id !== 'odysseus' || figure.posture === 'brawling' || !mayStill(figure, 'cast')) return usual;
    const spells = hasMetTheStone(state) ? ['confusion', 'control-person'] : ['confusion'];
    return [...usual, ...spells.map((spell) => `cast:${spell}:polyphemos`)];
  },
  acts(fight, figure, move) {
    if (move.verb !== 'cast') return false;
    const works = speak(fight, figure, move.spell === 'confusion' ? 'confusion' : 'control-person');
    if (move.spell === 'control-person') updateRule(fight.state, quickWords, { control: works ? 'worked' : 'failed' });
    return true;
  },
  odds(state, figure, move) {
    if (move.verb !== 'cast') return undefined;
    const terms = speechTerms(state, figure);
    const resists = move.spell === 'control-person' ? chanceToMake(iqOf(giantOf(state))) : 0;
    return { against: 'adj-dx', terms, chance: chanceToMake(amountOf(terms)) * (1 - resists) };
  },
  conditions: {
    'control-worked': (state) => ruleState(state, quickWords).control === 'worked',
    'control-failed': (state) => ruleState(state, quickWords).control === 'failed',
  },
  notes: (state) => [say(`note-cave-${caveAdviceOf(state)}`)],
};

export const cyclops: BuiltInFight = {
  summary: say('how-to-win-cyclops'),
  scenario: () => ({
    title: 'Odysseus and the cyclops',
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
    seats: ['odysseus'],
    rules: [roamingGiant, huddle, passingTheSpear, theEye, quickWords],
    goals: {
      odysseus: [{ when: 'control-worked' }],
      cyclops: [
        { when: 'control-failed' },
        { when: 'giant-is-down' },
        { when: 'spear-is-broken' },
        { slay: ['Odysseus'] },
      ],
    },
  }),
};
