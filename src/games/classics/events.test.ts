import { expect, test } from 'vitest';
import { Arena, duel, roll } from '../../../test/support/games/arena.ts';
import { circle } from '../../../test/support/games/wizards.ts';
import { hexAt } from './board/hex.ts';

const last = ({ told }, kind) => told.findLast((event) => event.kind === kind);

test('a blow tells who struck whom with what, what was needed, what armour stopped and what is left', () => {
  const fight = duel({ armour: 'leather' }, { armour: 'chainmail', shield: 'small' });
  fight.acts('ragna', 'attack:ulf', 2, 3, 4, 5, 3);
  expect(last(fight, 'attack')).toMatchObject({
    figure: 'ragna',
    target: 'ulf',
    mode: 'attack',
    weapon: 'broadsword',
    dice: [2, 3, 4],
    needed: 10,
    result: 'hit',
    works: true,
  });
  expect(last(fight, 'wound')).toMatchObject({
    figure: 'ulf',
    cause: 'blow',
    by: 'ragna',
    weapon: 'broadsword',
    dice: [5, 3],
    stopped: 4,
    damage: 4,
    left: 8,
  });
});

test('armour stops no more than the damage that was rolled', () => {
  const fight = duel({}, { armour: 'plate' }).acts('ragna', 'attack:ulf', roll(9), 1, 2);
  expect(last(fight, 'wound')).toMatchObject({ stopped: 3, damage: 0, left: 12 });
});

test('a move tells where it began and where it ends', () => {
  const fight = duel({}, { at: [6, 0] })
    .turnOf('ragna', 'movement')
    .play('go:3,0');
  expect(last(fight, 'move')).toMatchObject({ figure: 'ragna', hexes: 3, from: hexAt(0, 0), to: hexAt(3, 0) });
});

test('a missile spell tells its roll, its cost and its wound', () => {
  const fight = circle().casts('fireball:ulf st:2', roll(9), 4, 3);
  expect(fight.told.slice(-3)).toMatchObject([
    { kind: 'missile-spell', figure: 'groa', target: 'ulf', spell: 'fireball', st: 2, needed: 14, works: true },
    { kind: 'cost', figure: 'groa', spell: 'fireball', st: 2, isSecret: false },
    { kind: 'wound', figure: 'ulf', cause: 'spell', by: 'groa', spell: 'fireball', dice: [4, 3], damage: 5, left: 7 },
  ]);
});

test('only its own side learns which spell made a being, and how much ST its wizard has left', () => {
  const fight = circle().casts('summon-wolf at:0,2', roll(9));
  expect(last(fight, 'cast')).not.toHaveProperty('spell');
  expect(last(fight, 'appears')).toMatchObject({ figure: 'wolf', form: 'wolf', master: 'groa', at: hexAt(0, 2) });
  expect(last(fight, 'cost')).toMatchObject({ spell: 'summon-wolf', st: 2, audience: ['red'] });
  fight.put('ulf', [1, 0], 3).acts('ulf', 'attack:groa', roll(9), 1, 1);
  expect(last(fight, 'wound')).not.toHaveProperty('left');
});

test('a wizard who spends his last ST falls by exhaustion', () => {
  const fight = circle({}, { st: 10 }).casts('death-spell:ulf', roll(8));
  expect(last(fight, 'dead')).toMatchObject({
    figure: 'groa',
    cause: 'exhaustion',
    text: 'Groa is dead, drained by the spell.',
  });
});

test('a god’s help tells the roll for it, the god and the gift', () => {
  const fight = new Arena({ scenario: 'iliad' }).as('hector', 'shadow', roll(10));
  expect(fight.told.slice(-2)).toMatchObject([
    { kind: 'roll', figure: 'hector', purpose: 'shadow', dice: roll(10), needed: 13, works: true },
    { kind: 'god-helps', figure: 'hector', god: 'apollo', gift: 'shadow' },
  ]);
});

test('a move tells its way and its facing, and only a change of facing is told after it', () => {
  const walker = () =>
    duel({}, { at: [6, 0] })
      .turnOf('ragna', 'movement')
      .play('go:3,0');
  expect(last(walker(), 'move')).toMatchObject({ via: [hexAt(1, 0), hexAt(2, 0)], facing: 0 });
  expect(last(walker().play('stay'), 'turns')).toBeUndefined();
  expect(last(walker().play('face:2'), 'turns')).toMatchObject({ facing: 2, slight: true, text: 'Ragna turns.' });
});
