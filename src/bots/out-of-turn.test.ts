import { expect, test } from 'vitest';
import { Legend, outOfTurnIn } from '../../test/support/games/legend.ts';
import { tavernTurmoil as game } from '../games/andor/tavern-turmoil/index.ts';
import { planOf, playBatch } from '../lab/simulation.ts';
import { moveOutOfTurn } from './out-of-turn.ts';

test('a bot on a well drinks while another hero is waited for; a random one, or a person, is left alone', () => {
  const { state } = new Legend().set('archer', { space: 5 });
  expect(
    [{ archer: 'casual' }, { archer: 'random' }, { dwarf: 'strong' }].map((bots) => moveOutOfTurn(game, state, bots)),
  ).toEqual([{ seat: 'archer', move: 'well' }, undefined, undefined]);
});

test('gold that a person hands to a bot is not handed straight back', () => {
  const legend = new Legend().set('dwarf', { gold: 1 }).turnOf('dwarf').play('give:gold:archer');
  expect(moveOutOfTurn(game, legend.state, { archer: 'strong' })).toBeUndefined();
});

test('out of turn, a bot takes nothing that another hero on its space might want', () => {
  const wants = (legend) => moveOutOfTurn(game, legend.state, { archer: 'strong' })?.move;
  const dropped = new Legend({ heroes: 2 }).set('warrior', { gold: 1 }).play('drop:gold');
  const atTheWell = new Legend().set('warrior', { space: 5 }).set('archer', { space: 5 });
  const atTheGor = new Legend({ task: 'fog-gor' })
    .where({ creatures: [{ kind: 'gor', space: 72, mark: 'fog-gor', still: true }] })
    .set('warrior', { gold: 4 });
  expect([dropped, atTheWell, atTheGor].map(wants)).toEqual([undefined, undefined, undefined]);
  expect(wants(dropped.set('warrior', { space: 18 }))).toBe('take:gold');
});

test('a simulation lets its bots move out of turn, with or without records', () => {
  const plan = planOf(game, { bots: 'casual', games: 1, seed: 1, maxMoves: 200 });
  const records = [];
  expect(playBatch(plan, 0, 1, { keep: (record) => records.push(record) })).toEqual(playBatch(plan, 0, 1));
  expect(records.flatMap(outOfTurnIn).map(({ move }) => move)).toContain('well');
});
