// A shortcut never hides a better move: what is offered with the dice on the table, against all that the rules allow.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { BLANK, randomCardGame } from '../../../test/support/games/random-cards.ts';
import { shortOrLong } from '../../../test/support/length.ts';
import { readOptions } from '../../engine/options.ts';
import { seeded } from '../../engine/random.ts';
import { hostFor } from './battle.ts';
import { FACES } from './cards.ts';
import { valhalla } from './index.ts';
import { copiesOf } from './set-up.ts';
import { cardOf } from './state.ts';
import { gloryOf, strengthOf } from './strength.ts';

const LUCK = seeded(1);
const hostIn = (state) => state.battle.hosts[0];
const movesIn = (state) => valhalla.moves(state, 'p1');
const keyOf = (items) => items.toSorted().join();

function after(state, move) {
  const next = valhalla.clone(state);
  valhalla.apply(next, 'p1', move, LUCK);
  return next;
}

/** Player 1 has rolled, and may have armed anybody. */
function rolled(options, role, seed) {
  const random = seeded(seed);
  const state = valhalla.setUp(readOptions(valhalla, options), random);
  const some = (count, ...kinds) => Array.from({ length: count }, () => random.pick(copiesOf(state.options, ...kinds)));
  for (const player of state.players) {
    const [jarl] = some(1, 'jarl');
    Object.assign(player, { jarl, warriors: some(1 + random.below(4), 'warrior'), hand: some(4, 'warrior', 'tactic') });
  }
  const dice = Array.from({ length: 6 }, () => random.pick(FACES));
  const foes = role === 'ragnarok' ? [] : [hostFor(1, role === 'attack' ? 'defence' : 'attack')];
  state.battle = { hosts: [{ ...hostFor(0, role), dice }, ...foes], bitten: -1 };
  state.agenda = [{ kind: 'dice', player: 0 }];
  for (let left = random.below(5); left > 0; left--) {
    const arms = movesIn(state).filter((move) => move.startsWith('arm:'));
    if (arms.length > 0) valhalla.apply(state, 'p1', random.pick(arms), LUCK);
  }
  return state;
}

function forAnyRoll(roles, runs, check) {
  const states = fc.tuple(randomCardGame, fc.constantFrom(...roles), fc.nat());
  fc.assert(
    fc.property(states, (given) => check(rolled(...given))),
    { seed: 793, numRuns: shortOrLong(runs, 10 * runs), endOnFailure: true },
  );
}

const subsetsOf = ([first, ...rest]) => (first ? subsetsOf(rest).flatMap((some) => [some, [first, ...some]]) : [[]]);
const weaponsOf = (state, group) => group.flatMap((id) => cardOf(state, id).weapons);
const diceOf = (state) => [...hostIn(state).dice, ...weaponsOf(state, hostIn(state).armed)];

/** Every group of warriors that the dice can arm, with so many turned to any face. */
function armings(state, turns = 0) {
  const dice = diceOf(state);
  const countIn = (faces, face) => faces.filter((one) => one === face).length;
  return subsetsOf(state.players[0].warriors).filter((group) => {
    const needed = weaponsOf(state, group);
    const missing = FACES.reduce((sum, face) => sum + Math.max(0, countIn(needed, face) - countIn(dice, face)), 0);
    return needed.length <= dice.length && missing <= turns;
  });
}

/** Every position that these verbs lead to. */
function reachedBy(start, verbs) {
  const reached = new Map();
  const visit = (state) => {
    const { dice, picked, armed, turns } = hostIn(state);
    const key = [keyOf(dice), keyOf(picked), keyOf(armed), turns, state.agenda.at(-1).kind].join(' ');
    if (reached.has(key)) return;
    reached.set(key, state);
    for (const move of movesIn(state)) if (verbs.includes(move.split(':')[0])) visit(after(state, move));
  };
  visit(start);
  return [...reached.values()];
}

const armedBest = (state) => hostIn(movesIn(state).includes('arm-best') ? after(state, 'arm-best') : state).armed;

test('in a battle, no arming is stronger than the best one', () => {
  forAnyRoll(['attack', 'defence'], 100, (state) => {
    const strength = (group) => strengthOf(state, hostIn(state), group);
    expect(strength(armedBest(state))).toBe(Math.max(...armings(state).map(strength)));
  });
});

