import { expect, test } from 'vitest';
import { sampleState } from '../../../games/valhalla/words/moves.ts';
import { createBot, createMatch } from '../../../index.ts';
import { bestReroll, dieToGiveUp } from './rerolls.ts';

/** The first roll of a game, changed so that an Outlaw, who needs a sword and a bow, has these dice. */
function outlawWith(dice) {
  const [match, bot] = [createMatch('valhalla', { seed: 1 }), createBot('valhalla', 'casual', { seed: 1 })];
  while (!match.moves(match.toMove[0]).includes('done')) {
    const [seat] = match.toMove;
    match.play(seat, bot.choose(match.view(seat), match.moves(seat)));
  }
  const state = sampleState(match.view(match.toMove[0]));
  const [host] = state.battle.hosts;
  state.players[host.player].warriors = ['outlaw'];
  host.dice = dice;
  return state;
}

test.each([
  [['sword', 'axe', 'miss'], 'miss'],
  [['sword', 'axe', 'axe'], 'axe'],
  [['bow', 'bow', 'bow'], 'bow'],
  [['sword', 'miss'], undefined],
])('with %j for an Outlaw, the die to give up is %s', (dice, face) => {
  expect(dieToGiveUp(outlawWith(dice), ['done', ...dice.map((one) => `give-up:${one}`)])).toBe(face);
});

test('an Outlaw keeps one sword, and the other dice are rolled for a bow', () => {
  expect(bestReroll(outlawWith(['sword', 'sword', 'axe']), ['roll-all'])).toEqual({
    kept: ['sword'],
    rolled: ['sword', 'axe'],
    chance: expect.closeTo(11 / 36),
  });
});

test('nothing is suggested where no die is worth keeping, or one has been picked', () => {
  expect(bestReroll(outlawWith(['axe', 'miss']), ['roll-all'])).toBeUndefined();
  expect(bestReroll(outlawWith(['sword', 'axe']), ['roll', 'roll-all'])).toBeUndefined();
});
