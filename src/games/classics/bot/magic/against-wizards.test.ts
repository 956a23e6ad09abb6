import { describe, expect, test } from 'vitest';
import { roll } from '../../../../../test/support/games/arena.ts';
import { circle, man } from '../../../../../test/support/games/wizards.ts';
import { words } from '../../../../engine/language/words.ts';
import { createBot } from '../../../../index.ts';
import { inArc } from '../../board/bodies.ts';
import { distance, hexAt } from '../../board/hex.ts';
import { sightTerms } from '../../combat/dexterity.ts';
import { parseMove } from '../../notation.ts';
import { reasonFor } from '../advice.ts';

const choiceOf = (level, fight) => createBot('classics', level, { seed: 1 }).choose(fight.view(), fight.moves);
const gap = (fight, one, other) => distance(fight.figure(one).at, fight.figure(other).at);
const ILLUSIONIST = { st: 9, dx: 12, iq: 11, spells: ['staff', 'illusion', 'reverse-missiles'], at: [-8, 0] };
const ARCHER = { st: 11, dx: 13, iq: 8, weapon: 'longbow', at: [7, 0] };

/** The hexes that a figure moves, where the bot moves it. */
function walk(level, fight, id) {
  const from = fight.turnOf(id, 'movement').figure(id).at;
  fight.play(choiceOf(level, fight));
  return distance(from, fight.figure(id).at);
}

describe.each(['casual', 'strong'])('%s', (level) => {
  test('waits for illusions in armour, and rushes their maker when it would strike first', () => {
    const fighter = { st: 11, dx: 13, iq: 8, weapon: 'shortsword', at: [7, 0] };
    expect(walk(level, circle({ ...fighter, armour: 'leather' }, ILLUSIONIST), 'ulf')).toBeLessThanOrEqual(1);
    expect(walk(level, circle(fighter, ILLUSIONIST), 'ulf')).toBeGreaterThan(5);
  });

  test('does not wait for a wizard whose IQ is too low for illusions', () => {
    const summoner = { ...ILLUSIONIST, iq: 9, spells: ['summon-wolf'] };
    expect(walk(level, circle({ armour: 'leather', at: [7, 0] }, summoner), 'ulf')).toBeGreaterThan(4);
  });

  test('does not wait against a deadline, or with no weapon in hand', () => {
    const armoured = { armour: 'leather', at: [7, 0] };
    const hurried = circle(armoured, ILLUSIONIST, { scenario: { goals: { red: { survive: 6 } } } });
    expect(walk(level, hurried, 'ulf')).toBeGreaterThan(4);
    const disarmed = circle(armoured, ILLUSIONIST);
    disarmed.figure('ulf').weapon = null;
    disarmed.state.ground.push({ weapon: 'broadsword', at: hexAt(4, 0) });
    expect(walk(level, disarmed, 'ulf')).toBe(3);
  });

  test('waits in a scenario that has a story and no deadline, unless a foe is yet to come', () => {
    const armoured = { armour: 'leather', at: [7, 0] };
    const told = circle(armoured, ILLUSIONIST, { scenario: { story: 'They meet at a ford.' } });
    expect(walk(level, told, 'ulf')).toBeLessThanOrEqual(1);
    const relieved = circle(armoured, ILLUSIONIST, { red: [man('Orm', [-8, 2], { enters: 5 })] });
    expect(walk(level, relieved, 'ulf')).toBeGreaterThan(4);
  });

  test('does not wait for a wizard to wake', () => {
    const fight = circle({ armour: 'leather', at: [7, 0] }, ILLUSIONIST);
    fight.figure('groa').posture = 'asleep';
    expect(walk(level, fight, 'ulf')).toBeGreaterThan(4);
  });

  test('strikes an armoured archer with a myrmidon, who would drop his sword in a grapple', () => {
    const fight = circle({ ...ARCHER, armour: 'chainmail' }, { ...ILLUSIONIST, spells: ['summon-myrmidon'] })
      .casts('summon-myrmidon at:-5,0', roll(8))
      .nextTurn()
      .put('myrmidon', [6, 0], 0);
    expect(choiceOf(level, fight.turnOf('myrmidon'))).toBe('attack:ulf');
  });

  test('strikes an archer with a bear, which is too slow to grapple him against his will', () => {
    const fight = circle(ARCHER, ILLUSIONIST).casts('illusion:bear at:-5,0', roll(8)).nextTurn().put('bear', [6, 0], 0);
    expect(choiceOf(level, fight.turnOf('bear'))).toBe('attack:ulf');
  });

  test('drags an archer down with a wolf, so that he drops his bow', () => {
    const fight = circle(ARCHER, ILLUSIONIST).casts('illusion:wolf at:-5,0', roll(8)).nextTurn().put('wolf', [6, 0], 0);
    expect(choiceOf(level, fight.turnOf('wolf'))).toBe('grapple:ulf');
    expect(words(reasonFor(fight.state, parseMove('grapple:ulf')))).toMatch(/drops his bow/);
  });

  test('does not grapple with an image, which would vanish', () => {
    const fight = circle(ARCHER, { ...ILLUSIONIST, spells: ['image'] })
      .casts('image:wolf at:-5,0', roll(8))
      .nextTurn()
      .put('wolf', [6, 0], 0);
    expect(choiceOf(level, fight.turnOf('wolf'))).not.toBe('grapple:ulf');
  });

  test('stands to disbelieve a bear that is on its way', () => {
    const fight = circle({ iq: 8, at: [7, 0] }, ILLUSIONIST)
      .casts('illusion:bear at:-5,0', roll(8))
      .nextTurn();
    expect(walk(level, fight, 'ulf')).toBeLessThanOrEqual(1);
    expect(choiceOf(level, fight.turnOf('ulf'))).toBe('disbelieve:bear');
  });

  test('runs a wolf up to an archer, though it cannot bite in that turn', () => {
    const fight = circle(ARCHER, ILLUSIONIST).casts('illusion:wolf at:-5,0', roll(8)).nextTurn();
    walk(level, fight, 'wolf');
    expect(gap(fight, 'wolf', 'ulf')).toBe(1);
  });

  test('spends nothing on the arrows of an archer who is engaged and has had his last shot', () => {
    const fight = circle(ARCHER, { ...ILLUSIONIST, st: 18, spells: ['summon-wolf', 'reverse-missiles'] })
      .casts('summon-wolf at:-5,0', roll(8))
      .nextTurn()
      .put('wolf', [6, 0], 0)
      .nextTurn();
    expect(choiceOf(level, fight.turnOf('groa'))).not.toMatch(/reverse-missiles/);
  });
});

