// Grendel comes into the hall at night. Beowulf lies awake among the sleeping Geats.

import { BOARDS } from '../board/boards.ts';
import { hexOfBrawl, tumble } from '../combat/brawl.ts';
import { rollIq } from '../combat/dexterity.ts';
import { panic, strike } from '../combat/injury.ts';
import { type Blow, type Fight, findRuleState, ruleState, type SpecialRule, updateRule } from '../context.ts';
import { type Figure, fights, isDown, isOut } from '../figure.ts';
import { say } from '../messages/index.ts';
import { figureAt, figureNamed, findFigure, type State } from '../state.ts';
import { nameOf } from '../words/names.ts';
import { type BuiltInFight, several } from './built-in.ts';

const GEATS = 12;
/** After this turn the Geats wake without a roll. */
const LAST_TURN_ASLEEP = 5;

export const monsterOf = (state: State): Figure => figureAt(state, GEATS);
const sleepingGeats = (state: State): Figure[] =>
  state.figures.filter((figure) => fights(figure) && figure.posture === 'asleep');

interface HiddenBeowulf {
  /** Which sleeper he is. Null once he has shown himself, and in the other side's view. */
  index: number | null;
  st: number;
  dx: number;
  iq: number;
}

/** The sleeper who is really Beowulf, for one who knows. */
export const disguisedBeowulf = (state: State): Figure | undefined =>
  findFigure(state, findRuleState(state, hiddenBeowulf)?.index ?? undefined);

/** For the event in which he shows himself. */
function disguiseIn(state: State): { disguise: string } | undefined {
  const sleeper = disguisedBeowulf(state);
  return sleeper && { disguise: sleeper.id };
}

/** Until now he has had a Geat's name and numbers, so that no figure in a view gives him away. */
function revealBeowulf(state: State): void {
  const sleeper = disguisedBeowulf(state);
  if (!sleeper) return;
  const { st, dx, iq } = ruleState(state, hiddenBeowulf);
  Object.assign(sleeper, { id: 'beowulf', name: 'Beowulf', look: 'hero', st, dx, iq, posture: 'prone' });
  updateRule(state, hiddenBeowulf, { index: null });
}

export const hiddenBeowulf: SpecialRule<HiddenBeowulf> = {
  id: 'hiddenBeowulf',
  start: { index: null, st: 14, dx: 14, iq: 12 },
  numbers: { subject: 'Beowulf', limits: { st: [2, 100], dx: [1, 30], iq: [1, 30] } },
  setUp({ state, table }) {
    updateRule(state, hiddenBeowulf, { index: table.draw(sleepingGeats(state).map(({ index }) => index)) });
  },
  secret: {
    conceal(view, seat) {
      if (seat !== 'beowulf' && disguisedBeowulf(view)) updateRule(view, hiddenBeowulf, { index: null });
    },
    imagine(state, random) {
      const isKnown = disguisedBeowulf(state) || state.figures.some(({ id }) => id === 'beowulf');
      if (!isKnown) updateRule(state, hiddenBeowulf, { index: random.pick(sleepingGeats(state)).index });
    },
  },
  conditions: {
    'beowulf-is-down': ({ figures }) => figures.some((figure) => figure.id === 'beowulf' && isDown(figure)),
  },
  notes(state) {
    const sleeper = disguisedBeowulf(state);
    return sleeper ? [say('note-disguise', { sleeper: nameOf(state, sleeper) })] : [];
  },
};

function rollToWake(fight: Fight): void {
  const { state, table } = fight;
  const die = state.turn < LAST_TURN_ASLEEP ? table.roll(6, { name: say('die-hall') }) : 0;
  if (die > state.turn) {
    table.tell?.({ kind: 'hall-sleeps', die });
    return;
  }
  table.tell?.({ kind: 'hall-wakes', ...(die > 0 && { die }), ...disguiseIn(state), reveals: true });
  revealBeowulf(state);
  for (const geat of sleepingGeats(state)) {
    geat.posture = 'prone';
    if (!rollIq(fight, geat, 'courage')) panic(fight, geat, 'door');
  }
}

