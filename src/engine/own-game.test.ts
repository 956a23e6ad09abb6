import { expect, test } from 'vitest';
import { SET_UPS } from '../../test/support/games/set-ups.ts';
import { createMatch, defineGame, imagineMatch, openMatch, simulate } from '../index.ts';
import { seeded } from './random.ts';

/** Who takes the last stone wins. Leaving a multiple of four wins for sure. */
const NIM = {
  id: 'nim',
  title: 'Nim',
  options: { stones: 6 },
  seats: () => ['north', 'south'],
  setUp: ({ stones }) => ({ stones, mover: 'north' }),
  toMove: ({ mover }) => [mover],
  moves: ({ stones }) => ['1', '2', '3'].slice(0, stones),
  apply(state, seat, move) {
    state.stones -= Number(move);
    if (state.stones > 0) state.mover = seat === 'north' ? 'south' : 'north';
  },
  outcome: ({ stones, mover }) => (stones === 0 ? { winners: [mover], reason: 'The last stone is taken.' } : undefined),
};
const nim = defineGame(NIM);

test('an own game has refusals, undo, a record and a bot that searches', () => {
  const match = createMatch(nim, { options: { stones: 5 } });
  expect(() => match.play('south', '1')).toThrow(/waiting for north/);
  match.play('north', '3');
  match.undo();
  match.play('north', '1');
  expect(openMatch(JSON.stringify(match.record()), { game: nim }).view().stones).toBe(4);
  expect(simulate(nim, { bots: ['strong', 'random'], games: 20, seed: 1 }).wins.north).toBe(20);
});

test('what is wrong with an own game or its options is named', () => {
  expect(() => defineGame({ ...NIM, apply: undefined })).toThrow(/needs the functions apply/);
  expect(() => defineGame({ ...NIM, view: (state) => state })).toThrow(/both view and imagine/);
  const played = (change) => () => simulate(defineGame({ ...NIM, ...change }), { bots: 'casual', games: 1 });
  expect(played({ ruleOfThumb: () => '4' })).toThrow(/ruleOfThumb chose "4"/);
  expect(played({ setUp: () => ({ stones: 5, mover: 'north', seat: 1 }) })).toThrow(/another name/);
  expect(() => imagineMatch('valhalla', createMatch('grendel').view())).toThrow(/no view of Valhalla/);
  expect(() => createMatch(nim, { options: { stones: 'six' } })).toThrow(/stones must be a number/);
  expect(() => createMatch(nim, { options: { piles: 2 } })).toThrow(/"piles".*stones/);
  expect(() => openMatch(createMatch('grendel').record(), { game: nim })).toThrow(/not a record of Nim/);
});

const loop = {};
loop.self = loop;

test.each([
  [new Map(), /state.extra is a Map/],
  [[1, new Date()], /state.extra\[1\] is a Date/],
  [{ score: Number.NaN }, /state.extra.score is NaN/],
  [[undefined], /state.extra\[0\] is undefined/],
  [() => 1, /state.extra is a function/],
  [loop, /contains itself/],
])('a state that is not plain JSON is refused, at the start and after a move: %#', (extra, message) => {
  const setUp = (options) => ({ ...NIM.setUp(options), extra });
  expect(() => createMatch(defineGame({ ...NIM, setUp }))).toThrow(message);

  const spoiling = defineGame({ ...NIM, apply: (state) => Object.assign(state, { extra }) });
  const match = createMatch(spoiling);
  expect(() => match.play('north', '1')).toThrow(message);
  expect(match.record().steps).toEqual([]);
  expect(() => simulate(spoiling, { bots: 'casual', games: 1 })).toThrow(message);
});

test('a winner who is not a seat is refused', () => {
  const outcome = ({ stones }) => (stones === 0 ? { winners: ['North'], reason: 'The last stone.' } : undefined);
  const game = defineGame({ ...NIM, outcome });
  const message = /Unknown winner "North". Choose from: north, south/;
  expect(() => createMatch(game, { options: { stones: 1 } }).play('north', '1')).toThrow(message);
  expect(() => simulate(game, { bots: 'random', games: 1 })).toThrow(message);
});

test.each(SET_UPS)('a match imagined from a view of $name has its seats and moves', ({ game, options }) => {
  const match = createMatch(game.id, { options, seed: 1 });
  const random = seeded(1);
  for (let played = 0; played < 12 && !match.outcome; played++) {
    const [seat] = match.toMove;
    const trial = imagineMatch(game.id, JSON.parse(JSON.stringify(match.view(seat))), { seed: played });
    expect([trial.seats, trial.moves(seat).toSorted()]).toEqual([match.seats, match.moves(seat).toSorted()]);
    const move = random.pick(match.moves(seat));
    for (const one of [trial, match]) one.play(seat, move);
    expect(() => trial.record()).toThrow(/has no record/);
  }
});

test('an own game’s events and outcome keep their own fields, whatever those are called', () => {
  const chatty = defineGame({
    ...NIM,
    apply(state, seat, move, table) {
      NIM.apply(state, seat, move);
      table.tell?.({ kind: 'take', text: 'Taken.', v: 'left' });
    },
    outcome: (state) => NIM.outcome(state) && { ...NIM.outcome(state), score: 7 },
  });
  const match = createMatch(chatty, { options: { stones: 2 } });
  match.play('north', '2');
  const reopened = openMatch(JSON.stringify(match.record()), { game: chatty });
  expect(reopened.log()).toEqual([{ kind: 'take', text: 'Taken.', v: 'left' }]);
  expect(reopened.outcome).toEqual({ winners: ['north'], reason: 'The last stone is taken.', score: 7 });
});
