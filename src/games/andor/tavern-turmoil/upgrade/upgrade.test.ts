import { describe, expect, test } from 'vitest';
import { CUT, cutRecord, storedJson, WON, wonRecord } from '../../../../../test/support/released.ts';
import { rulesOf } from '../../../../engine/match/match.ts';
import { toRecord } from '../../../../engine/match/record.ts';
import { replay } from '../../../../engine/match/replay.ts';
import { createMatch, openMatch } from '../../../../index.ts';
import { tavernTurmoil as game } from '../index.ts';

/** By the corrected rule that each of these records meets. */
const PLAYED_DIFFERENTLY = {
  'curative-waters-korat': 'the lights',
  'curative-waters-skral-trio': 'the lights',
  'gildas-herb-irlok': 'the lights',
  'fog-gor-black-heralds': 'the fog Gor’s first march',
  'healing-potion-merrik': 'the potion’s well',
};

test.each(Object.entries(PLAYED_DIFFERENTLY))('the released example %s stands on its win, because of %s', (name) => {
  const record = wonRecord(name);
  const { exact, outcome } = openMatch(record);
  expect({ exact, outcome }).toEqual({ exact: false, outcome: record.outcome });
});

test.each(WON.filter((name) => !(name in PLAYED_DIFFERENTLY)))(
  'the released example %s replays move by move, and ends in its upgraded state',
  (name) => {
    const record = wonRecord(name);
    const state = game.upgrade(record.state);
    const positions = [...replay(rulesOf(game, record.options), { ...record, state })];
    const { outcome, ...last } = positions.at(-1).state;
    expect(positions).toHaveLength(record.steps.length + 1);
    // The record keeps the words of its own release.
    expect({ ...last, outcome: { ...outcome, reason: state.outcome.reason } }).toEqual(state);
    expect(openMatch(record).exact).toBe(true);
  },
);

test('a record in which arm wrestling began unasked replays with that first round taken for granted', () => {
  expect(openMatch(cutRecord('asked-hold-back')).exact).toBe(true);
});

test('nothing is bridged in a record of today’s', () => {
  const record = createMatch('tavern-turmoil', { seed: 1 }).record();
  expect(openMatch(toRecord({ ...record, steps: [{ seat: 'wizard', move: 'stop' }] })).exact).toBe(false);
});

test('a record that a corrected hero plays differently stands on its stored position', () => {
  expect(openMatch(cutRecord('new-heroes-taurean-equipped')).exact).toBe(false);
});

describe('the lights of 5 to 11', () => {
  test('become those of today while all are in the bag', () => {
    const { state } = storedJson('2/records/tavern-with-the-gems.json');
    expect(state.bags.light).toEqual([5, 6, 7, 8, 9, 10, 11]);
    expect(game.upgrade(state).bags.light).toEqual([2, 4, 6, 8, 10, 12, 14]);
  });

  test('stay in a game that has begun to collect them', () => {
    const { state } = storedJson('2/records/tavern-with-the-gems.json');
    state.bags.light = [5, 6, 9, 10, 11];
    expect(game.upgrade(state).bags.light).toEqual([5, 6, 9, 10, 11]);
  });
});

test('a record in which a falcon fetched gold unasked replays with the owner’s consent taken for granted', () => {
  const match = createMatch('tavern-turmoil', {
    seed: 1,
    options: { heroes: ['dwarf', 'warrior'], task: 'spell', difficulty: 'easy' },
  });
  const dwarf = ['gold:dwarf:1', 'gold:dwarf:1', 'gold:warrior:7', 'strength:dwarf:2', 'go:18', 'stop', 'buy:falcon'];
  for (const move of [...dwarf, 'falcon:warrior', 'fetch:gold']) match.play('dwarf', move);
  match.play('warrior', 'agree');
  match.play('dwarf', 'done');
  const {
    setUp: { rulesVersion: _, ...setUp },
    steps,
    ...rest
  } = match.record();
  const reopened = openMatch(toRecord({ ...rest, setUp, steps: steps.filter(({ move }) => move !== 'agree') }));
  expect({ exact: reopened.exact, gold: reopened.view().heroes.dwarf.gold }).toEqual({ exact: true, gold: 1 });
});