test('at Ragnarok, no arming earns more glory than the best one', () => {
  forAnyRoll(['ragnarok'], 100, (state) => {
    const glory = (group) => gloryOf(state, { ...state.players[0], valhalla: group });
    expect(glory(armedBest(state))).toBe(Math.max(...armings(state).map(glory)));
  });
});

describe('the best arming', () => {
  const warrior = (name, weapons, more) => ({ ...BLANK, kind: 'warrior', name, copies: 20, weapons, ...more });

  /** Player 1 has one of each warrior, and follows a skald. */
  function bestOf(warriors, role, dice, armed = []) {
    const skald = { ...BLANK, kind: 'jarl', name: 'Skald', copies: 2, effects: { skald: 3 } };
    const state = rolled({ cards: [...warriors, skald] }, role, 1);
    state.players[0].warriors = warriors.map(({ name }) => name);
    Object.assign(hostIn(state), { dice, armed });
    return armedBest(state).toSorted();
  }

  test('disarms a warrior, if the other is stronger alone', () => {
    const hermit = warrior('hermit', ['axe'], { strength: 3, effects: { lone: 4 } });
    expect(bestOf([hermit, warrior('boy', ['bow'], { strength: 1 })], 'attack', [], ['hermit', 'boy'])).toEqual([
      'hermit',
    ]);
  });

  test('counts the glory that a skald gives for each clan at Ragnarok', () => {
    const pair = ['bear', 'wolf'].map((clan) => warrior(clan, ['axe'], { clan, glory: 1 }));
    const hero = warrior('hero', ['axe', 'axe'], { clan: 'bear', glory: 4 });
    // 1 + 1 and two clans make 8; 4 and one clan make 7.
    expect(bestOf([...pair, hero], 'ragnarok', ['axe', 'axe'])).toEqual(['bear', 'wolf']);
  });
});

test('the faces offered for turning a die arm every group that any face would', () => {
  forAnyRoll(['attack', 'ragnarok'], 15, (state) => {
    hostIn(state).turns = 2;
    const reached = reachedBy(state, ['arm', 'disarm', 'turn']).map((one) => keyOf(hostIn(one).armed));
    expect(new Set(reached)).toEqual(new Set(armings(state, 2).map(keyOf)));
  });
});

test('any die can be given up to reroll any of the others', () => {
  forAnyRoll(['attack'], 4, (state) => {
    const dice = diceOf(state);
    const allowed = dice.flatMap((_, spent) => {
      const others = dice.toSpliced(spent, 1);
      return subsetsOf(others)
        .slice(1)
        .map((again) => `${keyOf(again)} of ${keyOf(others)}`);
    });
    const offered = reachedBy(state, ['disarm', 'give-up', 'pick'])
      .filter((one) => movesIn(one).includes('roll'))
      .map((one) => `${keyOf(hostIn(one).picked)} of ${keyOf([...diceOf(one), ...hostIn(one).picked])}`);
    expect(new Set(offered)).toEqual(new Set(allowed));
  });
});

test('every tactic in the hand is offered in a battle, and nothing is played for a player who has a choice', () => {
  forAnyRoll(['attack', 'defence'], 30, (state) => {
    const tactics = state.players[0].hand.filter((id) => cardOf(state, id).kind === 'tactic');
    const moves = movesIn(state);
    expect(new Set(moves.filter((move) => move.startsWith('tactic:')))).toEqual(
      new Set(tactics.map((id) => `tactic:${id}`)),
    );
    expect(valhalla.autoMove(valhalla.view(state, 'p1'), moves, true)).toBeUndefined();
  });
});

test('the question of a second warrior is answered for a player only if none can be played', () => {
  const state = valhalla.setUp(readOptions(valhalla), seeded(1));
  const autoMoveWith = (hand) => {
    state.players[0].hand = hand;
    state.agenda = [{ kind: 'second', player: 0, weapons: 1 }];
    return valhalla.autoMove(valhalla.view(state, 'p1'), movesIn(state), true);
  };
  expect(autoMoveWith(['war-cry', 'berserker'])).toBe('pass');
  expect(autoMoveWith(['war-cry', 'rime-thrall'])).toBeUndefined();
});
