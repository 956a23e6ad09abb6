// Gems, the Star Shield, free actions between rounds, and other small rules of the base.

import { describe, expect, test } from 'vitest';
import { Legend } from '../../../../../test/support/games/legend.ts';
import { words } from '../../../../engine/language/words.ts';
import { forecast } from '../forecast.ts';

const starShield = () => ({ kind: 'star-shield', uses: 2 });
const skips = (legend) => legend.moves.filter((move) => move.startsWith('skip:'));

describe('gems', () => {
  const gem = (space) => ({ kind: 'gem', id: 'green-lure', value: 2, space });
  const board = (...tokens) => new Legend({ task: 'journey-of-the-past' }).cured().where({ tokens });

  test('a marching creature steps onto one that lures, which is then lost', () => {
    const legend = board(gem(18)).where({ creatures: [{ kind: 'gor', space: 17 }] });
    expect(forecast(legend.context).marches).toMatchObject([{ from: 17, to: 18 }]);
    expect([legend.sleeps().spaces('gor'), legend.spaces('gem')]).toEqual([[18], []]);
  });

  test('only the first to march is drawn, and one that an event moves follows its arrow', () => {
    const gors = () => [14, 17].map((space) => ({ kind: 'gor', space }));
    expect(board(gem(18)).where({ creatures: gors() }).sleeps().spaces('gor')).toEqual([6, 18]);
    expect(board(gem(18)).where({ creatures: gors() }).drawsEvent(18).play('decline').spaces('gor')).toEqual([2, 17]);
  });

  test('one that is put down on a creature’s space is lost, and one that is carried is safe', () => {
    const legend = board()
      .where({ creatures: [{ kind: 'gor', space: 72 }] })
      .set('warrior', { items: ['green-lure', 'blue-lure'].map((id) => ({ kind: 'gem', id })) })
      .play('drop:green-lure');
    expect([legend.spaces('gem'), legend.hero().items]).toEqual([[], [{ kind: 'gem', id: 'blue-lure' }]]);
  });

  test('an ordinary one does not lure, and is safe on a creature’s space', () => {
    const legend = board(...[6, 18].map((space) => ({ kind: 'gem', value: 2, space })));
    legend.where({ creatures: [{ kind: 'gor', space: 17 }] }).sleeps();
    expect({ gors: legend.spaces('gor'), gems: legend.spaces('gem') }).toEqual({ gors: [6], gems: [6, 18] });
  });

  test('the spell’s gems do not lure: a Gor on 21 follows its arrow past the one on 5', () => {
    const legend = new Legend({ task: 'spell' }).where({ creatures: [{ kind: 'gor', space: 21 }] }).sleeps();
    expect({ gors: legend.spaces('gor'), gems: legend.spaces('gem') }).toEqual({
      gors: [4],
      gems: [5, 26, 40, 52, 66],
    });
  });

  test.each(['merrik', 'black-heralds'])('those of %s do not lure either', (enemy) => {
    const legend = new Legend({ enemy }).revealed().where({ creatures: [{ kind: 'gor', space: 19 }] });
    expect(legend.sleeps().spaces('gor')).toEqual([3]);
  });
});

