import { describe, expect, test } from 'vitest';
import { Arena, roll } from '../../../../test/support/games/arena.ts';
import { example } from '../../../../test/support/games/set-ups.ts';
import { drawn } from '../../../../test/support/games/stage.ts';
import { simulate } from '../../../index.ts';
import { planOf, playRecorded } from '../../../lab/simulation.ts';
import { hexAt } from '../board/hex.ts';
import { adjDx } from '../combat/dexterity.ts';
import { ruleState } from '../context.ts';
import { classics } from '../index.ts';
import { disguisedBeowulf } from './grendel.ts';
import { shreddingMail } from './hag.ts';

describe('Grendel', () => {
  // Beowulf is the first sleeper.
  const hall = () =>
    new Arena({ scenario: 'grendel' }).put('grendel', [0, 0], 0).put('geat-1', [1, 0], 0).put('geat-2', [0, 1], 0);

  test('only Beowulf’s seat knows which sleeper he is, and Grendel comes in by either door', () => {
    const fight = new Arena({ scenario: 'grendel' });
    expect(disguisedBeowulf(fight.view('beowulf')).id).toBe('geat-1');
    expect(disguisedBeowulf(fight.view('grendel'))).toBeUndefined();
    expect(disguisedBeowulf(classics.view(fight.state, undefined))).toBeUndefined();
    expect(
      new Set(
        fight
          .view('grendel')
          .figures.slice(0, 12)
          .map(({ st, dx, iq, look, posture }) => [st, dx, iq, look, posture].join()),
      ),
    ).toEqual(new Set(['12,12,8,warrior,asleep']));
    expect(fight.moves).toEqual(expect.arrayContaining(['go:-6,0', 'go:6,0']));
  });

  test('a sleeper is struck at adjDX 13 for triple damage', () => {
    const fight = hall().acts('grendel', 'attack:geat-2', roll(13), 2, 3);
    expect([fight.last('adjDX'), fight.last('Hits')]).toEqual([13, 3 * (2 + 3 - 1)]);
  });

  test.each([
    [1, 1, true],
    [1, 2, false],
    [2, 2, true],
    [3, 4, false],
    [4, 4, true],
    [5, [], true],
  ])('in turn %i a die of %j wakes the Geats: %s', (turn, die, wakes) => {
    const fight = hall();
    fight.state.turn = turn;
    expect(fight.endsTurn(die).figure('beowulf') !== undefined).toBe(wakes);
  });

  test('a Geat who fails his IQ runs for a door by himself, and does not return', () => {
    const fight = hall().put('geat-2', [-4, 0], 0).endsTurn(1, roll(9), roll(8));
    expect(['beowulf', 'geat-2', 'geat-3'].map((id) => fight.figure(id).flight)).toEqual([null, 'door', null]);
    while (fight.state.turn < 4)
      fight.play(['first', 'hold', 'stay', 'pass'].find((move) => fight.moves.includes(move)));
    expect(fight.figure('geat-2').status).toBe('fled');
  });

  test('the ambush: Grendel misses, takes triple damage, and brawls at DX 7', () => {
    const fight = hall().acts('grendel', 'attack:geat-1', 3, 3);
    expect([fight.figure('grendel').hits, fight.figure('beowulf').posture]).toEqual([6, 'brawling']);
    expect(fight.endsTurn(6).acts('grendel', 'attack:beowulf', roll(12)).last('adjDX')).toBe(11);
  });

  const awake = () => hall().endsTurn(1).put('beowulf', [1, 0], 3, { posture: 'standing' });

  test.each(['attack', 'grapple'])('his first %s on Beowulf springs it after the Geats have woken too', (verb) => {
    const fight = awake().acts('grendel', `${verb}:beowulf`, 2);
    expect([fight.figure('grendel').hits, fight.figure('beowulf').hits]).toEqual([3, 0]);
    expect(fight.acts('grendel', 'attack:beowulf', roll(9), 2, 2).figure('beowulf').hits).toBe(3);
  });

  test('there is none once Beowulf has attacked', () => {
    const fight = awake().acts('beowulf', 'attack:grendel', roll(15)).acts('grendel', 'attack:beowulf', roll(9), 2, 2);
    expect([fight.figure('grendel').hits, fight.figure('beowulf').hits]).toEqual([0, 3]);
  });

  test('4 hits and a 1 or 2 tear off the arm; then he flees, and Beowulf wins', () => {
    expect(hall().acts('grendel', 'attack:geat-1', 2).figure('grendel').flight).toBe(null);
    const fight = hall().acts('grendel', 'attack:geat-1', 3, 2).endsTurn(6).play('pass', 1, 1, 1, 1, 6);
    while (!fight.outcome) fight.play(['first', 'hold', 'stay', 'pass'].find((move) => fight.moves.includes(move)));
    expect(fight.outcome).toEqual({ winners: ['beowulf'], reason: 'Grendel has fled the hall.' });
  });
});

