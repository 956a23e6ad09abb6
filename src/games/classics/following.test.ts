// A table can follow every figure from a first view and the events alone, without comparing states.
import { expect, test } from 'vitest';
import { SET_UPS } from '../../../test/support/games/set-ups.ts';
import { shortOrLong } from '../../../test/support/length.ts';
import { seeded } from '../../engine/random.ts';
import { distance } from './board/hex.ts';
import { classics } from './index.ts';

const GAMES = shortOrLong(2, 25);
const MOST_MOVES = shortOrLong(300, 1000);

const POSTURES = {
  stand: 'standing',
  prone: 'prone',
  fall: 'prone',
  waking: 'prone',
  lulled: 'asleep',
};

const factsOf = ({ at, facing, posture, hits, lent = 0 }) => ({ at, facing, posture, hits, lent });

/** What a spectator knows of the figures. */
class Follower {
  constructor(view) {
    this.figures = Object.fromEntries(view.figures.map((figure) => [figure.id, factsOf(figure)]));
  }

  place({ figure, to, at = to, facing }) {
    if (typeof at === 'number') Object.assign(this.figures[figure], { at, facing });
  }

  lose(id, st) {
    const figure = this.figures[id];
    const ofLoan = Math.min(st, figure.lent);
    figure.lent -= ofLoan;
    figure.hits += st - ofLoan;
  }

  walk(event) {
    const { figure, from, via = [], to } = event;
    if (from !== undefined) expect(from, 'where the move begins').toBe(this.figures[figure].at);
    const path = [from ?? [], via, to].flat();
    for (const [step, hex] of path.slice(1).entries()) expect(distance(path[step], hex), 'a step').toBe(1);
    this.place(event);
  }

  hear(event) {
    const { figures } = this;
    const { kind, figure: id, disguise } = event;
    if (disguise) figures.beowulf = figures[disguise];
    if (kind in POSTURES) figures[id].posture = POSTURES[kind];
    switch (kind) {
      case 'move':
        return this.walk(event);
      case 'turns':
        return Object.assign(figures[id], { facing: event.facing });
      case 'appears':
        figures[id] = factsOf({ ...event, posture: 'standing', hits: 0 });
        return;
      case 'arrives':
      case 'disengage':
      case 'follow':
      case 'found':
      case 'lulled':
      case 'retreat':
      case 'revenge':
      case 'shoved':
      case 'stumble':
        return this.place(event);
      case 'teleports':
      case 'break-free':
        if (event.works === false) return;
        if (figures[id].posture === 'brawling') figures[id].posture = 'standing';
        return this.place(event);
      case 'grapple':
      case 'ambush':
        for (const one of [id, event.target, ...(event.dragged ?? [])])
          Object.assign(figures[one], { at: event.at, posture: 'brawling' });
        return;
      case 'untangled':
        for (const one of event.figures) {
          this.place(one);
          figures[one.figure].posture = 'prone';
        }
        return;
      case 'hall-wakes':
        for (const one of Object.values(figures)) if (one.posture === 'asleep' && !one.isOut) one.posture = 'prone';
        return;
      case 'dead':
      case 'unconscious':
        return Object.assign(figures[id], { isOut: true });
      case 'wound':
      case 'hits-wall':
        return this.lose(id, event.damage);
      case 'cost':
      case 'upkeep':
      case 'breath-cost':
        return this.lose(id, event.st);
      case 'cast':
        return this.lose(id, event.shownCost ?? 0);
      case 'weakened':
        return this.lose(id, event.lost);
      case 'lent':
        return Object.assign(figures[id], { lent: event.st });
    }
  }
}

const isInSight = ({ status, lastSeen }) => lastSeen === undefined && status !== 'away' && status !== 'entering';

/** Plays by the rules of thumb, so that figures meet, with random moves and `favoured` ones in between. */
function follow(options, seed, favoured = /^grapple|^agree/) {
  const random = seeded(seed);
  let heard = [];
  const table = {
    roll: (sides) => 1 + random.below(sides),
    draw: (bag) => bag.splice(random.below(bag.length), 1)[0],
    tell: (event, audience) => audience || heard.push(event),
  };
  const state = classics.setUp(classics.options.parse(options), table);
  const follower = new Follower(classics.view(state, undefined));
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
    for (const event of heard) {
      follower.hear(event);
      kinds.add(event.gait ?? event.kind);
    }
    const seen = classics.view(state, undefined).figures.filter(isInSight);
    expect(
      seen.map(({ id }) => ({ id, ...factsOf(follower.figures[id]) })),
      `seed ${seed}, move ${played}, ${move}: ${heard.map(({ kind }) => kind)}`,
    ).toEqual(seen.map((figure) => ({ id: figure.id, ...factsOf(figure) })));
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