describe('the Star Shield at sunrise', () => {
  const bearing = (creatures) =>
    new Legend()
      .tamed()
      .where({ creatures })
      .set('warrior', { items: [starShield()] });

  test('when the event moves the Troll into a Gor’s way, the bearer may still skip the march', () => {
    // The Gor's arrow points from 13 to 6, and from there to the castle.
    const afterTheEvent = () =>
      bearing([{ kind: 'gor', space: 13 }])
        .where({ shields: 0 })
        .sleeps(6)
        .plays('decline', 'decline');
    const legend = afterTheEvent();
    expect(legend.at('drunken-troll')).toBe(6);
    expect(words(legend.game.warning(legend.view(), 'decline'))).toMatch(/A Gor would enter the castle/);
    expect([legend.plays('skip:gor', 'decline').spaces('gor'), legend.outcome]).toEqual([[13], undefined]);
    expect(afterTheEvent().play('decline').outcome.winners).toEqual([]);
  });

  test('the bearer may decide step by step, knowing the steps before', () => {
    const legend = bearing([
      { kind: 'gor', space: 48 },
      { kind: 'troll', space: 45 },
    ])
      .sleeps()
      .plays('decline', 'next');
    expect([legend.spaces('gor'), legend.spaces('troll')]).toEqual([[16], [45]]);
    expect(skips(legend)).toEqual(['skip:troll', 'skip:narrator']);
    expect([legend.plays('next', 'skip:narrator').spaces('troll'), legend.state.narrator]).toEqual([[43], 'A']);
  });

  test('only steps that would change something are offered', () => {
    const legend = bearing([{ kind: 'gor', space: 48, still: true }]).sleeps();
    expect(skips(legend)).toEqual(['skip:event', 'skip:narrator']);
    legend.state.wells[0].full = false;
    expect(skips(legend)).toEqual(['skip:event', 'skip:wells', 'skip:narrator']);
    const dragon = new Legend({ enemy: 'korat' }).revealed().set('warrior', { items: [starShield()] });
    expect(skips(dragon.sleeps())).toContain('skip:wells');
  });
});

describe('between rounds', () => {
  // A tie: 18 and a 5, against the Troll's 14 and three 3s.
  const afterARound = (values, markers = [3, 0, 0, 0]) =>
    new Legend()
      .where({ creatures: [{ kind: 'troll', space: 72 }], markers })
      .set('warrior', { strength: 18, ...values })
      .fights('warrior', 72, 5, 1, 1);

  test('a hero may eat a herb, turn the hourglass and play the flute', () => {
    const legend = afterARound({ items: [{ kind: 'herb', value: 3 }, { kind: 'hourglass' }, { kind: 'flute' }] });
    legend.plays('keep', 'eat:herb-3', 'hourglass:warrior').play('flute', 2);
    expect([legend.asking, legend.hero().willpower, legend.state.markers[0]]).toEqual(['go-on', 7 + 3 + 2, 4 - 3]);
  });

  test('the falcon and the torch wait until the battle is over', () => {
    const offered = (kind) => afterARound({ items: [{ kind }] }).moves.filter((move) => move.startsWith(kind));
    expect([offered('falcon'), offered('torch')]).toEqual([[], []]);
  });

  test('a hero who is out of hours is asked only if a free action could bring one', () => {
    const late = (items) => afterARound({ items, willpower: 9 }, [9, 0, 0, 0]);
    expect(late([]).state.battle).toBeNull();
    const legend = late([{ kind: 'hourglass' }]);
    expect(legend.moves).not.toContain('fight-on');
    expect(legend.play('hourglass:warrior').moves).toContain('fight-on');
  });
});

test('a falcon flies once a day, whoever holds it', () => {
  const legend = new Legend()
    .set('warrior', { items: [{ kind: 'falcon' }] })
    .plays('falcon:dwarf', 'give:falcon:archer');
  const flights = () => legend.game.moves(legend.state, 'archer').filter((move) => move.startsWith('falcon'));
  expect(flights()).toEqual([]);
  legend.sleeps();
  expect(flights()).toHaveLength(3);
});

test('the wizard turns her own roll of the flute, and nobody else’s', () => {
  const bearing = (id) => new Legend().set(id, { items: [{ kind: 'flute' }] });
  expect(bearing('wizard').as('wizard', 'flute', 1).hero('dwarf').willpower).toBe(7 + 6);
  expect(bearing('archer').as('archer', 'flute', 1).hero('dwarf').willpower).toBe(7 + 1);
});

test('strength 3 with a doubled 5 makes 13 against the wolf’s 12, and the wolves have 3', () => {
  const legend = new Legend()
    .cured()
    .set('warrior', { space: 24, strength: 3, items: [{ kind: 'brew', uses: 2 }] })
    .play('fight:alpha-wolf', 5, 1, 1)
    .play('brew');
  expect([legend.last('Heroes'), legend.last('Foe'), legend.state.wolves.strength]).toEqual([13, 12, 3]);
});
