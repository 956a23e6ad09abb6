import { describe, expect, test } from 'vitest';
import { Legend, thought } from '../../../../../test/support/games/legend.ts';
import { drawn } from '../../../../../test/support/games/stage.ts';
import { bringIn } from '../../base/cards.ts';
import { sendTroll } from './troll-moves.ts';

const TROLL = 'drunken-troll';

describe('the lettered cards', () => {
  test('A: two Gors, a Skral, and the Troll asleep on 25, where no hero may go', () => {
    const legend = new Legend().set('warrior', { space: 24 });
    expect([legend.spaces('gor'), legend.spaces('skral')]).toEqual([[17, 20], [33]]);
    expect(legend.moves).not.toContain('go:25');
    expect(legend.sleeps(12).at(TROLL)).toBe(25);
  });

  test('D loses without the cure; with it come the horde, five rune stones and a herb, never on 25', () => {
    expect(new Legend().narrates('D').outcome.reason).toMatch(/not cured/);
    const legend = new Legend().cured().narrates('D', 2, 5, 1, 1, 1, 2, 1, 3, 1, 4, 1, 5, 6, 6);
    expect(legend.spaces('gor')).toEqual([34, 53]);
    expect(legend.spaces('skral')).toEqual([32, 37, 42]);
    expect(legend.spaces('troll')).toEqual([45, 63]);
    expect(legend.spaces('rune-stone')).toEqual([11, 12, 13, 14, 15]);
    expect(legend.spaces('herb')).toEqual([66]);
  });

  test('F and G each take the highest untamed wolf, and H loses', () => {
    const legend = new Legend().cured();
    expect(legend.narrates('F').at('brown-wolf')).toBeUndefined();
    expect(legend.at('grey-wolf')).toBe(26);
    expect(legend.narrates('G').at('grey-wolf')).toBeUndefined();
    expect(legend.narrates('H').outcome.reason).toMatch(/not tamed/);
    expect(new Legend().tamed().narrates('F').at('brown-wolf')).toBe(31);
  });

  test.each([
    [{}, 72, /^Gilda is cured/],
    [{ repaired: false }, 72, /not repaired/],
    [{ vanquished: false }, 72, /not defeated/],
    [{}, 18, /Troll is not at the tavern/],
  ])('N with %j and the Troll on %i', (marks, space, reason) => {
    const legend = new Legend().tamed();
    Object.assign(legend.state, { repaired: true, vanquished: true, told: true, ...marks });
    legend.state.figures[0].space = space;
    expect(legend.narrates('N').outcome.reason).toMatch(reason);
  });
});

describe('wolves and repair', () => {
  const atTheDen = () => new Legend().cured().set('warrior', { space: 24 });

  test('taming takes four times the hero’s strength, and a failure costs the difference', () => {
    expect(atTheDen().play('fight:alpha-wolf', 4, 1, 1).hero().willpower).toBe(5);
    expect(atTheDen().play('fight:alpha-wolf', 6, 1, 1).state.wolves.strength).toBe(2);
  });

  test('the alpha follows its Friend to Gilda; then the Friend moves wolves 4 spaces and others 2, and they fight', () => {
    const legend = atTheDen().play('fight:alpha-wolf', 6, 1, 1).walks('warrior', 23, 72);
    expect([legend.at('alpha-wolf'), legend.state.wolves.home]).toEqual([72, true]);
    expect(legend.turnOf('archer').play('lead:wolves').moves).not.toContain('to:39');
    expect(legend.turnOf('warrior').play('lead:wolves').moves).toContain('to:39');
    legend.where({ creatures: [{ kind: 'troll', space: 72 }] });
    expect(legend.fights('warrior', 72, 4, 1, 1).last('Heroes')).toBe(2 + 4 + 2);
  });

  test.each([
    [1, 'flute horned-falcon'],
    [2, 'flute torch'],
    [3, 'flute hourglass'],
    [4, 'horned-falcon torch'],
    [5, 'horned-falcon hourglass'],
    [6, 'torch hourglass'],
  ])('on a %i Gilda gives %s', (die, gifts) => {
    const legend = new Legend({ heroes: 3 }).cured().does((context) => bringIn(context, 'repair'), die, 1, 2, 6);
    const atTheTavern = legend.state.tokens.filter(({ space }) => space === 72);
    expect(atTheTavern.map(({ kind }) => kind).join(' ')).toBe(gifts);
    expect(legend.spaces('log')).toEqual([24, 31, 51, 52, 56]);
    expect(legend.spaces('rubble')).toEqual([67, 67, 67]);
  });

  test('logs must be less than the carrier’s strength', () => {
    const movesAt = (strength) => new Legend().tamed().set('warrior', { space: 24, strength }).moves;
    expect(movesAt(2)).not.toContain('take:log-2');
    expect(movesAt(3)).toContain('take:log-2');
  });

  test('boulders are fought from 66, several at once, and carried', () => {
    const legend = new Legend()
      .tamed()
      .where({ tokens: [2, 5, 8].map((value) => ({ kind: 'rubble', value, space: 67, owner: 'repair', fixed: true })) })
      .set('warrior', { space: 66 });
    expect(legend.moves).not.toContain('go:67');
    expect(legend.play('fight:boulders-67', 5, 1, 1).hero().items).toHaveLength(2);
  });

  test('8 wood and a boulder a hero repair the tavern, and bring the first mead', () => {
    const brings = (wood) => {
      const items = [{ kind: 'log', value: wood }, { kind: 'boulder' }, { kind: 'boulder' }];
      const tokens = items.map((item) => ({ ...item, space: 72 }));
      return new Legend({ heroes: 2 }).tamed().where({ tokens }).turnOf('warrior');
    };
    expect(brings(7).state.repaired).toBe(false);
    expect(brings(8).plays('strength:archer:2', 'to:archer', 'to:archer').hero('archer')).toMatchObject({
      strength: 4,
      items: [{ kind: 'wineskin' }, { kind: 'star-shield' }],
    });
  });
});