describe('the hag', () => {
  const mere = (monsters = false) => new Arena({ scenario: 'hag', monsters });
  const armed = () =>
    mere()
      .put('hag', [0, 0], 3, { posture: 'standing' })
      .put('beowulf', [-1, 0], 0, { posture: 'standing', weapon: 'wall-sword' });

  test('they begin hand-to-hand, and her claws are daggers', () => {
    expect(mere().acts('hag', 'attack:beowulf', roll(10), 4).figure('beowulf').hits).toBe(4 + 2 - 3);
  });

  test('an ordinary sword shatters, and does half damage before stone flesh', () => {
    const fight = mere().acts('beowulf', 'attack:hag', roll(10), 6, 5);
    expect([fight.figure('hag').hits, fight.figure('beowulf').weapon]).toEqual([1, null]);
  });

  const atTheWall = (weapon, hag = [0, 0]) =>
    mere().put('hag', hag, 4, { posture: 'standing' }).put('beowulf', [2, -4], 0, { posture: 'standing', weapon });

  test('he may take a wall sword only when his own is broken', () => {
    const mayTake = (weapon) => atTheWall(weapon).options('beowulf').includes('ready:wall-sword');
    expect([mayTake('broadsword'), mayTake(null)]).toEqual([false, true]);
  });

  test('taking one down is readying a weapon, also when engaged', () => {
    const fight = atTheWall(null, [2, -3]).acts('beowulf', 'ready:wall-sword');
    expect([fight.figure('beowulf').weapon, fight.state.ground.length]).toEqual(['wall-sword', 2]);
    const mayAfter = (moved, hag) => {
      const far = atTheWall(null, hag);
      far.figure('beowulf').turn.moved = moved;
      return far.options('beowulf').includes('ready:wall-sword');
    };
    expect([mayAfter(2), mayAfter(3), mayAfter(1, [2, -3]), mayAfter(2, [2, -3])]).toEqual([true, false, true, false]);
  });

  test('he keeps his sword in every grapple with her, and strikes with it there', () => {
    const fight = armed().acts('hag', 'grapple:beowulf', 1, roll(16));
    expect(fight.acts('beowulf', 'attack:hag', roll(14), 4, 3, drawn(hexAt(1, -4))).figure('hag').hits).toBe(7);
  });

  test('one wall sword of the three is magic, and nullifies both spells', () => {
    expect(
      armed()
        .acts('beowulf', 'attack:hag', roll(9), 4, 3, drawn(hexAt(1, -4)))
        .figure('hag').hits,
    ).toBe(7);
    expect(
      armed()
        .acts('beowulf', 'attack:hag', roll(9), 4, 3, drawn(hexAt(2, -4)))
        .figure('beowulf').weapon,
    ).toBe(null);
  });

  test('the monsters do half a die and shred the mail, while the hag keeps off', () => {
    const fight = mere(true);
    expect(ruleState(fight.acts('monster-1', 'attack:beowulf', roll(9), 3).state, shreddingMail).st).toBe(13);
    for (let blow = 0; blow < 5; blow++) fight.acts('monster-1', 'attack:beowulf', roll(9), 6);
    expect(fight.figure('beowulf')).toMatchObject({ hits: 0, armour: 'none' });
    expect(fight.turnOf('hag', 'movement').moves.filter((move) => move === 'go:-7,0' || move === 'go:-6,0')).toEqual([
      'go:-6,0',
    ]);
  });
});