describe('strong', () => {
  test('answers a far archer with the one being that reaches him in a move', () => {
    expect(choiceOf('strong', circle({ ...ARCHER, at: [8, 0] }, ILLUSIONIST).turnOf('groa'))).toBe(
      'cast:illusion:wolf',
    );
  });

  test('keeps a spent wizard at long range from a bow while his being fights', () => {
    const fight = circle(ARCHER, ILLUSIONIST).casts('illusion:bear at:-5,0', roll(8)).nextTurn();
    fight.figure('groa').hits = 7;
    walk('strong', fight, 'groa');
    expect(gap(fight, 'groa', 'ulf')).toBeGreaterThanOrEqual(13);
  });

  test('runs at an archer who is yet to move, when it has only thrown spells', () => {
    const fight = circle(ARCHER, { ...ILLUSIONIST, st: 14, spells: ['staff', 'sleep', 'trip'] });
    fight.nextTurn().play(choiceOf('strong', fight));
    expect(gap(fight, 'groa', 'ulf')).toBeLessThanOrEqual(6);
  });

  test('brings a myrmidon up to a spear that waits for it, since each turn costs its master', () => {
    const fight = circle(
      { st: 11, dx: 11, weapon: 'spear', at: [7, 0] },
      { ...ILLUSIONIST, spells: ['summon-myrmidon'] },
    )
      .casts('summon-myrmidon at:-5,0', roll(8))
      .nextTurn()
      .put('myrmidon', [3, 0], 0);
    fight.turnOf('myrmidon', 'movement').figure('ulf').turn.moved = -1;
    fight.play(choiceOf('strong', fight));
    expect(gap(fight, 'myrmidon', 'ulf')).toBe(1);
  });

  test('keeps an archer out of the reach of a being that is yet to move', () => {
    // A wolf moves 12 hexes, and so engages a figure 13 hexes off.
    const fight = circle(ARCHER, ILLUSIONIST).casts('illusion:wolf at:-6,0', roll(8)).nextTurn();
    fight.turnOf('ulf', 'movement').figure('wolf').turn.moved = -1;
    const move = choiceOf('strong', fight);
    expect(words(reasonFor(fight.state, parseMove(move)))).toMatch(/Wolf cannot come up/);
    fight.play(move);
    expect(gap(fight, 'ulf', 'wolf')).toBe(14);
  });

  test('does not shoot through a shadow that one step would clear', () => {
    const fight = circle({ ...ARCHER, at: [4, 0] }, { spells: ['shadow'] })
      .casts('shadow at:3,0', roll(8))
      .nextTurn();
    walk('strong', fight, 'ulf');
    expect(sightTerms(fight.state, fight.figure('ulf'), fight.figure('groa').at)).toEqual([[0, 'through-shadow']]);
  });

  test('takes a wizard out of the way of a spear, though his bear has just engaged the thrower', () => {
    const fight = circle({ st: 11, dx: 13, iq: 8, weapon: 'spear', at: [-2, 0] }, ILLUSIONIST)
      .casts('illusion:bear at:-5,-1', roll(8))
      .nextTurn()
      .walks('ulf', 'go:-6,1')
      .put('ulf', [-6, 1], 3)
      .put('bear', [-6, 0], 1);
    walk('strong', fight, 'groa');
    const isInFront = inArc(fight.figure('ulf'), fight.figure('groa').at);
    expect(isInFront && gap(fight, 'groa', 'ulf') <= 3).toBe(false);
  });

  test.each([
    ['the wizard', [6, 1]],
    ['the archer', [1, 6]],
  ])('moves last as %s, since the archer has his last shot whoever moves first', (_, initiative) => {
    const fight = circle(ARCHER, ILLUSIONIST).casts('illusion:wolf at:-5,0', roll(8));
    expect(choiceOf('strong', fight.endsTurn(...initiative))).toBe('last');
  });
});
