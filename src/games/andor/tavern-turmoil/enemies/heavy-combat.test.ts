// Irlok's cards, where they meet shields, brews and beaten heroes.
import { describe, expect, test } from 'vitest';
import { Legend } from '../../../../../test/support/games/legend.ts';
import { drawn } from '../../../../../test/support/games/stage.ts';
import { COMBAT_NUMBERS } from '../ids.ts';

const shield = () => ({ kind: 'shield', uses: 2 });
const brew = () => ({ kind: 'brew', uses: 2 });

/** In a party of four, so that Irlok has 40 strength. */
const atTheRiver = (heroes = 4) => new Legend({ enemy: 'irlok', heroes }).revealed().where({ fog: [] });

const alone = (card, warrior, ...dice) =>
  atTheRiver()
    .set('warrior', { space: 56, ...warrior })
    .fights('warrior', 'irlok', drawn(COMBAT_NUMBERS[card]), ...dice);

const withTheDwarf = (card, warrior, dwarf, ...dice) =>
  atTheRiver()
    .set('warrior', { space: 56, ...warrior })
    .set('dwarf', { space: 56, ...dwarf })
    .plays('fight:irlok', 'invite:dwarf')
    .play('join', drawn(COMBAT_NUMBERS[card]), ...dice);

describe.each(['cross-eyed', 'clinging'])('a round that is badly lost on the %s card', (card) => {
  test('beats a lone warrior once', () => {
    const legend = alone(card, { strength: 10 }, 6, 5, 4);
    expect(legend.hero()).toMatchObject({ strength: 9, willpower: 3 });
    expect(legend.told.filter(({ kind }) => kind === 'hero-beaten')).toHaveLength(1);
  });

  test('beats each of two heroes once, and the rest of the loss lapses', () => {
    const weak = { strength: 5, willpower: 2 };
    const onceBeaten = { strength: 4, willpower: 3 };
    const legend = withTheDwarf(card, weak, weak, 6, 5, 6).play('willpower:warrior:2');
    expect(legend.state.heroes).toMatchObject({ warrior: onceBeaten, dwarf: onceBeaten });
  });

  test('costs no willpower where a shield is used, and still brings the card’s gift', () => {
    const legend = alone(card, { strength: 10, items: [shield()] }, 6, 5, 4).plays('shield', 'to:warrior');
    expect(legend.hero()).toMatchObject({
      strength: 10,
      willpower: 7,
      items: [{ kind: 'shield', uses: 1 }, { kind: card === 'clinging' ? 'brew' : 'herb' }],
    });
  });

  test('asks each bearer of a shield in turn, and is shared out once all have declined', () => {
    const legend = withTheDwarf(card, { items: [shield()] }, { items: [shield()] }, 6, 5, 4, 6, 5);
    expect([legend.seat, legend.play('decline').seat]).toEqual(['warrior', 'dwarf']);
    expect(legend.play('decline').moves).toContain('willpower:dwarf:7');
  });
});

test.each(Object.keys(COMBAT_NUMBERS))('a shield is offered for a round that is lost on the %s card', (card) => {
  expect(alone(card, { items: [shield()] }, 6, 5, 4).moves).toEqual(['decline', 'shield']);
});

test('a shield also stops the 1 willpower that a win on the cross-eyed card costs', () => {
  const legend = atTheRiver(2)
    .set('warrior', { space: 56, items: [{ kind: 'helm' }, shield()] })
    .fights('warrior', 'irlok', drawn(COMBAT_NUMBERS['cross-eyed']), 6, 6, 6);
  expect(legend.play('shield').hero().willpower).toBe(7);
});

describe('the dogged card takes the die with the smallest face', () => {
  const diceCounted = (warriors, dwarfs) => {
    const legend = withTheDwarf('dogged', { items: [brew()] }, {}, warriors, 1, 1).play('brew', dwarfs, 1);
    return legend.last('Heroes') - 2 - 2;
  };

  test('a doubled 3 goes before a 4, and its doubling with it', () => expect(diceCounted(3, 4)).toBe(4));
  test('a plain 4 goes before a doubled 4', () => expect(diceCounted(4, 4)).toBe(8));
});

describe('the clinging card counts the highest and the lowest die', () => {
  test('the black die is rolled one at a time, so twice', () => {
    const runes = [6, 7, 8].map((value) => ({ kind: 'rune-stone', value }));
    // Its third side shows 8, and its sixth 12.
    expect(alone('clinging', { items: runes }).play('roll:black', 3, 6).last('Heroes')).toBe(2 + 8 + 12);
  });

  test('under a helm, 3, 3, 6 are a 6 and a 6', () => {
    expect(alone('clinging', { items: [{ kind: 'helm' }] }, 3, 3, 6).last('Heroes')).toBe(2 + 6 + 6);
  });
});
