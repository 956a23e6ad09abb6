// Records that release 31fa722 stored in mid-game. Never regenerate them.
import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { RunningMatch } from '../../src/engine/match/match.ts';
import { seeded } from '../../src/engine/random.ts';
import { classics } from '../../src/games/classics/index.ts';
import { createBot, openMatch } from '../../src/index.ts';
import { shortOrLong } from '../support/length.ts';
import { logOf, storedJson } from '../support/released.ts';

const NAMES = readdirSync('test/fixtures/2/records').map((file) => file.replace('.json.gz', ''));

const toldTo = (record, seat) =>
  logOf(record)
    .filter(({ audience }) => !audience || audience.includes(seat))
    .map(({ audience, ...event }) => event);

function playOn(match, game, moves) {
  const bot = createBot(game, 'casual', { seed: 1 });
  for (let made = 0; made < moves && !match.outcome; made++) {
    const [seat] = match.toMove;
    match.play(seat, bot.choose(match.view(seat), match.moves(seat)));
  }
}

test.each(NAMES)('%s opens with each seat’s whole log, plays on, and is saved again', (name) => {
  const record = storedJson(`2/records/${name}.json`);
  const match = openMatch(record, { seed: 1 });
  for (const seat of match.seats) expect(match.log(seat)).toEqual(toldTo(record, seat));

  playOn(match, record.game, shortOrLong(25, 5000));
  const saved = match.record();
  expect(saved.steps.slice(0, record.steps.length)).toEqual(record.steps);
  expect(saved.steps.length).toBeGreaterThan(record.steps.length);
  expect(openMatch(saved).view()).toEqual(match.view());
});

test.each(NAMES.filter((name) => /^(wizards|staged|article)/.test(name)))(
  'in %s every fighter stands where it stood, with its hits',
  (name) => {
    const record = storedJson(`2/records/${name}.json`);
    const fighters = ({ figures }) =>
      figures.filter(({ status }) => status === 'fighting').map(({ id, at, hits }) => ({ id, at, hits }));
    expect(fighters(openMatch(record).record().state)).toEqual(fighters(record.state));
  },
);

test.each(NAMES.filter((name) => /^article|^staged-(fleece|goliath|horatius)/.test(name)))(
  'the upgraded state of %s is the one that its moves reach today',
  (name) => {
    expect(RunningMatch.resume(classics, storedJson(`2/records/${name}.json`), seeded(1)).exact).toBe(true);
  },
);
