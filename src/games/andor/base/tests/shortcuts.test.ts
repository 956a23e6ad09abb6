// A shortcut never hides a better move. Wherever the rules leave out a choice or answer by themselves, what is offered
// is compared with all that could be done. The changes to a roll are in `roll-choices.test.ts`.
import { describe, expect, test } from 'vitest';
import { Legend } from '../../../../../test/support/games/legend.ts';
import { copy, range, total } from '../../../../engine/lists.ts';
import { seeded } from '../../../../engine/random.ts';
import { ENEMY_NUMBERS } from '../../tavern-turmoil/ids.ts';
import { queue } from '../agenda.ts';
import { share } from '../heroes/sharing.ts';
import { HERO_IDS } from '../pieces.ts';
import { present } from '../state.ts';
import { SUNRISE_PARTS } from '../step.ts';
import { EVENT_NUMBERS } from '../sunrise/events.ts';

/** What is true after every way of answering the questions of one kind. */
function endsOf({ game, state }, kind, outcomeOf) {
  if (present(state).kind !== kind) return new Set([outcomeOf(state)]);
  const [seat] = game.toMove(state);
  const ends = game.moves(state, seat).flatMap((move) => {
    const next = copy(state);
    game.apply(next, seat, move, seeded(0));
    return [...endsOf({ game, state: next }, kind, outcomeOf)];
  });
  return new Set(ends);
}

describe('a shield is offered against each event that a shield cancels, wherever it would do anything', () => {
  const CANCELLED_BY_A_SHIELD = [2, 5, 7, 9, 11, 15, 17, 18, 19, 20, 22, 24, 27, 31, 32, 33];
  const POSITIONS = {
    'on an empty board': (legend) =>
      legend.where({ creatures: [], wells: [] }).set('warrior', { strength: 1 }).set('archer', { strength: 1 }),
    'with a hero in the west, and a farmer in his care': (legend) =>
      legend
        .set('warrior', { space: 20, willpower: 13, items: [{ kind: 'farmer' }] })
        .where({ creatures: [{ kind: 'skral', space: 33 }] }),
    'with a hero asleep in the east': (legend) => legend.set('archer', { space: 37, asleep: true }),
  };
  const withoutTheDraw = ({ agenda, events, lastEvent, ...rest }) => rest;

  test.each(Object.entries(POSITIONS))('%s', (_, arrange) => {
    for (const event of EVENT_NUMBERS) {
      const position = () => {
        const legend = arrange(new Legend({ heroes: 2 }));
        legend.hero('archer').items.push({ kind: 'shield', uses: 2 });
        return legend;
      };
      const happened = position().does((context) => queue(context, { kind: 'event-happens', event }));
      const doesAnything =
        happened.asking !== 'turn' ||
        JSON.stringify(withoutTheDraw(happened.state)) !== JSON.stringify(withoutTheDraw(position().state));
      expect(position().drawsEvent(event).moves.includes('shield:archer'), `event ${event}`).toBe(
        CANCELLED_BY_A_SHIELD.includes(event) && doesAnything,
      );
    }
  });
});

test.each(Object.keys(ENEMY_NUMBERS))(
  'against %s, the Star Shield is offered for each step of a sunrise that changes anything',
  (enemy) => {
    const afterTheEvent = () =>
      new Legend({ enemy, heroes: 2 })
        .revealed()
        .set('warrior', { items: [{ kind: 'star-shield', uses: 2 }] })
        .sleeps()
        .play('decline');
    const offered = afterTheEvent().moves;
    const morningWithout = (...parts) => {
      const legend = afterTheEvent();
      legend.state.today.skipped.push(...parts);
      return { ...legend.play('decline').state, today: undefined };
    };
    const hidden = SUNRISE_PARTS.slice(1).filter((part) => !offered.includes(`skip:${part}`));
    expect(hidden).toContain('wardrak');
    for (const part of hidden) expect(morningWithout(part), part).toEqual(morningWithout());
  },
);

test('every way to share out a reward of 4 is open', () => {
  const legend = new Legend({ heroes: 2 }).does((context) => share(context, 'The reward', 4, ['gold', 'willpower']));
  const gains = ({ heroes: { warrior, archer } }) =>
    `${[warrior.gold, archer.gold, warrior.willpower - 7, archer.willpower - 7]}`;
  const parts = range(0, 4);
  const all = parts.flatMap((a) =>
    parts.flatMap((b) => parts.flatMap((c) => (a + b + c <= 4 ? `${[a, b, c, 4 - a - b - c]}` : []))),
  );
  expect(endsOf(legend, 'share', gains)).toEqual(new Set(all));
});

