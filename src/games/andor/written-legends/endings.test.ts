// Every game of a written legend ends. Each turn comes to an end, and no position is one that cannot change.

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { legalLegends } from '../../../../test/support/games/random-legends.ts';
import { shortOrLong } from '../../../../test/support/length.ts';
import { moveOutOfTurn } from '../../../bots/out-of-turn.ts';
import { tryWords } from '../../../engine/language/words.ts';
import { seeded } from '../../../engine/random.ts';
import { HERO_IDS } from '../base/pieces.ts';
import { companions } from '../planner/index.ts';
import { legendOf } from './cache.ts';
import { andor } from './index.ts';

/** With no hour spent and no day ended. Sharing out a card's goods, a point at a time, stays well below this. */
const MOST_MOVES_AT_ONE_TIME = 400;
const MOST_EVENTS_IN_ONE_MOVE = 2000;
/** The narrator takes 13 steps, and the Star Shield can hold back two. */
const MOST_DAYS = 16;

/** The companions, with so little thought that a game takes a moment. */
const hasty = companions(legendOf, { casual: 12, estimate: 12, strong: 12 });

/** The first `erratic` heroes make random moves, and companions play the rest. */
function playToTheEnd(legend, heroes, seed, erratic) {
  const random = seeded(seed);
  const events = [];
  const table = {
    roll: (sides) => random.roll(sides),
    draw: (bag) => random.draw(bag),
    tell(event) {
      if (events.push(event) > MOST_EVENTS_IN_ONE_MOVE) throw new Error(`A move never ends: ${event.kind}`);
    },
  };
  const state = andor.setUp({ legend, heroes, difficulty: 'printed' }, table);
  const notebook = { people: heroes.slice(0, erratic) };
  const bots = Object.fromEntries(heroes.slice(erratic).map((id) => [id, 'casual']));
  let [time, movesAtThisTime] = ['', []];
  while (!state.outcome) {
    const [waited] = andor.toMove(state);
    const moves = andor.moves(state, waited);
    expect(moves, `the moves of ${waited}, for whom the game waits`).not.toEqual([]);
    const { seat, move } = moveOutOfTurn(andor, state, bots) ?? {
      seat: waited,
      move: bots[waited] ? hasty.casual(andor.view(state, waited), moves, random, notebook) : random.pick(moves),
    };
    if (!andor.isLegal(state, seat, move)) throw new Error(`${seat} chose ${move}, which is not legal.`);
    andor.apply(state, seat, move, table);
    const unworded = events.splice(0).filter((event) => !tryWords(andor.describeEvent(event, state)));
    expect(unworded, 'events without words').toEqual([]);
    const now = `day ${state.day}, hours ${state.markers}`;
    if (now !== time) [time, movesAtThisTime] = [now, []];
    if (movesAtThisTime.push(move) > MOST_MOVES_AT_ONE_TIME)
      throw new Error(`A turn never ends, on ${now}: ${movesAtThisTime.slice(-8).join(', ')}, …`);
    if (state.day > MOST_DAYS) throw new Error(`The legend is still open on day ${state.day}, at ${state.narrator}.`);
  }
  expect(tryWords(state.outcome.reason), 'why the game ended').toMatch(/\w/);
}

const games = [legalLegends, fc.shuffledSubarray([...HERO_IDS], { minLength: 2, maxLength: 6 }), fc.nat()];

test.each([
  ['companions bring', 0, shortOrLong(15, 400)],
  ['companions and one erratic person bring', 1, shortOrLong(10, 400)],
  ['random moves bring', 6, shortOrLong(60, 2000)],
])('%s any legal legend to an end', (_, erratic, numRuns) => {
  const ends = (legend, heroes, seed) => playToTheEnd(legend, heroes, seed, erratic);
  fc.assert(fc.property(...games, ends), { seed: erratic, numRuns, endOnFailure: true });
});
