import { expect, test } from 'vitest';
import { Legend } from '../../test/legend.ts';
import { scripted } from '../engine/chance.ts';
import { RunningMatch } from '../engine/match.ts';
import { tavernTurmoil as game } from '../games/tavern-turmoil/index.ts';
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

test('a simulation lets its bots move out of turn, with or without records', () => {
  const plan = planOf(game, { bots: 'strong', games: 3, seed: 1 });
  const records = [];
  expect(playBatch(plan, 0, 3, (record) => records.push(record))).toEqual(playBatch(plan, 0, 3));
  const outOfTurn = records.flatMap(({ options, setUp, steps }) => {
    const dice = scripted([setUp, ...steps].flatMap(({ chance = [] }) => chance));
    const match = RunningMatch.start(game, options, dice);
    return steps.filter(({ seat, move }) => {
      const isWaitedFor = match.toMove.includes(seat);
      match.play(seat, move);
      return !isWaitedFor;
    });
  });
  expect(outOfTurn.map(({ move }) => move)).toEqual(expect.arrayContaining(['well', 'buy:strength']));
});
