// What the first release stored of Tavern Turmoil opens whole, and plays on.

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { afterAll, describe, expect, test } from 'vitest';
import { createBot, openMatch } from '../../src/index.ts';
import { scratchFolder, serve } from '../support/command.ts';
import { shortOrLong } from '../support/length.ts';
import { CUT, cutRecord, logOf, STORED_MATCHES, unpacked, WON, wonRecord } from '../support/released.ts';
import { call, newMatch } from '../support/server/client.ts';

const folder = scratchFolder();

/** The fields that a view is promised to keep. */
const promised = ({ narrator, heroes, creatures }) => ({
  narrator,
  heroes: Object.values(heroes).map(({ space, strength, willpower, gold }) => [space, strength, willpower, gold]),
  creatures: creatures.map(({ kind, space }) => [kind, space]),
});

test.each(CUT)('the record “%s” opens with its log and position, and is played to an end', (name) => {
  const record = cutRecord(name);
  const match = openMatch(record, { seed: 1 });
  expect(match.log()).toEqual(logOf(record));
  expect(promised(match.view())).toEqual(promised(record.state));
  expect(match.toMove).toEqual(record.outcome ? [] : [record.state.agenda.at(-1).hero]);
  // The planner is dear, so once it has shown that it can go on from here, chance plays the rest.
  const [planner, chance] = ['casual', 'random'].map((name) => createBot('tavern-turmoil', name, { seed: 1 }));
  for (let moves = 0; moves < 3000 && !match.outcome; moves++) {
    const [seat] = match.toMove;
    match.play(seat, (moves < shortOrLong(2, 12) ? planner : chance).choose(match.view(seat), match.moves(seat)));
  }
  expect(match.outcome).toBeDefined();
  expect(openMatch(JSON.stringify(match.record())).view()).toEqual(match.view());
});

test.each(WON)('the won example %s opens with its log, its position and its win', (name) => {
  const record = wonRecord(name);
  const match = openMatch(record);
  expect([match.log(), promised(match.view()), match.outcome.winners]).toEqual([
    logOf(record),
    promised(record.state),
    record.options.heroes,
  ]);
});

describe('the database', async () => {
  const file = join(folder, 'old.sqlite');
  writeFileSync(file, unpacked('database.sqlite'));
  const { url, stop } = await serve('--database', file);
  afterAll(() => stop());

  test.each(Object.entries(STORED_MATCHES))('“%s” is served whole, and its tokens play', async (name, stored) => {
    const { id, seats, canTakeBack } = stored;
    const record = cutRecord(name);
    const seen = await call(url, `/${id}`);
    expect([seen.log, promised(seen.view), seen.outcome]).toEqual([
      logOf(record),
      promised(record.state),
      record.outcome,
    ]);
    if (record.outcome) {
      const { status: _, ...exported } = await call(url, `/${id}/record`);
      expect(openMatch(exported).log()).toEqual(logOf(record));
      return;
    }
    if (canTakeBack) {
      const asker = record.steps.at(-1).seat;
      for (const seat of new Set([asker, ...Object.keys(seats)]))
        await call(url, `/${id}/take-back`, { token: seats[seat], body: { version: seen.version, agree: true } });
      expect((await call(url, `/${id}`)).toMove).toEqual([asker]);
    }
    const token = seats[(await call(url, `/${id}`)).toMove[0]];
    const { version, moves } = await call(url, `/${id}`, { token });
    expect((await call(url, `/${id}/moves`, { token, body: { version, move: moves[0] } })).status).toBe(200);
  });
});

test('a take-back over steps that today’s rules refuse says why, and leaves the match as it is', async () => {
  const file = join(folder, 'corrected.sqlite');
  const { url, stop } = await serve('--database', file);
  try {
    const match = await newMatch(url, {
      game: 'tavern-turmoil',
      options: { heroes: ['dwarf', 'taurean'], task: 'spell' },
    });
    for (const move of ['gold:dwarf:3', 'strength:dwarf:2', 'pass']) await match.step(() => move);
    const database = new Sqlite(file);
    database.prepare('update steps set step = ? where version = 2').run('{"seat":"taurean","move":"buy:helm"}');
    database.close();
    const { status, error } = await match.post('dwarf', 'take-back', { version: 3, agree: true });
    expect([status, error.message]).toEqual([422, expect.stringMatching(/under earlier rules/)]);
    expect(await match.get('dwarf')).toMatchObject({ version: 3, takeBack: null });
  } finally {
    await stop();
  }
});
