// Nobody uses another hero's gold or items unasked.

import { describe, expect, test } from 'vitest';
import { fog, Legend } from '../../../../../test/support/games/legend.ts';
import { Written } from '../../../../../test/support/games/written-legend.ts';
import { words } from '../../../../engine/language/words.ts';
import { copy } from '../../../../engine/lists.ts';
import { createBot } from '../../../../index.ts';

const withDwarf = (options, dwarf = { gold: 4 }) => new Legend(options).set('dwarf', copy(dwarf));
const withFalcon = (dwarf) =>
  withDwarf({}, dwarf)
    .set('warrior', { gold: 1, items: [{ kind: 'falcon' }] })
    .play('falcon:dwarf');

function besideTheFogGor(legend) {
  legend.set('warrior', { space: 36, gold: 1 }).play('go:16').play('stop', fog('gor'));
  return legend.set('dwarf', { space: 16 }).turnOf('warrior');
}

/** Each leads to where the warrior could make a move with something of the dwarf's. */
const USES = [
  ['a falcon fetches gold', 'fetch:gold', () => withFalcon()],
  ['a falcon fetches an article', 'fetch:helm', () => withFalcon({ items: [{ kind: 'helm' }] })],
  [
    'Horus68 carries a trade',
    'fetch:gold',
    () => withDwarf({ helpers: 'aehm' }).tamed().narrates('H').play('trade:dwarf'),
  ],
  ['the fog Gor is paid', 'bribe', () => besideTheFogGor(withDwarf({ task: 'fog-gor' }))],
  [
    'gold stops the Troll’s event',
    'gold:dwarf:1',
    () => withDwarf({ enemy: 'varkur' }).where({ lastEvent: 2 }).meets('toppling', {}, 3),
  ],
  ['gold goes toward a ransom', 'gold:dwarf:4', () => withDwarf({}).drawsEvent(27).play('pay')],
  [
    'a shield cancels an event',
    'shield:dwarf',
    () => withDwarf({}, { items: [{ kind: 'shield', uses: 2 }] }).drawsEvent(9),
  ],
  [
    'the horned falcon joins a battle',
    'horned-falcon',
    () =>
      withDwarf({}, { items: [{ kind: 'horned-falcon' }] })
        .set('warrior', { space: 17 })
        .fights('warrior', 17),
  ],
];

const belongings = (legend) => copy({ gold: legend.hero('dwarf').gold, items: legend.hero('dwarf').items });

describe.each(USES)('where %s', (_, move, prepared) => {
  test('the owner is asked, and parts with nothing before agreeing', () => {
    const legend = prepared();
    const before = belongings(legend);
    legend.as('warrior', move);
    expect({ asked: legend.seat, moves: legend.moves, has: belongings(legend) }).toEqual({
      asked: 'dwarf',
      moves: ['agree', 'refuse'],
      has: before,
    });
    expect(legend.game.moves(legend.state, 'warrior')).toEqual([]);
    expect(belongings(legend.play('agree'))).not.toEqual(before);
  });

  test('an owner who refuses keeps it, and is not asked for it again', () => {
    const legend = prepared();
    const before = belongings(legend);
    legend.as('warrior', move).play('refuse');
    expect(belongings(legend)).toEqual(before);
    expect(legend.game.moves(legend.state, 'warrior')).not.toContain(move);
  });

  test('a companion agrees', () => {
    const legend = prepared().as('warrior', move);
    expect(createBot('tavern-turmoil', 'casual', { seed: 1 }).choose(legend.view(), legend.moves)).toBe('agree');
  });
});

test('the question says who wants what', () => {
  const legend = besideTheFogGor(withDwarf({ task: 'fog-gor' })).play('bribe');
  expect(words(legend.game.prompt(legend.view()))).toBe('Warrior asks Dwarf for 3 gold, to pay the fog Gor.');
});

test('a hero’s own things are sent without a question', () => {
  const legend = withFalcon().play('send:gold');
  expect({ asked: legend.seat, gold: legend.hero('dwarf').gold }).toEqual({ asked: 'warrior', gold: 5 });
});

test('after one thing is refused, the trade goes on with the others', () => {
  const { moves } = withFalcon({ gold: 4, items: [{ kind: 'helm' }] }).plays('fetch:gold', 'refuse');
  expect(moves).toEqual(['done', 'send:gold', 'fetch:helm']);
});

test('where two must agree and the second refuses, the first pays nothing either', () => {
  const legend = besideTheFogGor(withDwarf({ task: 'fog-gor' }))
    .set('archer', { space: 16, gold: 1 })
    .play('bribe');
  legend.as('archer', 'agree').as('dwarf', 'refuse');
  expect(legend.state.heroes).toMatchObject({ warrior: { gold: 1 }, archer: { gold: 1 }, dwarf: { gold: 4 } });
});

test('a ransom that the party’s willpower does not cover is paid only if the owner of the gold agrees', () => {
  const legend = withDwarf({});
  for (const id of legend.state.order) legend.set(id, { willpower: 1 });
  legend.drawsEvent(27).plays('pay', 'refuse');
  expect(legend.hero('dwarf').gold).toBe(4);
  expect(legend.text).toContain('Warrior asks for up to 4 gold, to stop the event. Dwarf refuses.');
});

describe('a card’s answer that costs 2 gold', () => {
  const HIRE = '{ answer: Hire him, take: { gold: 2 }, give: { shields: 1 } }';
  function choosing(purses, other = '{ answer: Go on }') {
    const legend = new Written(`cards: { ferry: { when: { enter: 2 }, choose: [${HIRE}, ${other}] } }`, { heroes: 3 });
    for (const [id, gold] of Object.entries(purses)) legend.hero(id).gold = gold;
    return legend.passes(1, 2).play('choose:1');
  }

  test('waits for the hero whose gold it needs, and is off if he refuses', () => {
    const legend = choosing({ dwarf: 2 });
    expect(words(legend.game.prompt(legend.view()))).toBe('Warrior asks Dwarf for up to 2 gold, to answer “Hire him”.');
    expect(legend.play('refuse').hero('dwarf').gold).toBe(2);
    expect(legend.text).toContain('The party chooses: Go on.');
  });

  test('can be paid by another after a refusal, who is asked only once', () => {
    const legend = choosing({ dwarf: 2, wizard: 2 }).as('dwarf', 'refuse').play('choose:1').as('wizard', 'agree');
    legend.play('gold:wizard:2');
    expect(legend.state.heroes).toMatchObject({ dwarf: { gold: 2 }, wizard: { gold: 0 } });
  });

  test('needs nobody’s consent where the chooser can pay', () => {
    expect(choosing({ warrior: 2, dwarf: 2 }).play('gold:warrior:2').hero().gold).toBe(0);
  });

  test('cannot be refused where every answer costs gold', () => {
    const legend = choosing({ dwarf: 2 }, '{ answer: Bribe him, take: { gold: 1 } }');
    expect(legend.play('gold:dwarf:2').hero('dwarf').gold).toBe(0);
  });
});

test('on one space a hero can give, and has no move that takes', () => {
  const legend = withDwarf({}, { gold: 4, items: [{ kind: 'helm' }] });
  const before = belongings(legend);
  const start = copy(legend.state);
  for (const move of legend.moves) {
    legend.state = copy(start);
    expect(belongings(legend.play(move)), move).toEqual(before);
  }
  legend.state = start;
  expect(legend.as('dwarf', 'give:helm:warrior').hero().items).toEqual([{ kind: 'helm' }]);
});
