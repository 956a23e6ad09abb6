// Two fights that differ only in where a hidden wizard stands are the same to his foes, until somebody comes upon him.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { roll } from '../../../../test/support/games/arena.ts';
import { circle, man } from '../../../../test/support/games/wizards.ts';
import { shortOrLong } from '../../../../test/support/length.ts';
import { seeded } from '../../../engine/random.ts';
import { classics } from '../index.ts';
import { occupant } from './bodies.ts';
import { distance, hexAt } from './hex.ts';
import { boardOf } from './terrain.ts';

const HAZARDS = ['fire', 'slippery-floor', 'avert', 'rope', 'sleep', 'summon-wolf', 'create-wall', 'magic-fist'];

/** Groa has just hidden among her friends, a giant and a coward with them. */
function crowd() {
  const red = [
    man('Orm', [-2, 0], { weapon: 'spear' }),
    man('Egil', [-3, 1], { weapon: 'longbow', morale: 3 }),
    man('Heid', [-2, -1], { iq: 16, st: 30, spells: ['blur', 'fire', 'summon-wolf'] }),
    man('Jotun', [-3, 3], { st: 30, size: 3, facing: 0 }),
  ];
  const more = { red, blue: [man('Kirke', [4, -1], { st: 30, iq: 16, spells: HAZARDS })] };
  const scenario = { board: { width: 11, height: 7 } };
  const fight = circle({}, { st: 40, spells: ['invisibility', 'blur'] }, { ...more, scenario });
  return fight.casts('invisibility:groa', roll(8)).nextTurn().state;
}

/** Plays a move, and gives all that blue learns from it. */
function playFor(state, seat, move, seed) {
  const luck = seeded(seed);
  const told = [];
  const tell = (event, audience) => (audience?.includes('blue') ?? true) && told.push(event);
  classics.apply(state, seat, move, { roll: (sides) => luck.roll(sides), draw: (bag) => luck.draw(bag), tell });
  const view = classics.view(state, 'blue');
  return { told, view, toMove: classics.toMove(state), moves: classics.moves(state, 'blue') };
}

const isLost = ({ figures: [groa] }) => groa.lastSeen !== undefined;

/** A verb first, so that the many hexes do not crowd out the rest. Groa keeps hiding. */
function anyOf(moves, { agenda }, random) {
  const verbOf = (move) => move.split(':')[0];
  const hers = agenda.at(-1).figure === 0 ? moves.filter((move) => /^(keep|stay|hold|select|pass)/.test(move)) : moves;
  const verb = hers.includes('keep') ? 'keep' : random.pick([...new Set(hers.map(verbOf))]);
  return random.pick(hers.filter((move) => verbOf(move) === verb));
}

test('no log, view, question or list of moves tells where a hidden figure stands', () => {
  const start = crowd();
  const isFree = (hex) => !occupant(start, hex) && distance(hex, hexAt(0, 0)) <= 4;
  const hexes = fc.shuffledSubarray(boardOf(start).hexes.filter(isFree), { minLength: 2, maxLength: 2 });
  let compared = 0;
  const hidesAlike = (places, seed) => {
    const random = seeded(seed);
    const [here, there] = places.map((at) => {
      const state = classics.clone(start);
      state.figures[0].at = at;
      return state;
    });
    for (let made = 0; made < 60 && !here.outcome; made++) {
      const [seat] = classics.toMove(here);
      const open = new Set(classics.moves(there, seat));
      const shared = classics.moves(here, seat).filter((move) => open.has(move));
      if (shared.length === 0) return;
      const move = anyOf(shared, here, random);
      const [seen, seenThere] = [here, there].map((state) => playFor(state, seat, move, seed + made));
      if ([seen, seenThere].some(({ told }) => told.some(({ kind }) => kind === 'found')) || !isLost(here)) return;
      expect(seenThere, `what blue learns from ${move}`).toEqual(seen);
      compared++;
    }
  };
  const numRuns = shortOrLong(25, 1000);
  fc.assert(fc.property(hexes, fc.nat(), hidesAlike), { seed: 793, numRuns, endOnFailure: true });
  expect(compared).toBeGreaterThan(200);
});