const upgraded = (name) => game.upgrade(cutRecord(name).state);

test.each(CUT.filter((name) => /^(task|enemy|battle|helpers)-/.test(name)))(
  '%s: every piece is still there',
  (name) => {
    const old = cutRecord(name).state;
    const pieces = ({ tokens, figures, heroes }) => ({
      tokens: tokens.map(({ space, value, uses, faceDown, fixed }) => [space, value, uses, faceDown, fixed]),
      figures: figures.map(({ id, space, solid, foe }) => [id, space, solid, foe]),
      items: Object.values(heroes).map(({ items }) => items.map(({ value, uses }) => [value, uses])),
    });
    expect(pieces(upgraded(name))).toEqual(pieces(old));
  },
);

describe('what format 1 kept in marks, flags and names', () => {
  test.each(CUT.filter((name) => name.startsWith('task-')))('%s knows its task', (name) => {
    expect(`task-${upgraded(name).task}`).toBe(name);
  });

  test.each(CUT.filter((name) => name.startsWith('enemy-')))('%s knows its enemy', (name) => {
    expect(upgraded(name)).toMatchObject({ enemy: name.replace('enemy-', ''), told: true, cured: true });
  });

  test('a lost game knows how it was lost', () => {
    expect(['lost-at-d', 'lost-at-n', 'lost-at-the-castle'].map((name) => upgraded(name).loss.kind)).toEqual([
      'gilda-not-cured',
      'out-of-time',
      'castle-overrun',
    ]);
  });

  test('a falcon that has flown stays tired, the poison keeps its dose, and the ambush holds', () => {
    const items = Object.values(upgraded('falcon-flown').heroes).flatMap((hero) => hero.items);
    expect(items).toContainEqual({ kind: 'falcon', usedToday: true });
    expect(upgraded('helpers-poison').marks.gecko).toEqual({ doses: 1 });
    expect(upgraded('waylaid').creatures).toContainEqual(expect.objectContaining({ mark: 'lurking-gor', still: true }));
  });

  test('a sunrise goes on from its question, with what was skipped', () => {
    const { agenda, today } = upgraded('mid-sunrise-with-a-skip');
    const skipped = cutRecord('mid-sunrise-with-a-skip').state.today.map((flag) => flag.replace('skip:', ''));
    expect(agenda.map(({ kind }) => kind)).toEqual(['turn-begins', 'settle-up', 'wake', 'hold-back']);
    expect(today.skipped).toEqual(skipped);
  });

  test('today’s format is left as it is', () => {
    const state = upgraded('battle-irlok');
    expect(game.upgrade(state)).toBe(state);
  });
});

describe('a stored state that cannot be played is refused', () => {
  const open = (change, name = 'task-spell') => {
    const record = cutRecord(name);
    return () => openMatch(toRecord({ ...record, state: change(record.state) }));
  };
  const withMoonrise = (state) => ({ ...state, agenda: [{ kind: 'moonrise' }, ...state.agenda] });

  test('for a step of an unknown kind, in either format', () => {
    expect(open(withMoonrise)).toThrow(/a step of the unknown kind "moonrise"/);
    expect(open((state) => withMoonrise(game.upgrade(state)))).toThrow(/a step of the unknown kind "moonrise"/);
  });

  test('for a format that is still to come', () => {
    expect(open((state) => ({ ...game.upgrade(state), format: 3 }))).toThrow(/format 3.*A newer one may open it/);
  });

  test('for being no state of this game', () => {
    expect(open(() => ({ hand: [] }))).toThrow(/its last position is not one of this game/);
  });
});