describe('the dragon', () => {
  test('Wiglaf enters on a 1 or 2', () => {
    expect([2, 3].map((die) => new Arena({ scenario: 'dragon' }, die).figure('wiglaf').status)).toEqual([
      'entering',
      'away',
    ]);
  });

  test('when Beowulf dies, Wiglaf attacks in that turn', () => {
    const fight = new Arena({ scenario: 'dragon' }, 6).put('dragon', [0, 0], 0).put('beowulf', [1, 0], 3, { hits: 11 });
    expect(fight.acts('dragon', 'attack:beowulf', roll(9), 6, 6).options('wiglaf')).toContain('attack:dragon');
  });

  test('each of the eleven rolls against IQ each turn', () => {
    const fight = new Arena({ scenario: 'dragon', retinue: true }, roll(8), roll(9));
    expect(['wiglaf', 'geat-1', 'geat-2'].map((id) => fight.figure(id).flight)).toEqual([null, null, 'edge']);
    expect(fight.endsTurn(roll(9)).figure('geat-1').flight).toBe('edge');
  });

  test('the Geats win if the dragon dies, also without their king', () => {
    const fight = new Arena({ scenario: 'dragon' }, 6)
      .put('dragon', [0, 0], 0, { hits: 28 })
      .put('wiglaf', [1, 0], 3)
      .put('beowulf', [5, 0], 0, { status: 'dead' });
    expect(fight.acts('wiglaf', 'attack:dragon', roll(6), 3, 3).outcome.winners).toEqual(['beowulf']);
  });
});