/** The Geats sleep along the walls until a die wakes them all, and Grendel comes in by either door. */
const sleepingHall: SpecialRule = {
  id: 'sleepingHall',
  setUp({ state, table }) {
    const { edge, entrances } = BOARDS[state.board];
    const benches = edge.filter((hex) => !entrances.flat().includes(hex));
    for (const geat of state.figures.slice(0, GEATS))
      Object.assign(geat, { at: table.draw(benches), posture: 'asleep' });
    Object.assign(monsterOf(state), { status: 'entering', usesAnyEntrance: true });
  },
  turnEnds(fight) {
    if (sleepingGeats(fight.state).length > 0) rollToWake(fight);
  },
  striking(_, blow) {
    if (blow.target.posture === 'asleep') blow.times = [3, 'asleep'];
  },
  notes(state) {
    if (sleepingGeats(state).length === 0) return [];
    return [state.turn < LAST_TURN_ASLEEP ? say('note-hall', { most: state.turn }) : say('note-hall-wakes')];
  },
};

interface Ambush {
  /** It is `given-up` if Beowulf attacks first. */
  stage: 'waiting' | 'sprung' | 'given-up';
  /** Grendel's DX from the turn after the ambush. */
  scaredDx: number;
}

export const ambushStage = (state: State): Ambush['stage'] => ruleState(state, ambush).stage;

function springAmbush(fight: Fight, monster: Figure, hero: Figure): void {
  const { state, table } = fight;
  table.tell?.({
    kind: 'ambush',
    figure: 'beowulf',
    target: monster.id,
    at: hexOfBrawl(monster, hero),
    ...disguiseIn(state),
    reveals: true,
  });
  revealBeowulf(state);
  updateRule(state, ambush, { stage: 'sprung' });
  hero.turn.acted = true;
  tumble(fight, monster, hero);
  const times: Blow['times'] = [3, 'ambush'];
  strike(fight, { attacker: hero, target: monster, mode: 'attack', weapon: null, roll: 0, adjDx: hero.dx, times });
}

/** Grendel's first attack on Beowulf misses, and Beowulf seizes him. */
export const ambush: SpecialRule<Ambush> = {
  id: 'ambush',
  start: { stage: 'waiting', scaredDx: 7 },
  numbers: { subject: 'ambush', limits: { scaredDx: [1, 30] } },
  turnStarts({ state }) {
    if (ambushStage(state) === 'sprung') monsterOf(state).dx = ruleState(state, ambush).scaredDx;
  },
  acts(fight, figure, move) {
    const { state } = fight;
    // A grapple is an attack too, whether or not it takes hold.
    if ((move.verb !== 'attack' && move.verb !== 'grapple') || ambushStage(state) !== 'waiting') return false;
    if (figure.id === 'beowulf') updateRule(state, ambush, { stage: 'given-up' });
    const target = figureNamed(state, move.figure);
    const isBeowulf = target.id === 'beowulf' || target === disguisedBeowulf(state);
    if (isBeowulf) springAmbush(fight, figure, target);
    return isBeowulf;
  },
  notes: (state) => (ambushStage(state) === 'waiting' && sleepingGeats(state).length === 0 ? [say('note-ambush')] : []),
};

/** A blow of Beowulf's with so many `hits` tears off Grendel's arm, on a die of `tearsOn` or less. */
const tornArm: SpecialRule<{ hits: number; tearsOn: number }> = {
  id: 'tornArm',
  start: { hits: 4, tearsOn: 2 },
  numbers: { subject: 'arm', limits: { hits: [1, 30], tearsOn: [0, 6] } },
  struck({ state, table }, { attacker, target }, hits) {
    const arm = ruleState(state, tornArm);
    if (attacker.id !== 'beowulf' || target.id !== 'grendel' || hits < arm.hits || isOut(target) || target.flight)
      return;
    const die = table.roll(6, { name: say('die-arm') });
    const works = die <= arm.tearsOn;
    if (works) target.flight = 'door';
    table.tell?.({ kind: 'arm', figure: target.id, die, works });
  },
  conditions: { 'grendel-has-fled': (state) => monsterOf(state).status === 'fled' },
  notes: (state) => (monsterOf(state).flight ? [say('note-arm')] : []),
};

export const grendel: BuiltInFight = {
  summary: say('how-to-win-grendel'),
  scenario: () => ({
    title: 'Beowulf and Grendel',
    board: 'melee',
    place: 'hall',
    sides: {
      beowulf: several(GEATS, { name: 'Geat', st: 12, dx: 12, iq: 8 }),
      grendel: [{ name: 'Grendel', st: 30, dx: 9, iq: 8, size: 3 }],
    },
    rules: [sleepingHall, hiddenBeowulf, ambush, tornArm],
    goals: {
      beowulf: [{ when: 'grendel-has-fled' }, { slay: ['Grendel'] }],
      grendel: [{ when: 'beowulf-is-down' }],
    },
  }),
};