describe('the Troll', () => {
  test('awake, he goes to each event’s number, and a creature there moves on', () => {
    const legend = new Legend()
      .tamed()
      .where({ creatures: [{ kind: 'gor', space: 14 }] })
      .sleeps(14);
    expect([legend.at(TROLL), legend.state.shields]).toEqual([14, 0]);
  });

  test.each([
    [72, 72],
    [78, 72],
    [68, 66],
    [84, 72],
  ])('sent to %i he ends on %i', (wanted, space) => {
    const legend = new Legend().tamed().does((context) => sendTroll(context, wanted));
    expect(legend.at(TROLL)).toBe(space);
  });

  test('on 29 he takes 11 strength, and a weaker hero goes to the lowest neighbour', () => {
    const legend = new Legend()
      .tamed()
      .where({ narrator: 'H' })
      .set('dwarf', { space: 29, strength: 10 })
      .does((context) => sendTroll(context, 29));
    expect(legend.set('warrior', { strength: 10 }).moves).not.toContain('go:29');
    expect(legend.set('warrior', { strength: 11 }).moves).toContain('go:29');
    expect(legend.hero('dwarf').space).toBe(28);
  });

  // A card that says to draw again is followed by the tree, which a hero with 7 willpower or less always fails.
  const meets = (card, hero, ...script) => new Legend({ enemy: 'varkur' }).meets(card, hero, ...script);
  const again = thought('tree');

  test.each([
    ['hurled-barrel', 3],
    ['body-blow', 3],
    ['begging', 4],
    ['toppling', 4],
    ['charge', 4],
    ['riddle', 3],
    ['kick', 5],
    ['tackle', 5],
    ['feint', 4],
    ['boulder', 3],
  ])('the card %s makes him talk on a %i', (card, die) => {
    expect(meets(card, {}, die).at('varkur')).toBe(84);
  });

  test.each([
    ['tree', { willpower: 12 }],
    ['chase', { strength: 10 }],
    ['nimble-throw', { strength: 7 }],
  ])('the card %s makes him talk to %j', (card, hero) => {
    expect(meets(card, hero).at('varkur')).toBe(84);
  });

  test.each([
    ['hurled-barrel', {}, [4], 22, {}],
    ['body-blow', {}, [4, ...again], 25, { willpower: 5 }],
    ['begging', {}, [3, ...again], 27, {}],
    ['toppling', {}, [3, ...again], 27, {}],
    ['charge', {}, [3], 22, {}],
    ['riddle', {}, [4], 30, {}],
    ['kick', {}, [2], 20, { space: 3 }],
    ['kick', {}, [4, ...again], 24, { willpower: 4 }],
    ['tree', { willpower: 11 }, [], 31, {}],
    ['chase', { strength: 9 }, [], 29, {}],
    ['nimble-throw', { strength: 8 }, [6], 32, {}],
    ['tackle', {}, [2], 22, { asleep: true }],
    ['tackle', {}, [4, ...again], 27, {}],
    ['feint', {}, [3], 22, {}],
    ['mud', {}, [], 22, {}],
    ['boulder', {}, [4], 30, {}],
  ])('the card %s with %j and %j leaves him on %i', (card, hero, script, space, after) => {
    const legend = meets(card, hero, script);
    expect([legend.at(TROLL), legend.state.told]).toEqual([space, false]);
    expect(legend.hero()).toMatchObject(after);
    expect(legend.state.thoughts.bottom.includes(card)).toBe(card !== 'charge' && card !== 'feint');
  });

  test('the lost hour, the repeated event, the washing and the boulders', () => {
    expect(meets('begging', {}, 3, again).state.markers[0]).toBe(2);
    const repeat = () => new Legend({ enemy: 'varkur' }).where({ lastEvent: 2 }).meets('toppling', { gold: 1 }, 3);
    expect(repeat().play('decline', again).hero().willpower).toBe(4);
    expect(repeat().play('gold:warrior:1', again).hero().willpower).toBe(7);
    expect(meets('mud', {}).turnOf('warrior').moves).toEqual(['pass']);
    const walledIn = meets('boulder', {}, 4).turnOf('warrior');
    expect(walledIn.moves).toEqual(['fight:boulders-20', 'lead:wolves', 'pass', 'end-day']);
  });

  test('the drinking game is the best of three, with ties rolled again', () => {
    const win = [6, 6, 1, 1, 2, 3];
    const tie = [6, 1, 2, 1, 2, 3];
    const loss = [1, 2, 3, 1, 2, 3];
    expect(meets('drinking-game', {}, win, tie, loss, win).at('varkur')).toBe(84);
    expect(meets('drinking-game', {}, loss, loss).at(TROLL)).toBe(22);
  });

  test('arm wrestling is a fight against 4 strength and 6 willpower, which may be given up', () => {
    expect(meets('arm-wrestling', { strength: 6 }).play('fight-on', 6, 1, 1, 1, 2).at('varkur')).toBe(84);
    expect(meets('arm-wrestling', { strength: 5 }).play('fight-on', 6, 1, 1, 1, 2).play('leave').at(TROLL)).toBe(22);
  });

  test('once he has talked he ignores events, and is led 4 spaces for an hour', () => {
    const legend = new Legend({ enemy: 'ken-dorr' }).revealed().sleeps(12);
    expect([legend.at(TROLL), legend.plays('lead:troll', 'to:38').state.markers[0]]).toEqual([25, 1]);
  });
});