describe('the Iliad', () => {
  const troy = (gap = 1, options = {}) =>
    new Arena({ scenario: 'iliad', ...options }, 6, 1).put('achilles', [0, 0], 0).put('hector', [gap, 0], 3);
  const dxOf = (fight, id) => adjDx(fight.state, fight.figure(id));

  test('their armour has no penalty, and a spear cast is −1 for every 2 hexes', () => {
    expect(['achilles', 'hector'].map((id) => dxOf(troy(), id))).toEqual([12, 11]);
    expect(troy(5).acts('hector', 'throw:achilles', roll(15)).last('adjDX')).toBe(9);
  });

  test('each hero may try for aid once, after movement', () => {
    const fight = troy().plays('first', 'stay', 'stay').play('aid:hector', roll(13)).play('aid:achilles', roll(14));
    expect([dxOf(fight, 'hector'), dxOf(fight, 'achilles'), fight.seat]).toEqual([14, 12, 'hector']);
    expect(fight.endsTurn(6, 1).plays('first', 'stay', 'stay').step).toBe('act');
  });

  test('a warrior who gets in the way spoils a cast unhurt, and Athena returns that spear', () => {
    const fight = new Arena({ scenario: 'iliad', warriors: 1 });
    fight.put('achilles', [0, 0], 0).put('trojan-1', [2, 0], 3).put('hector', [4, 0], 3);
    fight.acts('achilles', 'throw:hector').play('pass', roll(15), roll(13));
    expect(fight.figure('trojan-1').hits).toBe(0);
    expect(fight.text).toContain('Athena puts the spear back');
  });

  test('the gods help heroes who hold spear and shield, and it costs no DX', () => {
    const fight = new Arena({ scenario: 'iliad' }).put('achilles', [0, 0], 0).put('hector', [1, 0], 3);
    expect(fight.acts('hector', 'attack:achilles', roll(16)).last('adjDX')).toBe(12 - 1);
    expect(fight.as('hector', 'shadow', roll(13)).state.shadows).toHaveLength(1);
  });

  test('Athena’s breath turns the first cast that strikes, and no other', () => {
    const fight = troy(4).acts('hector', 'throw:achilles', roll(9), roll(13));
    expect(fight.figure('achilles').hits).toBe(0);
    expect(
      fight.acts('hector', 'ready:spear').acts('hector', 'throw:achilles', roll(4), 6).figure('achilles').hits,
    ).toBe(14 - 7);
  });

  test('Athena returns the first spear that misses, and no other', () => {
    const fight = troy(4).acts('achilles', 'throw:hector').play('pass', roll(15), roll(13));
    expect(fight.figure('achilles').weapon).toBe('spear');
    expect(fight.acts('achilles', 'throw:hector').play('pass', roll(15)).figure('achilles').weapon).toBe(null);
  });

  test.each([
    ['achilles', 'hector', 3],
    ['hector', 'achilles', 2],
  ])('%s’s war cry takes DX from %s, lets him only defend, and counts as %i hits', (crier, foe, amount) => {
    const fight = troy().turnOf(crier);
    const dx = dxOf(fight, foe);
    fight.play(`war-cry:${crier}`, roll(14));
    expect([dxOf(fight, foe), fight.moves.includes(`war-cry:${crier}`), fight.options(foe)]).toEqual([
      dx - amount,
      false,
      ['defend'],
    ]);
    fight.figure(foe).turn.taken = 5 - amount;
    expect(fight.endsTurn().figure(foe)).toMatchObject({ reeling: true, hits: 0, effects: [] });
  });

  test('the shadow may be called while Achilles decides; a failure does not spend it, and there are two', () => {
    const fight = troy().as('hector', 'shadow', roll(14)).endsTurn(6, 1).as('hector', 'shadow', roll(13));
    expect(fight.acts('achilles', 'attack:hector').play('pass', roll(15)).last('adjDX')).toBe(12 - 6);
    fight.endsTurn().as('hector', 'shadow', roll(13)).endsTurn();
    expect([fight.state.shadows.length, classics.moves(fight.state, 'hector').includes('shadow')]).toEqual([1, false]);
  });

  test('a failed call may be tried again in the turn’s next phase', () => {
    const fight = troy().as('hector', 'shadow', roll(14));
    const mayCall = () => classics.moves(fight.state, 'hector').includes('shadow');
    expect(mayCall()).toBe(false);
    fight.play('first').as('hector', 'shadow', roll(14)).play('stay');
    expect(mayCall()).toBe(false);
    fight.plays('stay', 'pass', 'pass');
    expect([fight.step, fight.state.turn, mayCall()]).toEqual(['act', 1, true]);
  });

  test.each([17, 18])('a cast that is fumbled with %i is a miss that Athena may return', (sum) => {
    const cast = (save) => troy(4).acts('achilles', 'throw:hector').play('pass', roll(sum), roll(save));
    expect([13, 14].map((save) => cast(save).figure('achilles').weapon)).toEqual(['spear', null]);
    expect([13, 14].map((save) => cast(save).state.ground.length)).toEqual([0, sum === 17 ? 1 : 0]);
  });

  test('5 hits on Hector bring the shadow with no roll', () => {
    expect(troy().acts('achilles', 'attack:hector').play('pass', roll(4), 4).state.shadows).toHaveLength(1);
  });

  test('a warrior at the edge who takes 5 hits can be driven off', () => {
    const fight = troy(-3, { warriors: 1 }).put('achilles', [9, 0], 0).put('trojan-1', [10, 0], 0);
    fight.acts('achilles', 'attack:trojan-1').play('pass', roll(4), 3).plays('stay', 'push:off');
    expect(fight.figure('trojan-1').status).toBe('fled');
  });

  test('with panic a war cry sends a warrior running, and with dread a hero’s attack does', () => {
    expect(
      troy(5, { warriors: 1, panic: true })
        .turnOf('achilles')
        .play('war-cry:achilles', roll(5), roll(9), 3)
        .figure('trojan-1').flight,
    ).toBe(2);
    expect(
      troy(5, { warriors: 1, dread: true })
        .put('greek-1', [6, 0], 3)
        .put('hector', [5, 0], 0)
        .acts('hector', 'attack:greek-1', roll(9))
        .figure('greek-1').flight,
    ).toBe('edge');
  });
});

