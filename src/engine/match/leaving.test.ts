// With three or more sides, one who resigns or is beaten drops out, and the rest play on.
import { describe, expect, test } from 'vitest';
import { gameById } from '../../games/index.ts';
import { createBot, createMatch, openMatch } from '../../index.ts';
import { seeded } from '../random.ts';

const fighter = (name, more = {}) => ({ name, st: 12, dx: 12, weapon: 'broadsword', ...more });
const wizard = (name) => ({ name, st: 14, dx: 16, iq: 16, spells: ['control-person'] });
const FOUR_SIDES = {
  custom: {
    sides: {
      red: [fighter('Red'), wizard('Red wizard')],
      blue: [fighter('Blue'), fighter('Blue archer', { weapon: 'small-bow' })],
      green: [fighter('Green', { weapon: 'dagger' }), wizard('Green wizard')],
      gold: [fighter('Gold')],
    },
  },
};

function playUntil(match, game, stop) {
  const bot = createBot(game, 'casual', { seed: 1 });
  while (!match.outcome && !stop(match)) {
    const [seat] = match.toMove;
    match.play(seat, bot.choose(match.view(seat), match.moves(seat)));
  }
  return match;
}

const valhalla = (stop, seed = 2) =>
  playUntil(createMatch('valhalla', { options: { players: 4, fenrirFirst: true }, seed }), 'valhalla', stop);
const rolesIn = (match) => match.view().battle?.hosts.map(({ player }) => `p${player + 1}`) ?? [];
const isDefending = (match) => rolesIn(match)[1] === match.toMove[0] && match.moves(match.toMove[0]).includes('done');

test.each([
  ['valhalla', { players: 5 }, 150],
  ['classics', FOUR_SIDES, 60],
])('in %s a seat may resign at any decision: it is never asked again, and never wins', (id, options, gap) => {
  const game = gameById(id);
  for (let seed = 0; seed < 40; seed++) {
    const random = seeded(seed, 5);
    const match = createMatch(id, { options, seed });
    const resigned = [];
    while (!match.outcome) {
      const [seat] = match.toMove;
      expect(resigned).not.toContain(seat);
      if (random.below(gap) > 0) {
        match.play(seat, random.pick(match.moves(seat)));
        continue;
      }
      const sidesLeft = match.inPlay.length;
      resigned.push(random.below(2) === 0 ? seat : random.pick(match.inPlay));
      match.resign(resigned.at(-1));
      if (sidesLeft === 2) expect(match.outcome.winners).toHaveLength(1);
      const view = match.view(match.toMove[0]);
      expect(game.view(game.imagine(view, random), match.toMove[0])).toEqual(view);
    }
    expect(match.outcome.winners.filter((seat) => resigned.includes(seat))).toEqual([]);
    expect(match.outcome.winners.length).toBeLessThan(2);
    expect(openMatch(match.record()).exact).toBe(true);
  }
});

describe('Valhalla', () => {
  test('the last two decide it, and one who is out can neither resign again nor be attacked', () => {
    const match = valhalla((now) => now.moves('p1').includes('attack:p3'));
    match.resign('p3');
    expect(match.moves('p1').filter((move) => move.startsWith('attack'))).toEqual(['attack:p2', 'attack:p4']);
    expect(() => match.resign('p3')).toThrow('Player 3 is out of the game.');
    match.resign('p1');
    expect([match.outcome, match.toMove]).toEqual([undefined, ['p2']]);
    match.resign('p2');
    expect(match.outcome).toEqual({ winners: ['p4'], reason: 'Player 2 resigned.' });
  });

  test('a defender who leaves loses the battle, and the hand stays unseen', () => {
    const match = valhalla(isDefending);
    const [attacker, defender] = rolesIn(match);
    const before = match.view(defender);
    match.resign(defender);
    const after = match.view();
    expect(after.players[attacker].captured).toBe(before.players[attacker].captured + 1);
    expect(after.buriedSize).toBe(before.buriedSize + before.hand.length);
  });

  test('an attacker who leaves calls the attack off', () => {
    const match = valhalla(isDefending);
    const [attacker, defender] = rolesIn(match);
    const { shields, warriors } = match.view().players[defender];
    match.resign(attacker);
    expect(match.view()).toMatchObject({ battle: null, players: { [defender]: { shields, warriors } } });
  });

  test('Fenrir leaves with his owner', () => {
    const isOwned = (now) => now.view().fenrir.owner !== null;
    const match = [1, 2, 3, 4, 5, 6, 7, 8, 9].map((seed) => valhalla(isOwned, seed)).find((one) => !one.outcome);
    match.resign(match.view().fenrir.owner);
    expect(match.view().fenrir).toMatchObject({ owner: null, gone: true });
  });
});

describe('a beaten side', () => {
  const sides = { red: [fighter('Red', { st: 30 })], blue: [fighter('Blue', { st: 30 })], gold: [fighter('Gold')] };
  const isDown = ({ status }) => status !== 'fighting';
  function withGoldBeaten() {
    const fights = [1, 2, 3, 4, 5, 6].map((seed) =>
      playUntil(createMatch('classics', { options: { custom: { sides } }, seed }), 'classics', (now) =>
        now.view().figures.some(isDown),
      ),
    );
    return fights.find((match) => !match.outcome && isDown(match.view().figures[2]));
  }

  test('cannot end the others’ fight, and is no winner when one of them resigns', () => {
    const match = withGoldBeaten();
    expect(() => match.resign('gold')).toThrow('Gold is out of the game.');
    match.resign('red');
    expect(match.outcome.winners).toEqual(['blue']);
  });

  test('has no say in a draw', () => {
    const match = withGoldBeaten();
    match.offerDraw('red');
    expect(() => match.declineDraw('gold')).toThrow('out of the game');
    match.offerDraw('blue');
    expect(match.outcome).toEqual({ winners: [], reason: 'Drawn by agreement.' });
  });
});
