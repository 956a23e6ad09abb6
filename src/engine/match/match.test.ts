import { describe, expect, test } from 'vitest';
import { createBot, createMatch, openMatch } from '../../index.ts';
import { toRecord } from './record.ts';

function played(moves, seed = 7) {
  const match = createMatch('grendel', { seed });
  const bot = createBot('grendel', 'casual', { seed: 1 });
  for (let n = 0; n < moves && !match.outcome; n++) {
    const [seat] = match.toMove;
    match.play(seat, bot.choose(match.view(seat), match.moves(seat)));
  }
  return match;
}

test('a seed gives the same game', () => {
  expect(played(80).record()).toEqual(played(80).record());
  expect(played(80, 8).record()).not.toEqual(played(80).record());
});

test('an unknown game, option, value, bot or seat names the valid ones', () => {
  expect(() => createMatch('chess')).toThrow(/"chess".*grendel/);
  expect(() => createMatch('grendel', { options: { father: true } })).toThrow(/"father".*mother, range/);
  expect(() => createMatch('grendel', { options: { range: 'far' } })).toThrow(/exact, up-to.*"far"/);
  expect(() => createBot('grendel', 'genius')).toThrow(/random, casual, strong/);
  expect(() => played(0).view('wiglaf')).toThrow(/grendel, beowulf/);
});

test('an illegal move says why', () => {
  expect(() => played(0).play('beowulf', 'pass')).toThrow(/waiting for grendel/);
  expect(() => played(0).play('grendel', 'go:1')).toThrow(/not the time to move/);
});

test('undo goes back to the last roll or draw, and no further', () => {
  const match = played(0);
  const start = match.record();
  match.play('grendel', 'pass');
  match.play('grendel', 'go:13');
  match.undo();
  match.undo();
  expect(match.record()).toEqual(start);
  for (const move of ['pass', 'go:13', 'pass']) match.play('grendel', move);
  expect(() => match.undo()).toThrow(/last roll, draw or reveal/);
});

test('resigning gives the game to the other seat', () => {
  const match = played(5);
  match.resign('grendel');
  expect(openMatch(match.record()).outcome.winners).toEqual(['beowulf']);
  expect(match.toMove).toEqual([]);
});

test('a draw needs every seat, and playing on declines it', () => {
  const match = played(0);
  match.offerDraw('beowulf');
  match.play('grendel', 'pass');
  match.offerDraw('grendel');
  expect(match.outcome).toBeUndefined();
  match.offerDraw('beowulf');
  expect(match.outcome.winners).toEqual([]);
});

describe('records', () => {
  const text = JSON.stringify(played(60).record(), null, 2);

  test('one with a BOM and CRLF opens', () => {
    expect(openMatch(`\uFEFF${text.replaceAll('\n', '\r\n')}`).record()).toEqual(JSON.parse(text));
  });

  test.each(
    [
      [text.slice(0, 900), /cut off/],
      [text.replace('"pass"', '"go:3"'), /edited/],
      [text.replace('"version": 1', '"version": 9'), /version 9/],
      ['{"name":"shopping"}', /not a Meadhall record/],
      ['null', /not a Meadhall record/],
      ['', /empty/],
      [new Uint8Array(65 * 2 ** 20), /limit.*64 MB/],
    ].map(([source, cause]) => ({ source, cause })),
  )('a bad one is refused: $cause', ({ source, cause }) => {
    expect(() => openMatch(source)).toThrow(cause);
  });

  test('one that today’s rules play differently opens with its log and last state, and play goes on', () => {
    const old = JSON.parse(text);
    old.state.hits[1] = 7;
    const match = openMatch(toRecord(old));
    expect(match.view().hits.beowulf).toBe(7);
    expect(match.log()).toEqual(played(60).log());
    match.play(match.toMove[0], match.moves(match.toMove[0])[0]);
    expect(openMatch(match.record()).view()).toEqual(match.view());
  });
});

test('a record of very many damaged steps is refused at the first', () => {
  const record = { ...played(0).record(), steps: Array(300_000).fill({}) };
  expect(() => openMatch(record)).toThrow('steps.0 is missing or wrong');
});