describe('the cyclops', () => {
  const cave = () => new Arena({ scenario: 'cyclops' }, 6, 1);
  const close = () => cave().put('polyphemos', [5, 0], 2).put('odysseus', [4, 0], 0);
  const blind = (at) => cave().put('polyphemos', at, 0, { effects: [{ kind: 'blind', amount: 6, until: 101 }] });

  test('he is no seat, and charges the centre of the group for half his MA', () => {
    const fight = cave().play('last');
    expect([classics.seats({ scenario: 'cyclops' }), fight.figure('polyphemos').turn.moved]).toEqual([['odysseus'], 5]);
  });

  test('the Greeks must end as one group', () => {
    const fight = cave().plays('first', 'go:-2,0', 'stay');
    expect(['hold', 'stay', 'go:-1,0'].filter((move) => fight.moves.includes(move))).toEqual(['go:-1,0']);
  });

  test('Odysseus’s words are no spells of the book: he speaks with the spear in hand, and strikes at his full DX', () => {
    const fight = new Arena({ scenario: 'cyclops' }).put('polyphemos', [1, 0], 2).put('odysseus', [0, 0], 0);
    expect(fight.options('odysseus')).toContain('cast:confusion:polyphemos');
    fight.figure('polyphemos').turn.moved = 0;
    expect(fight.acts('odysseus', 'attack:polyphemos', roll(16)).last('adjDX')).toBe(14);
    fight.put('odysseus', [0, 0], 0, { posture: 'prone' }).figure('odysseus').turn.acted = false;
    expect(fight.options('odysseus')).toEqual(['cast:confusion:polyphemos']);
  });

  test('they share one spear', () => {
    expect(
      cave()
        .acts('odysseus', 'hand:sailor-1')
        .state.figures.slice(0, 2)
        .map(({ weapon }) => weapon),
    ).toEqual([null, 'spear']);
  });

  test('a spear hit blinds on a roll against adjDX − 2', () => {
    expect(
      [12, 13].map(
        (sum) =>
          close().acts('odysseus', 'attack:polyphemos', roll(9), 1, roll(sum)).figure('polyphemos').effects.length,
      ),
    ).toEqual([1, 0]);
  });

  test('blind, he goes where two dice say, and a wall costs him 1 ST', () => {
    expect(blind([0, 0]).play('last', 1, 3).where('polyphemos')).toBe('3,0');
    expect(blind([5, 0]).play('last', 1, 6).figure('polyphemos').hits).toBe(1);
    expect(blind([0, 0]).put('sailor-1', [1, 0], 3).acts('odysseus', 'pass').state.figures[5].effects[0].amount).toBe(
      6,
    );
  });

  test('control is tried at the stone: success frees them, failure loses, and confusion helps', () => {
    const control = 'cast:control-person:polyphemos';
    const atStone = () => blind([5, 0]).play('last', 1, 2).put('odysseus', [5, 1], 0);
    expect(blind([0, 0]).options('odysseus')).not.toContain(control);
    expect(atStone().acts('odysseus', control, roll(9), roll(9)).outcome.winners).toEqual(['odysseus']);
    expect(atStone().acts('odysseus', control, roll(9), roll(8)).outcome.winners).toEqual([]);
    expect(
      atStone().acts('odysseus', 'cast:confusion:polyphemos', roll(9)).acts('odysseus', control, roll(9), roll(7))
        .outcome.winners,
    ).toEqual(['odysseus']);
  });

  test('blinded beside the stone, he has yet to stumble against it', () => {
    const fight = cave().put('odysseus', [4, 0], 0).acts('odysseus', 'attack:polyphemos', roll(9), 1, roll(9));
    fight.figure('odysseus').turn.acted = false;
    expect(fight.figure('polyphemos').effects).toHaveLength(1);
    expect(fight.options('odysseus').filter((move) => move.startsWith('cast'))).toEqual(['cast:confusion:polyphemos']);
  });

  test('the spear’s breaking loses while he still sees, and not afterwards', () => {
    expect(close().acts('odysseus', 'attack:polyphemos', roll(18)).outcome.winners).toEqual([]);
    expect(close().acts('odysseus', 'attack:polyphemos', roll(17)).outcome).toBe(undefined);
    const blinded = close().acts('odysseus', 'attack:polyphemos', roll(9), 1, roll(9));
    expect(blinded.acts('odysseus', 'attack:polyphemos', roll(18)).outcome).toBe(undefined);
  });

  test('killing him loses', () => {
    expect(
      close().put('polyphemos', [5, 0], 2, { hits: 28 }).acts('odysseus', 'attack:polyphemos', roll(9), 6).outcome
        .winners,
    ).toEqual([]);
  });
});

