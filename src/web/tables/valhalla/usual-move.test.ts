import { expect, test } from 'vitest';
import { sampleState } from '../../../games/valhalla/words/moves.ts';
import { createBot, createMatch } from '../../../index.ts';
import { usualMove } from './usual-move.ts';

test('the usual answer never yields, nor stops with nobody armed while a reroll is possible', () => {
  const [match, bot] = [createMatch('valhalla', { seed: 1 }), createBot('valhalla', 'casual', { seed: 1 })];
  const usual = new Set();
  while (!match.outcome) {
    const [seat] = match.toMove;
    const [view, moves] = [match.view(seat), match.moves(seat)];
    const move = usualMove(sampleState(view), view, moves);
    const has = (verb) => moves.some((one) => one.startsWith(verb));
    if (has('give-up:') && !has('disarm:')) expect(move).not.toBe('done');
    usual.add(move);
    match.play(seat, bot.choose(view, moves));
  }
  expect([...usual]).toEqual(expect.arrayContaining(['arm-best', 'done', 'defend']));
  expect(usual).not.toContain('yield');
});
