import { describe, expect, test } from 'vitest';
import { Stage } from '../../../test/support/games/stage.ts';
import { CARDS, indexOf } from './cards.ts';
import { grendel } from './index.ts';

function table({ grendel: his = [], beowulf = [], at = [7, 7], mover = 'grendel', options = {}, ...rest }) {
  const stage = new Stage(grendel, options);
  const hands = [his.map(indexOf), beowulf.map(indexOf)];
  const deck = CARDS.map((_, index) => index).filter((card) => !hands.flat().includes(card));
  Object.assign(stage.state, { hands, deck, space: at, mover: mover === 'grendel' ? 0 : 1, phase: 'attack', ...rest });
  return stage;
}
const foeOf = (seat) => (seat === 'grendel' ? 'beowulf' : 'grendel');
const cards = (seat, text) =>
  text.split(', ').map((entry) => [seat, ...entry.split(' ').map((word, index) => (index ? Number(word) : word))]);

test('Grendel starts in the pit with three cards, and Beowulf in the hall with none', () => {
  expect(new Stage(grendel, {}, 5).view()).toMatchObject({
    seat: 'grendel',
    phase: 'travel',
    roll: 5,
    hits: { grendel: 20, beowulf: 20 },
    space: { grendel: 13, beowulf: 1 },
    handSize: { grendel: 3, beowulf: 0 },
    deckSize: 48,
  });
});

test.each([
  ['beowulf', [3, 3, 2, 2, 2, 1, 1, 1, 1, 1, 1, 1, 1]],
  ['grendel', [1, 1, 1, 1, 1, 1, 1, 1, 2, 2, 2, 3, 3]],
])('%s draws by the space he stands on', (seat, ratings) => {
  expect(
    ratings.map(
      (_, index) =>
        table({ mover: foeOf(seat), at: [index + 1, index + 1] })
          .play('pass')
          .view().hand.length,
    ),
  ).toEqual(ratings);
});

describe('the journey', () => {
  test.each([
    [-2, 0],
    [0, 0],
    [1, 1],
    [2, 1],
    [3, 2],
    [4, 2],
    [5, 3],
    [6, 3],
    [7, 4],
    [10, 4],
  ])('a roll of %i is %i spaces either way, or none', (die, spaces) => {
    expect(new Set(table({ phase: 'move', die }).moves)).toEqual(
      new Set(['go:7', `go:${7 - spaces}`, `go:${7 + spaces}`]),
    );
  });

  test('a move past an end stops on it, and may pass the other pawn', () => {
    expect(table({ phase: 'move', die: 6, at: [12, 11] }).moves).toEqual(['go:12', 'go:9', 'go:13']);
  });

  test.each([
    ...cards('beowulf', 'pathfinder 4, longship 3, horses 2, godspeed 1, haste 1'),
    ...cards('grendel', 'forest-walk 1, swamp-walk 2, mountain-walk 3, ice-walk 4, haste 1'),
  ])('%s adds to his roll with %s', (seat, card, bonus) => {
    expect(
      table({ [seat]: [card], mover: seat, phase: 'travel', die: 2 })
        .play(`play:${card}`)
        .view(),
    ).toMatchObject({ roll: 2 + bonus, phase: 'move' });
  });

  test.each([
    ['injury', 5],
    ['lost', 4],
    ['storm', 3],
  ])('after one bonus the foe may play one hindrance: %s', (card, roll) => {
    const stage = table({
      grendel: ['haste', 'ice-walk'],
      beowulf: ['injury', 'lost', 'storm'],
      phase: 'travel',
      die: 5,
    });
    expect(stage.play('play:haste').play(`play:${card}`).view()).toMatchObject({
      seat: 'grendel',
      roll,
      phase: 'move',
    });
    expect(stage.moves).not.toContain('play:ice-walk');
  });

  test('the foe is asked whenever it holds a card, playable or not', () => {
    expect(table({ beowulf: ['claws'], phase: 'travel' }).play('pass')).toMatchObject({
      seat: 'beowulf',
      moves: ['pass'],
    });
    expect(table({ phase: 'travel' }).play('pass').view().phase).toBe('move');
  });
});