test('for any battle value, each set of boulders can be cleared that leaves too little for one more', () => {
  const SIZES = [2, 5, 5, 8];
  const sets = range(0, 15).map((bits) => SIZES.filter((_, at) => bits & (1 << at)));
  for (const left of range(2, 21)) {
    const legend = new Legend({ heroes: 2 })
      .where({ tokens: SIZES.map((value) => ({ kind: 'rubble', value, space: 67 })) })
      .does((context) => queue(context, { kind: 'clear', hero: 'warrior', space: 67, left }));
    const spare = (staying) => left - total(SIZES) + total(staying);
    const all = sets.filter((staying) => spare(staying) >= 0 && staying.every((size) => size > spare(staying)));
    expect(
      endsOf(legend, 'clear', ({ tokens }) => `${tokens.map(({ value }) => value)}`),
      `with ${left}`,
    ).toEqual(new Set(all.map(String)));
  }
});

test('the master of arms may teach any two heroes, any one, or nobody', () => {
  const taught = ({ heroes, order }) => `${order.filter((id) => heroes[id].strength > 2)}`;
  expect(endsOf(new Legend({ heroes: 2 }).drawsEvent(23), 'encourage', taught)).toEqual(
    new Set(['', 'warrior', 'archer', 'warrior,archer']),
  );
});

test('the party chooses which farmer falls ill, also one who is with a hero', () => {
  const legend = new Legend({ heroes: 2 }).set('archer', { items: [{ kind: 'farmer' }] });
  legend.state.tokens.push({ kind: 'farmer', space: 28 });
  expect(legend.drawsEvent(20).play('decline').moves).toEqual(['farmer:28', 'farmer:72']);
  expect(legend.play('farmer:72').hero('archer').items).toEqual([]);
});

describe('in battle', () => {
  const against = (hero, values, ...dice) =>
    new Legend({ heroes: [hero, hero === 'dwarf' ? 'warrior' : 'dwarf'] })
      .where({ creatures: [{ kind: 'troll', space: 72 }] })
      .set(hero, values)
      .fights(hero, 72, ...dice);

  test('the archer may roll on after any die but a 6', () => {
    expect(range(1, 6).filter((face) => against('archer', {}, face).moves.includes('roll-again'))).toEqual([
      1, 2, 3, 4, 5,
    ]);
  });

  test('the horn is offered wherever the tracker would roll more dice: below 5 willpower', () => {
    expect(range(1, 14).filter((willpower) => against('tracker', { willpower }).moves.includes('horn'))).toEqual([
      1, 2, 3, 4,
    ]);
  });

  test.each(HERO_IDS)('each of the %s’s herbs is offered, whatever the die shows', (hero) => {
    const herbs = () => [3, 4].map((value) => ({ kind: 'herb', value }));
    for (const face of range(1, 6)) {
      const legend = against(hero, { items: herbs() });
      while (['take-dice', 'horn', 'aim', 'conjure'].includes(legend.asking)) legend.play(legend.moves[0]);
      legend.state.battle.rolls[0].dice.fill(face);
      expect(legend.moves, `on a ${face}`).toEqual(expect.arrayContaining(['herb:3', 'herb:4']));
    }
  });

  test('a shield is offered for a loss of any size', () => {
    // The Troll has 14 and a 4, and the warrior rolls a 6.
    for (const loss of range(1, 11))
      expect(
        against('warrior', { strength: 12 - loss, items: [{ kind: 'shield', uses: 2 }] }, 6, 1, 1, 4, 2, 1).moves,
        `${loss}`,
      ).toEqual(['decline', 'shield']);
  });
});

describe('a fighter who cannot pay for another round is asked wherever something could change that', () => {
  /** A tie against a Troll, in the warrior's seventh hour. He has too little willpower for the eighth. */
  function afterATie(heroes, arrange) {
    const legend = new Legend({ heroes }).where({ creatures: [{ kind: 'troll', space: 72 }] });
    legend.set('warrior', { strength: 12, willpower: 2, marker: 0 }).state.markers[0] = 6;
    arrange(legend.state);
    return legend.fights('warrior', 72, 6, 1, 4, 2, 1);
  }

  test.each([
    [{ kind: 'herb', value: 3 }, ['take:herb-3', 'eat:herb-3']],
    [{ kind: 'flute' }, ['take:flute', 'flute']],
    [{ kind: 'hourglass' }, ['take:hourglass', 'hourglass:warrior']],
  ])('%j on the ground', (item, moves) => {
    const legend = afterATie(2, ({ tokens }) => tokens.push({ ...item, space: 72 }));
    expect(legend.plays(...moves).moves).toContain('fight-on');
  });

  test('another of the shared markers', () => {
    // Against five heroes, the Troll has 4 more strength.
    expect(
      afterATie(5, ({ heroes }) => Object.assign(heroes.warrior, { strength: 16 })).play('marker:earliest').moves,
    ).toContain('fight-on');
  });

  test('and leaves unasked where nothing could', () => {
    expect(afterATie(2, () => {}).state.battle).toBeNull();
  });
});

test('the wizard gets the better of her flute’s die and its opposite face', () => {
  const gainOn = (face) =>
    new Legend()
      .set('wizard', { items: [{ kind: 'flute' }] })
      .as('wizard', 'flute', face)
      .hero().willpower - 7;
  expect(range(1, 6).map(gainOn)).toEqual([6, 5, 4, 4, 5, 6]);
});
