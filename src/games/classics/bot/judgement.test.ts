import { describe, expect, test } from 'vitest';
import { Arena, duel } from '../../../../test/support/games/arena.ts';
import { example } from '../../../../test/support/games/set-ups.ts';
import { shortOrLong } from '../../../../test/support/length.ts';
import { hint } from '../../../bots/hint.ts';
import { words } from '../../../engine/language/words.ts';
import { seeded } from '../../../engine/random.ts';
import { createBot, simulate } from '../../../index.ts';
import { zoneOf } from '../board/bodies.ts';
import { distance } from '../board/hex.ts';
import { classics } from '../index.ts';

function advice(fight) {
  const { move, why } = hint(classics, fight.view(), fight.moves, seeded(1));
  return { move, why: words(why) };
}

/** Lets `strong` move the figure and turn it. */
function moves(fight, id) {
  fight.turnOf(id, 'movement');
  do fight.play(advice(fight).move);
  while (fight.step === 'face');
  return fight.figure(id);
}

test.each(['casual', 'strong'])('%s takes the last shot before it draws a sword', (level) => {
  const archer = { st: 11, dx: 13, weapon: 'longbow', carries: ['shortsword'] };
  const fight = duel(archer, { at: [4, 0] }).plays('last', 'go:1,0', 'stay', 'stay');
  expect(createBot('classics', level, { seed: 1 }).choose(fight.view(), fight.moves)).toBe('shoot:ulf');
});

test.each(['casual', 'strong'])('%s draws a sword once its bow is engaged', (level) => {
  const fight = duel({ st: 11, weapon: 'longbow', carries: ['shortsword'] }).turnOf('ragna');
  fight.figure('ragna').turn.engaged = true;
  expect(createBot('classics', level, { seed: 1 }).choose(fight.view(), fight.moves)).toBe('ready:shortsword');
});

test.each(['casual', 'strong'])('%s keeps a sling that can find a weak spot', (level) => {
  const fight = duel({ weapon: 'sling', carries: ['club'], shots: 5 }, { weakSpot: { roll: 9, by: ['shoot'] } }).turnOf(
    'ragna',
  );
  fight.figure('ragna').turn.engaged = true;
  expect(fight.moves).toContain('ready:club');
  expect(createBot('classics', level, { seed: 1 }).choose(fight.view(), fight.moves)).not.toBe('ready:club');
});

describe('strong', () => {
  test('goes round to the rear of a foe who has moved, and says why', () => {
    const fight = duel({ at: [0, 0] }, { at: [1, -2], facing: 0 });
    expect(advice(fight.turnOf('ragna', 'movement')).why).toBe('From there Ragna can strike Ulf from the rear.');
    expect(zoneOf(fight.figure('ulf'), moves(fight, 'ragna').at)).toBe('rear');
  });

  test('turns to meet a foe at its back', () => {
    const fight = duel({ facing: 3 });
    expect(zoneOf(moves(fight, 'ragna'), fight.figure('ulf').at)).toBe('front');
  });

  test('does not run up to a foe that it cannot strike, but waits beyond his charge', () => {
    const fight = duel({ at: [-7, 0] }, { at: [2, 0] });
    fight.figure('ulf').turn.moved = 6;
    expect(distance(moves(fight, 'ragna').at, fight.figure('ulf').at)).toBeGreaterThan(6);
  });

  test('does not wait for one who stands still, but comes round his spear', () => {
    const fight = duel({ at: [-4, 0] }, { at: [2, 0], weapon: 'spear' });
    expect(zoneOf(fight.figure('ulf'), moves(fight, 'ragna').at)).not.toBe('front');
  });

  test('turns a friend’s flesh to stone before the foe strikes', () => {
    const friend = { name: 'Wizard', st: 14, dx: 15, spells: ['stone-flesh'], at: [-1, 0] };
    const fight = duel({}, { st: 15, weapon: 'battleaxe' }, { red: [friend] });
    expect(advice(fight.turnOf('wizard')).move).toBe('cast:stone-flesh:ragna');
  });

  test('stands still with a spear, to meet a charge', () => {
    const fight = duel({ weapon: 'spear', ma: 6 }, { at: [5, 0] }).play('first');
    expect(advice(fight).move).toBe('stay');
  });

  test('does not outrun its line', () => {
    const slow = (name, r) => ({ name, st: 12, dx: 12, weapon: 'mace', armour: 'plate', at: [-7, r] });
    const fight = duel({ at: [-7, 0] }, { at: [8, 0], ma: 2 }, { red: [slow('Left', -1), slow('Right', 1)] });
    fight.plays('first', ...(fight.moves.includes('select:ragna') ? ['select:ragna'] : []));
    fight.play(advice(fight).move);
    expect(distance(fight.figure('ragna').at, fight.figure('ulf').at)).toBeGreaterThanOrEqual(9);
  });

  test.each([
    ['dagger', { weapon: 'battleaxe', st: 15, armour: 'leather' }, 'grapple:ulf'],
    ['broadsword', { weapon: 'dagger', ma: 6 }, 'attack:ulf'],
  ])('with a %s against %j, it chooses %s', (weapon, foe, move) => {
    expect(advice(duel({ weapon }, foe).turnOf('ragna')).move).toBe(move);
  });

  test('breaks free of a dagger that it cannot answer', () => {
    const fight = duel({ dx: 14, st: 9, weapon: 'none' }, { weapon: 'dagger', armour: 'leather' });
    for (const id of ['ragna', 'ulf']) fight.put(id, [0, 0], 0, { posture: 'brawling' });
    expect(advice(fight.turnOf('ragna')).move).toMatch(/^break-free/);
  });

  test('as Beowulf, does not throw the ambush away', () => {
    const fight = new Arena({ scenario: 'grendel' }).put('grendel', [0, 0], 0).endsTurn(1);
    expect(advice(fight.put('beowulf', [1, 0], 3, { posture: 'standing' }).turnOf('beowulf'))).toEqual({
      move: 'pass',
      why: expect.stringContaining('ambush'),
    });
  });
});

const wins = (options, bots, games) => simulate('classics', { bots, games, seed: 1, options }).wins;

test('strong wins 60% of a mirrored duel against casual, from both seats', () => {
  const options = { custom: example('duel.yaml') };
  expect(wins(options, ['strong', 'casual'], 40).red).toBeGreaterThanOrEqual(24);
  expect(wins(options, ['casual', 'strong'], 40).blue).toBeGreaterThanOrEqual(24);
});

test.each([
  ['dragon', 'beowulf', ['strong', 'casual']],
  ['iliad', 'achilles', ['strong', 'casual']],
  ['labyrinth', 'athens', ['strong', 'casual']],
  ['labyrinth', 'crete', ['casual', 'strong']],
])('in %s, strong does better than casual as %s', (scenario, seat, bots) => {
  const games = shortOrLong(40, 200);
  expect(wins({ scenario }, bots, games)[seat]).toBeGreaterThan(wins({ scenario }, 'casual', games)[seat]);
});

test('a casual Beowulf beats the hag in a tenth of his games', () => {
  expect(wins({ scenario: 'hag' }, 'casual', 400).beowulf).toBeGreaterThanOrEqual(40);
});