describe('the battle', () => {
  test.each([
    ...cards(
      'beowulf',
      'dagger 1 0, sword 2 0, axe 3 0, spear 2 1, fire-trap 2 1, arrows 1 2, bow 1 2, arm-twist 5 0, geat-warriors 3 0, dane-warriors 2 0, swede-warriors 1 0, great-strength 4 0',
    ),
    ...cards(
      'grendel',
      'claws 1 0, bite 2 0, maul 3 0, boulder 2 1, rocks 1 1, pit-trap 1 2, swing-trap 2 2, crunch-bones 5 0, giant-rat-swarm 1 0, vampire-bats 2 0, ogres 3 0, great-strength 4 0',
    ),
  ])('%s’s %s does %i damage at exactly range %i', (seat, card, damage, range) => {
    const from = (distance, mover = seat) => table({ [mover]: [card], mover, at: [5, 5 + distance] });
    expect([0, 1, 2, 3].filter((distance) => from(distance).moves.includes(`play:${card}`))).toEqual([range]);
    expect(from(range).play(`play:${card}`).view().hits[foeOf(seat)]).toBe(20 - damage);
    expect(from(range, foeOf(seat)).moves.includes(`play:${card}`)).toBe(card === 'great-strength');
  });

  test('with range=up-to a weapon also reaches a nearer foe', () => {
    const reach = [0, 1, 2, 3].filter(
      (distance) =>
        table({ grendel: ['pit-trap'], at: [5, 5 + distance], options: { range: 'up-to' } }).moves.length > 1,
    );
    expect(reach).toEqual([0, 1, 2]);
  });

  test.each([
    ...cards(
      'beowulf',
      'helmet 1, chainmail 2, shield 3, darkness 6, geat-warriors 3, dane-warriors 2, swede-warriors 1',
    ),
    ...cards(
      'grendel',
      'slimy-skin 1, thick-hide 2, massive-bulk 3, darkness 6, giant-rat-swarm 1, vampire-bats 2, ogres 3',
    ),
  ])('%s’s %s stops %i, and never heals', (seat, card, stops) => {
    const stage = table({ [seat]: [card], [foeOf(seat)]: ['great-strength'], mover: foeOf(seat) }).plays(
      'play:great-strength',
      `play:${card}`,
    );
    expect(stage.view()).toMatchObject({
      hits: { [seat]: 20 - Math.max(0, 4 - stops) },
      mover: seat,
      discards: ['great-strength', card],
    });
  });

  test.each([
    ['grendel', 'foul-stench'],
    ['beowulf', 'cornered'],
  ])('the victim of %s’s %s chooses four cards, with no defence', (seat, card) => {
    const stage = table({
      [seat]: [card],
      [foeOf(seat)]: ['darkness', 'heal', 'axe', 'maul', 'lost'],
      mover: seat,
    }).play(`play:${card}`);
    expect(stage.moves).toEqual(['discard:darkness', 'discard:heal', 'discard:axe', 'discard:maul', 'discard:lost']);
    stage.plays('discard:heal', 'discard:axe', 'discard:maul', 'discard:lost');
    expect(stage.view()).toMatchObject({ phase: 'travel', mover: foeOf(seat), hits: { grendel: 20, beowulf: 20 } });
  });

  test('a victim with fewer than four cards discards them all', () => {
    expect(
      table({ grendel: ['foul-stench'], beowulf: ['axe'] })
        .plays('play:foul-stench', 'discard:axe')
        .view().phase,
    ).toBe('travel');
  });

  test('zero hits or less is death', () => {
    expect(table({ grendel: ['maul'], hits: [20, 2] }).play('play:maul').outcome.winners).toEqual(['grendel']);
  });

  test('the Mother begins a new game, and Beowulf must win it too', () => {
    const stage = table({ beowulf: ['axe', 'sword'], mover: 'beowulf', hits: [3, 4], options: { mother: true } }).play(
      'play:axe',
    );
    expect(stage.outcome).toBeUndefined();
    expect(stage.view()).toMatchObject({
      seat: 'grendel',
      monster: 'mother',
      hits: { grendel: 20, beowulf: 20 },
      space: { grendel: 13, beowulf: 1 },
      deckSize: 48,
      discards: [],
    });
    expect(
      table({ beowulf: ['axe'], mover: 'beowulf', hits: [3, 4], monster: 'mother', options: { mother: true } }).play(
        'play:axe',
      ).outcome.winners,
    ).toEqual(['beowulf']);
  });
});

