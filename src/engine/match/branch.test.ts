import { expect, test } from 'vitest';
import { cutRecord, wonRecord } from '../../../test/support/released.ts';
import { GAMES, gameById } from '../../games/index.ts';
import { words } from '../language/words.ts';
import { seeded } from '../random.ts';
import { branchAt } from './branch.ts';
import { RunningMatch, rulesOf } from './match.ts';
import { upgraded } from './position.ts';
import { replay } from './replay.ts';

function branchesOf(record) {
  const game = gameById(record.game);
  const history = upgraded(game, record);
  const positions = [...replay(rulesOf(game, record.options), history)];
  return (move) => branchAt(history, positions, move);
}

const open = (branch) => RunningMatch.resume(gameById(branch.game), branch, seeded(2));
const step = (match) => match.play(match.toMove[0], match.moves(match.toMove[0])[0]);
const seenByAll = (match) => match.seats.map((seat) => [match.view(seat), match.log(seat)]);

test.each(GAMES)(
  '$id goes on from a past move with what each seat knew then, and the original is untouched',
  (game) => {
    const original = RunningMatch.start(game, {}, seeded(1));
    for (let n = 0; n < 5; n++) step(original);
    const then = seenByAll(original);
    for (let n = 0; n < 3; n++) step(original);
    original.resign(original.seats[0]);
    const record = original.record();
    const match = open(branchesOf(record)(5));
    expect([match.exact, seenByAll(match)]).toEqual([true, then]);
    step(match);
    expect([match.steps.length, record]).toEqual([6, original.record()]);
    expect(words(branchesOf(record)(9).obstacle)).toMatch(/The game is over here/);
  },
);

test('a record of the first release goes on from the middle', () => {
  const branchAtMove = branchesOf(wonRecord('spell-skrabak'));
  for (const move of [0, 37, 150]) {
    const match = open(branchAtMove(move));
    expect(match.position.state).toEqual(branchAtMove(move).state);
    step(match);
  }
});

test('a record that no longer replays goes on from its start or its stored end, and from nowhere unknown', () => {
  const record = cutRecord('new-heroes-taurean-equipped');
  const last = record.steps.length;
  const branchAtMove = branchesOf(record);
  expect(words(branchAtMove(last - 1).obstacle)).toMatch(/do not reach this position/);
  expect([0, last].map((move) => open(branchAtMove(move)).view().narrator)).toEqual(['A', record.state.narrator]);
});
