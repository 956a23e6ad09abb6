// A table can follow every figure from a first view and the events alone, without comparing states.
import { expect, test } from 'vitest';
import { SET_UPS } from '../../../test/support/games/set-ups.ts';
import { shortOrLong } from '../../../test/support/length.ts';
import { seeded } from '../../engine/random.ts';
import { distance } from './board/hex.ts';
import { followed } from './following.ts';
import { classics } from './index.ts';
import { figureNamed } from './state.ts';

const GAMES = shortOrLong(2, 25);
const MOST_MOVES = shortOrLong(300, 1000);

const factsOf = ({ id, at, facing, posture, hits, lent }) => ({ id, at, facing, posture, hits, lent: lent ?? 0 });

function checkWalk(view, { figure, from, via = [], to }) {
  if (from !== undefined) expect(from, 'where the move begins').toBe(figureNamed(view, figure).at);
  const path = [from ?? [], via, to].flat();
  for (const [step, hex] of path.slice(1).entries()) expect(distance(path[step], hex), 'a step').toBe(1);
}

const isInSight = ({ status, lastSeen }) => lastSeen === undefined && status !== 'away' && status !== 'entering';

/** Plays by the rules of thumb, so that figures meet, with random moves and `favoured` ones in between. */
function follow(options, seed, favoured = /^grapple|^agree/) {
  const random = seeded(seed);
  let heard = [];
  // A spectator hears no secret, and a side hears its own.
  const viewer = seed % 2 ? undefined : classics.seats(classics.options.parse(options))[0];
  const table = {
    roll: (sides) => 1 + random.below(sides),
    draw: (bag) => bag.splice(random.below(bag.length), 1)[0],
    tell: (event, audience) => (!audience || audience.includes(viewer)) && heard.push(event),
  };
  const state = classics.setUp(classics.options.parse(options), table);
  let known = classics.view(state, viewer);
  const kinds = new Set();
  for (let played = 0; played < MOST_MOVES && !state.outcome; played++) {
    const [seat] = classics.toMove(state);
    const moves = classics.moves(state, seat);
    const liked = moves.filter((move) => favoured.test(move));
    const choose = () => classics.bot.casual(classics.view(state, seat), moves, random, {});
    const move =
      liked.length > 0 && random.below(3) ? random.pick(liked) : random.below(2) ? random.pick(moves) : choose();
    heard = [];
    classics.apply(state, seat, move, table);
    const view = classics.view(state, viewer);
    for (const event of heard) {
      if (event.kind === 'move') checkWalk(known, event);
      known = followed(known, event, view);
      kinds.add(event.gait ?? event.kind);
    }
    const seen = view.figures.filter(isInSight);
    expect(
      seen.map(({ id }) => factsOf(figureNamed(known, id))),
      `seed ${seed}, move ${played}, ${move}: ${heard.map(({ kind }) => kind)}`,
    ).toEqual(seen.map(factsOf));
  }
  return kinds;
}

test.each(SET_UPS.filter(({ game }) => game === classics))('$name', ({ options }) => {
  for (let seed = 1; seed <= GAMES; seed++) follow(options, seed);
});

test.each([
  [
    ['teleport', 'sleep', 'aid'],
    ['teleports', 'lulled', 'lent'],
  ],
  [
    ['invisibility', 'fire', 'slippery-floor'],
    ['found', 'onward'],
  ],
  [
    ['illusion', 'summon-giant', 'summon-small-dragon'],
    ['appears', 'weakened'],
  ],
])('wizards who know %j', (spells, expected) => {
  const wizard = (name, at) => ({ name, st: 30, dx: 16, iq: 16, ma: 3, spells, at });
  const guard = (name, at) => ({ name, st: 18, dx: 10, at });
  const sides = {
    red: [wizard('Groa', [-2, 0]), guard('Ragna', [-1, -1])],
    blue: [wizard('Kirke', [2, 0]), guard('Ulf', [1, 1])],
  };
  const options = { custom: { board: { width: 9, height: 7 }, sides } };
  const kinds = [];
  for (let seed = 1; seed <= 2 * GAMES; seed++) kinds.push(...follow(options, seed, /^(cast|grapple|agree|as:st)/));
  expect(kinds).toEqual(expect.arrayContaining(expected));
});