describe('special cards', () => {
  test.each([
    ['grendel', 'cunning'],
    ['grendel', 'horror'],
    ['beowulf', 'courage'],
  ])('%s draws three with %s, and the phase stays', (seat, card) => {
    for (const phase of ['travel', 'move', 'attack']) {
      expect(
        table({ [seat]: [card], mover: seat, phase })
          .play(`play:${card}`)
          .view(),
      ).toMatchObject({ phase, handSize: { [seat]: 3 } });
    }
  });

  test.each([
    ['grendel', 'heal'],
    ['grendel', 'regenerate'],
    ['beowulf', 'drinking-horn'],
  ])('%s regains two lost hits with %s', (seat, card) => {
    expect(
      [10, 19, 20].map(
        (hits) =>
          table({ [seat]: [card], mover: seat, hits: [hits, hits] })
            .play(`play:${card}`)
            .view().hits[seat],
      ),
    ).toEqual([12, 20, 20]);
  });

  test('they cannot be played in the foe’s turn', () => {
    expect(table({ grendel: ['maul'], beowulf: ['heal'] }).play('play:maul').moves).toEqual(['pass']);
  });

  test('Witches Vision shows the hand to its player alone, who remembers it', () => {
    const stage = table({ grendel: ['witches-vision', 'maul'], beowulf: ['shield', 'axe'] }).play(
      'play:witches-vision',
    );
    expect(stage.told.filter(({ text }) => text.includes('Shield')).map(({ audience }) => audience)).toEqual([
      ['grendel'],
    ]);
    expect(stage.plays('play:maul', 'play:shield').view('grendel').seen).toEqual(['axe']);
  });

  test('a drawing card is in the discards when they become the deck', () => {
    const stage = table({ grendel: ['cunning'], deck: [], discards: ['axe', 'bow'].map(indexOf) }).play('play:cunning');
    expect(stage.view().hand.sort()).toEqual(['axe', 'bow', 'cunning']);
  });
});

test('a hand over seven is discarded down at the end of the turn', () => {
  const stage = table({
    grendel: ['axe', 'bow', 'sword', 'dagger', 'spear', 'arrows', 'helmet', 'shield', 'heal'],
  }).play('pass');
  expect(stage.play('discard:axe').view().phase).toBe('ending');
  expect(stage.play('play:heal').view()).toMatchObject({ mover: 'beowulf', handSize: { grendel: 7 } });
});

describe('our house rule of sloth', () => {
  const NINE = ['axe', 'bow', 'sword', 'dagger', 'spear', 'arrows', 'helmet', 'shield', 'horses'];
  const idle = (space, options, more) => table({ grendel: NINE, at: [space, 1], options, ...more }).play('pass');

  test.each([
    [13, 19],
    [9, 19],
    [8, 20],
    [2, 20],
  ])('nine cards on space %i leave Grendel %i hits, however he is rid of them', (space, hits) => {
    const stage = idle(space, { sloth: true }).plays('discard:axe', 'discard:bow');
    expect(stage.view()).toMatchObject({ mover: 'beowulf', hits: { grendel: hits, beowulf: 20 } });
  });

  test('it is off unless chosen, and a discard that the foe forces is no sloth', () => {
    expect(idle(13, {}).view().hits.grendel).toBe(20);
    const cornered = table({
      grendel: NINE.slice(1),
      beowulf: ['cornered'],
      mover: 'beowulf',
      at: [13, 13],
      options: { sloth: true },
    });
    expect(cornered.plays('play:cornered', 'discard:bow').view().hits.grendel).toBe(20);
  });

  test('one can die of it, and then the Mother rises as ever', () => {
    expect(idle(13, { sloth: true }, { hits: [1, 20] }).outcome).toEqual({
      winners: ['beowulf'],
      reason: 'Grendel has died of sloth.',
    });
    expect(idle(13, { sloth: true, mother: true }, { hits: [1, 20] }).view().monster).toBe('mother');
  });
});