describe('our own two', () => {
  const valley = (gap) => new Arena({ scenario: 'goliath' }).put('david', [0, 0], 0).put('goliath', [gap, 0], 3);

  test.each([
    [2, 9, ['david']],
    [2, 10, undefined],
    [6, 7, ['david']],
    [6, 8, undefined],
  ])('at %i hexes a stone rolled at %i wins for %j', (gap, sum, winners) => {
    expect(valley(gap).acts('david', 'shoot:goliath', roll(sum), 1).outcome?.winners).toEqual(winners);
  });

  test('David has five stones', () => {
    const fight = valley(6);
    for (let stone = 0; stone < 5; stone++) fight.acts('david', 'shoot:goliath', roll(12), 1);
    expect(fight.endsTurn().outcome.winners).toEqual(['goliath']);
  });

  test('Rome wins when the axes have done 24, and loses when an Etruscan crosses', () => {
    const fight = new Arena({ scenario: 'horatius' });
    expect([6, 6, 6, 5, 1].map((die) => fight.endsTurn(die).outcome?.winners)).toEqual([
      undefined,
      undefined,
      undefined,
      undefined,
      ['horatius'],
    ]);
    expect(
      new Arena({ scenario: 'horatius' }).put('etruscan-1', [-4, 0], 3).turnOf('etruscan-1', 'movement').play('go:-5,0')
        .outcome.winners,
    ).toEqual(['etruscans']);
  });
});

/** An event's kind, alone and with the fact that tells its variants apart. */
const tagsOf = ({ kind, gift, mode, spell, works }) => [kind, `${kind}:${gift ?? mode ?? spell ?? works}`];

test.each([
  [{ scenario: 'grendel' }, 'hall-sleeps hall-wakes panic fled ambush arm:true'],
  [{ scenario: 'hag', monsters: true }, 'mail shatter magic-sword'],
  [{ scenario: 'dragon' }, 'resolve:false resolve:true revenge attack:breathe tail'],
  [{ scenario: 'dragon', retinue: true }, 'panic fled'],
  [{ scenario: 'iliad' }, 'god-helps:aid god-helps:breath god-helps:return war-cry cowed god-helps:shadow'],
  [{ scenario: 'iliad', warriors: 2, panic: true, dread: true }, 'panic dread fled'],
  [{ scenario: 'cyclops' }, 'blinded stumble hits-wall takes-hold:confusion takes-hold:control-person'],
  [{ scenario: 'goliath' }, 'weak-spot'],
  [{ scenario: 'horatius' }, 'count fled'],
  [{ scenario: 'fleece' }, 'sleeps-on waking arrives takes panic fled'],
])('in seeded play of %j these all happen: %s', (options, kinds) => {
  const unseen = new Set(kinds.split(' '));
  const plans = ['casual', 'random'].map((bots) => planOf(classics, { bots, games: 1, seed: 1, options }));
  for (let game = 0; game < 1500 && unseen.size > 0; game++)
    for (const tag of playRecorded(classics, plans[game % 2], game)
      .log()
      .flatMap(tagsOf))
      unseen.delete(tag);
  expect([...unseen]).toEqual([]);
});

test('casual wins at least 85% of a mirrored duel against random, from both seats', () => {
  const wins = (bots) =>
    simulate('classics', { bots, games: 100, seed: 1, options: { custom: example('duel.yaml') } }).wins;
  expect(Math.min(wins(['casual', 'random']).red, wins(['random', 'casual']).blue)).toBeGreaterThanOrEqual(85);
});

test('a view says where each figure stands, as a move would write it', () => {
  const { figures } = new Arena({ scenario: 'hag' }).put('hag', [2, -1], 0).view();
  expect(figures.find(({ id }) => id === 'hag').hex).toBe('2,-1');
});