describe('the Tavern Heroes', () => {
  const aehm = () => new Legend({ helpers: 'aehm' });
  const dglm = () => new Legend({ helpers: 'dglm' }).tamed();
  const troll = { creatures: [{ kind: 'troll', space: 72 }] };

  test('Antigor adds 2, and is a Gor at E, when Ent’s mead comes for one day', () => {
    const legend = aehm().plays('lead:anti-gor', 'to:17').set('warrior', { space: 17 }).fights('warrior', 17, 1, 1, 1);
    expect(legend.last('Heroes')).toBe(5);
    legend.where({ battle: null, creatures: [] }).narrates('E');
    expect(legend.spaces('gor')).toEqual([17]);
    expect(legend.moves).toContain('stride:mead');
    expect(legend.moves).not.toContain('drop:mead');
    expect(legend.sleeps().hero().items).toEqual([]);
  });

  test('Horus68 fetches a small thing from anywhere', () => {
    const tokens = [{ kind: 'herb', value: 4, space: 60 }];
    const legend = aehm().tamed().where({ tokens }).narrates('H');
    expect(legend.play('fetch:herb-4:60').hero().items).toEqual([{ kind: 'herb', value: 4 }]);
  });

  test('MarkusW turns a die at M', () => {
    expect(aehm().where(troll).narrates('M').fights('warrior', 72, 1, 2, 2).play('flip:1').last('Heroes')).toBe(8);
  });

  test('Doro sorts five events, or removes five', () => {
    const atD = () => dglm().narrates('D');
    const sorting = atD().play('sort', drawn(1, 2, 3, 4, 5));
    expect(sorting.plays('next:5', 'next:4', 'next:1', 'next:2').state.events.top).toEqual([5, 4, 1, 2, 3]);
    const culled = atD().plays('cull', ...[1, 2, 3, 4, 5].map((event) => `remove:${event}`));
    expect(culled.state.events.unseen).toHaveLength(27);
  });

  test('Gecko’s poison kills on any lead, with no reward and no step', () => {
    const legend = dglm()
      .narrates('G')
      .where(troll)
      .set('warrior', { strength: 12 })
      .fights('warrior', 72, 6, 1, 1)
      .play('poison', 1, 2, 3);
    expect([legend.spaces('troll'), legend.state.narrator, legend.asking]).toEqual([[], 'G', 'turn']);
  });

  test('Lucy makes overtime free, and voids a contrary event', () => {
    const late = dglm().where({ markers: [9, 0, 0, 0] });
    expect(late.drawsEvent(9).narrates('L').play('pass').hero().willpower).toBe(7);
  });

  test('Mjölnir gives strength for an item, or a brew for 5 willpower', () => {
    const hall = () =>
      dglm()
        .set('warrior', { space: 18, items: [{ kind: 'helm' }] })
        .narrates('M');
    expect(hall().plays('barter', 'barter:helm').hero().strength).toBe(3);
    expect(hall().play('brew:dwarf').hero('dwarf').willpower).toBe(2);
  });
});
