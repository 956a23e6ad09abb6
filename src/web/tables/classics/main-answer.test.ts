import { expect, test } from 'vitest';
import { duel } from '../../../../test/support/games/arena.ts';
import { newcomersMove } from '../../../../test/support/games/cave.ts';
import { shortOrLong } from '../../../../test/support/length.ts';
import { range } from '../../../engine/lists.ts';
import { classics } from '../../../games/classics/index.ts';
import { createMatch } from '../../../index.ts';
import { mainAnswer, moveByTouchOn } from './main-answer.ts';

const questionOf = ({ state }, seat) => [classics.view(state, seat), classics.moves(state, seat)];

test('an attack is the main answer, unless it is hopeless', () => {
  expect(mainAnswer(...questionOf(duel().turnOf('ragna'), 'red'))).toBe('attack:ulf');
  expect(mainAnswer(...questionOf(duel({ dx: 4 }).turnOf('ragna'), 'red'))).toBeUndefined();
});

test('a touch on a foe never throws the weapon', () => {
  const fight = duel({ weapon: 'spear' }, { at: [3, 0] }).turnOf('ragna');
  const [view, moves] = questionOf(fight, 'red');
  expect(moves).toContain('throw:ulf');
  expect(moveByTouchOn(view, moves, fight.figure('ulf'))).toBeUndefined();
});

function playAsANewcomer(seed, onQuestion = () => undefined) {
  const match = createMatch('classics', { options: { scenario: 'cyclops' }, seed });
  while (!match.outcome) {
    const [view, moves] = [match.view('odysseus'), match.moves('odysseus')];
    onQuestion(view, moves);
    match.play('odysseus', newcomersMove(view, moves, mainAnswer(view, moves)));
  }
  return match.outcome;
}

test('a newcomer who follows the bar and the main answer gets out of the cave in a third of his games or more', () => {
  const seeds = range(1, shortOrLong(12, 150));
  const wins = seeds.filter((seed) => playAsANewcomer(seed).winners.length > 0);
  expect(wins.length).toBeGreaterThanOrEqual(seeds.length / 3);
});

test('once the cyclops is blind, a touch on him strikes no blow', () => {
  playAsANewcomer(1, (view, moves) => {
    const giant = view.figures.at(-1);
    if (giant.effects.length > 0) expect(moveByTouchOn(view, moves, giant) ?? '').not.toMatch(/^(attack|throw|cast)/);
  });
});
