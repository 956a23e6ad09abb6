import { describe, expect, test } from 'vitest';
import { CUT, cutRecord, WON, wonRecord } from '../../../../test/released.ts';
import { scripted } from '../../../engine/chance.ts';
import { toRecord } from '../../../engine/record.ts';
import { openMatch } from '../../../index.ts';
import { tavernTurmoil as game } from '../index.ts';

/**
 * Plays a released record's moves with its dice, in their order, by today's rules. These ask some questions that
 * the release did not, which get the answer that it assumed, and some before a `stop` that it asked after.
 */
function playAgain({ options, setUp, steps }) {
  const table = scripted([setUp, ...steps].flatMap(({ chance = [] }) => chance));
  const state = game.setUp(options, table);
  const assumed = { 'hold-back': 'decline', horn: 'keep', 'go-on': 'leave', walk: 'stop' };
  for (const { seat, move } of steps) {
    if (move === 'stop' && !game.moves(state, seat).includes(move)) continue;
    while (!game.moves(state, seat).includes(move)) {
      const { kind, hero } = state.agenda.at(-1);
      expect(assumed, `${seat} cannot play ${move}`).toHaveProperty(kind);
      game.apply(state, hero, assumed[kind], table);
    }
    game.apply(state, seat, move, table);
  }
  return state;
}

test.each(WON)('the moves and dice of the released example %s still win, and end in its upgraded state', (name) => {
  const record = wonRecord(name);
  expect(playAgain(record)).toEqual(game.upgrade(record.state));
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
    expect([agenda.map(({ kind }) => kind), today.skipped]).toEqual([
      ['turn-begins', 'settle-up', 'wake', 'hold-back'],
      skipped,
    ]);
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
