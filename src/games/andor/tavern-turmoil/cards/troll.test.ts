// Where the Drunken Troll's cards meet the edge of the board, the clock and a large party.
import { describe, expect, test } from 'vitest';
import { Legend, thought } from '../../../../../test/support/games/legend.ts';
import { words } from '../../../../engine/language/words.ts';
import { trollOf } from './troll-moves.ts';

/** The warrior ends a turn on the Troll's space, and draws this card. */
function questions(space, card, ...dice) {
  const legend = new Legend({ enemy: 'varkur' }).tamed().where({ narrator: 'H' });
  trollOf(legend.state).space = space;
  return legend.set('warrior', { space, strength: 9 }).play('pass', thought(card), ...dice);
}

const cardsDrawn = ({ state }) => state.thoughts.bottom;

describe('sent 10 spaces on', () => {
  test('from 62 he comes to the tavern', () => {
    expect(questions(62, 'riddle', 4).at('drunken-troll')).toBe(72);
  });

  test.each([71, 72])('from %i he gets no further than 72, as 81 and 82 are walled off, and the turn ends', (space) => {
    const legend = questions(space, 'riddle', 4);
    expect({ troll: legend.at('drunken-troll'), cards: cardsDrawn(legend), next: legend.seat }).toEqual({
      troll: 72,
      cards: ['riddle'],
      next: 'archer',
    });
  });

  test('from 72 he leaves, once his own boulders wall it off', () => {
    expect(questions(72, 'boulder', 4).at('drunken-troll')).toBe(71);
  });
});

test('slipping away to a neighbour, he still avoids the tavern', () => {
  expect(questions(18, 'hurled-barrel', 4).at('drunken-troll')).toBe(36);
});

test('space 25 stays barred while he stands on it, and other spaces of his do not', () => {
  const legend = new Legend().tamed().set('warrior', { space: 23 });
  expect(legend.moves).not.toContain('go:25');
  expect(legend.drawsEvent(22).moves).toEqual(expect.arrayContaining(['go:25', 'go:22']));
});

describe('arm wrestling', () => {
  const challenged = (hour) =>
    new Legend({ enemy: 'varkur' }).where({ markers: [hour - 1, 0, 0, 0] }).meets('arm-wrestling');

  test('may be given up before the first round, for no hour and no overtime', () => {
    const legend = challenged(7).play('leave');
    expect(legend.state.markers[0]).toBe(7);
    expect(legend.hero().willpower).toBe(7);
    expect(legend.at('drunken-troll')).toBe(22);
  });

  test('says what the first round would cost', () => {
    const legend = challenged(7);
    expect(['fight-on', 'leave'].map((move) => words(legend.game.describe(legend.view(), move)))).toEqual([
      'Begin (overtime: −2 willpower)',
      'Give up',
    ]);
  });
});

test.each([5, 6])('the tackle ends that hero’s day in a party of %i too, and retires a marker', (heroes) => {
  const legend = new Legend({ heroes, enemy: 'varkur' }).meets('tackle', {}, 1);
  expect(legend.state.markers.filter((hour) => hour < 0)).toHaveLength(1);
  const turns = Array.from({ length: heroes }, () => legend.play('pass').seat);
  expect(turns).not.toContain('warrior');
  expect(legend.sleeps().hero().asleep).toBe(false);
});
