import { expect, test } from 'vitest';
import { gameById } from '../../games/index.ts';
import { createMatch, openMatch } from '../../index.ts';
import { planOf, playRecorded } from '../../lab/simulation.ts';
import { seeded } from '../random.ts';
import { positionsOf, replay } from './replay.ts';

/** Any move but `done` and those that roll, so that the same dice are moved about for ever. */
const isIdle = (move) => /^(arm|disarm)/.test(move);

function atTheDice() {
  const match = createMatch('valhalla', { seed: 3 });
  const random = seeded(1);
  while (!match.moves(match.toMove[0]).some(isIdle))
    match.play(match.toMove[0], random.pick(match.moves(match.toMove[0])));
  return match;
}

test('a long run of moves without chance is taken back through the positions that it had', () => {
  const random = seeded(2);
  let match = atTheDice();
  const [seat] = match.toMove;
  const seen = [];
  const forward = (steps) => {
    for (let step = 0; step < steps; step++) {
      seen.push(match.view(seat));
      match.play(seat, random.pick(match.moves(seat).filter(isIdle)));
    }
  };
  const back = (steps) => {
    for (let step = 0; step < steps; step++) {
      match.undo();
      expect(match.view(seat)).toEqual(seen.pop());
    }
  };
  forward(450);
  back(260);
  forward(215);
  match = openMatch(match.record());
  back(6);
  forward(3);
  back(seen.length);
  expect(match.canUndo).toBe(false);
});

test('the history of a whole game gives its positions in any order, with their rolls and draws', () => {
  const game = gameById('grendel');
  const match = playRecorded(game, planOf(game, { bots: 'random', games: 1, seed: 1, maxMoves: 700 }), 0);
  const [[history], positions] = [positionsOf(match.rules, match.record()), [...replay(match.rules, match.record())]];
  for (const move of [699, 0, 399, 200, 199, 431]) expect(history.at(move)).toEqual(positions[move]);
});
