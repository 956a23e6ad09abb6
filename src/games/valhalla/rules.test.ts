import { describe, expect, test } from 'vitest';
import { drawn, Stage } from '../../../test/support/games/stage.ts';
import { words } from '../../engine/language/words.ts';
import { seeded } from '../../engine/random.ts';
import { simulate } from '../../index.ts';
import { FACES } from './cards.ts';
import { valhalla } from './index.ts';
import { copiesOf } from './set-up.ts';
import { next } from './state.ts';

const dice = (text) => text.split(' ').map((face) => FACES.indexOf(face) + 1);
const MISSES = dice('miss miss miss miss miss miss');
const AXES = dice('axe axe axe miss miss miss');

/** Player 1's turn, with no jarls. Rime Thralls have strength 3 and need one axe. */
function table(p1 = {}, p2 = {}, { options, ...rest } = {}) {
  const stage = new Stage(valhalla, options);
  const { state } = stage;
  for (const [index, player] of [p1, p2].entries())
    Object.assign(state.players[index], {
      warriors: ['rime-thrall', 'rime-thrall'],
      hand: ['war-cry', 'lookout'],
      ...player,
    });
  Object.assign(state, { agenda: [], drawn: [], offer: [], monster: 'draugr', monsters: ['garm'], ...rest });
  next(state, ...['action', 'draw', 'upkeep', 'turn-ends'].map((kind) => ({ kind, player: 0 })));
  return stage;
}
const wolf = (owner, pile = 1) => ({ fenrir: { owner, pile: Array(pile).fill('lookout'), gone: false } });
const keeps = (stage) => stage.play(stage.moves[0]);

describe('the base game', () => {
  test('a jarl out of three; one warrior more than players, last player first; seven cards, keep five', () => {
    const stage = new Stage(valhalla, { players: 3 });
    expect([stage.view().drawn.length, stage.view().offer.length]).toEqual([3, 4]);
    const seats = Array.from(
      { length: 12 },
      () => `${stage.seat} ${stage.moves[0].split(':')[0]}${keeps(stage) && ''}`,
    );
    expect(seats.slice(2, 9)).toEqual([
      'p3 jarl',
      'p3 draft',
      'p2 draft',
      'p1 draft',
      'p1 discard',
      'p1 discard',
      'p2 discard',
    ]);
    expect(stage.view().players.p3).toMatchObject({ handSize: 5, shields: 4, warriors: [expect.any(String)] });
  });

  test('two warriors may need three weapons together, and a full board replaces one', () => {
    const stage = table({
      warriors: ['lookout', 'fowler', 'fowler'],
      hand: ['berserker', 'housecarl', 'bear-cub'],
    }).play('play:berserker');
    expect(stage.moves).toEqual(['pass', 'play:bear-cub']);
    expect(stage.plays('play:bear-cub', 'replace:lookout').view().players.p1.warriors).toEqual([
      'bear-cub',
      'fowler',
      'fowler',
      'berserker',
    ]);
  });

  test('the draw action keeps one of two, and so does the end of the turn', () => {
    const stage = table().play('draw', drawn('outlaw', 'valkyrie')).play('keep:outlaw');
    expect([keeps(stage).seat, stage.view('p1').hand.length]).toEqual(['p2', 4]);
  });

  test('the attacker wins a tie, takes a shield, and only the winner’s armed warriors go', () => {
    const stage = table()
      .play('attack:p2', AXES)
      .plays('arm:rime-thrall', 'done')
      .play('defend', AXES)
      .plays('arm:rime-thrall', 'done');
    expect(stage.view().players).toMatchObject({
      p1: { valhalla: ['rime-thrall'], warriors: ['rime-thrall'], captured: 1, glory: 2 + 4 },
      p2: { shields: 3, valhalla: [] },
    });
  });

  test('a battle’s events tell the dice, who was armed with what strength, and who won', () => {
    const stage = table()
      .play('attack:p2', AXES)
      .plays('arm-best', 'tactic:war-cry', 'done')
      .play('defend', AXES)
      .plays('arm:rime-thrall', 'done');
    const eventOf = (wanted) => stage.told.find(({ kind }) => kind === wanted);
    const both = ['rime-thrall', 'rime-thrall'];
    expect(eventOf('roll')).toMatchObject({ seat: 'p1', dice: ['axe', 'axe', 'axe', 'miss', 'miss', 'miss'] });
    expect(eventOf('armed')).toMatchObject({ cards: both, spare: ['axe', 'miss', 'miss', 'miss'] });
    expect(eventOf('clash')).toMatchObject({
      attack: { seat: 'p1', armed: both, played: ['war-cry'], strength: 3 + 3 + 2 },
      defence: { seat: 'p2', armed: ['rime-thrall'], played: [], strength: 3 },
      winner: 'p1',
    });
    expect(eventOf('valhalla')).toMatchObject({ seat: 'p1', cards: both, glory: 0 });
  });

  const beatenOff = (options) =>
    table({}, {}, { options })
      .play('attack:p2', AXES)
      .plays('arm-best', 'done')
      .play('defend', AXES)
      .plays('arm-best', 'tactic:war-cry', 'done');

  test('a stronger defender takes no shield, and chooses which of his armed warriors go to Valhalla, if any', () => {
    expect([beatenOff().seat, beatenOff().moves]).toEqual(['p2', ['ascend', 'hold-back:rime-thrall']]);
    const keep = 'hold-back:rime-thrall';
    for (const [kept, moves] of [['ascend'], [keep, 'ascend'], [keep, keep]].entries()) {
      const stage = beatenOff().plays(...moves);
      const { p1, p2 } = stage.view().players;
      expect([p2.warriors.length, p2.valhalla.length, p2.captured, p1.shields]).toEqual([kept, 2 - kept, 0, 4]);
      expect([stage.seat, stage.view().battle]).toEqual(['p1', null]);
    }
  });

  test.each([
    ['p1', 'p2'],
    ['p2', 'p1'],
  ])('if %s leaves while the defender chooses, %s is asked next', (leaver, asked) => {
    const stage = beatenOff({ players: 3 });
    valhalla.sides.withdraw(stage.state, leaver, stage.table);
    expect(stage.seat).toBe(asked);
    expect(keeps(stage).view().battle).toBe(null);
  });

  test('a player with an empty board must play a warrior, if he holds one', () => {
    expect(table({ warriors: [] }).moves).toEqual(['play:lookout']);
    expect(table({ warriors: [], hand: ['war-cry'] }).moves).toEqual(['draw', 'capture:draugr']);
  });

  test('an attack fails without an armed warrior, and a defender may yield', () => {
    expect(
      table({}, { warriors: [] }).play('attack:p2', MISSES).plays('tactic:war-cry', 'done').view().players.p2.shields,
    ).toBe(4);
    expect(table().play('attack:p2', AXES).plays('arm-best', 'done', 'yield').view().players.p2.shields).toBe(3);
  });

  test('giving up a die rerolls any of the others, and its chance is told', () => {
    const stage = table()
      .play('attack:p2', dice('bow miss miss sword sword sword'))
      .plays('give-up:miss', 'pick:miss', 'pick:bow');
    expect(words(valhalla.describe(stage.view(), 'roll'))).toContain('31%');
    expect(stage.play('roll', dice('axe spear')).state.battle.hosts[0].dice).toEqual([
      'sword',
      'sword',
      'sword',
      'axe',
      'spear',
    ]);
  });

  test.each([
    [['berserker'], [], 4 + 2],
    [['bear-cub', 'hall-guard'], [], 2 + 1],
    [['troll-wrestler'], ['ice-hurler'], 4 + 2],
    [['troll-wrestler'], ['lookout'], 4],
    [['boar-hunter'], [], 4 + 2],
    [['farmhand'], ['lookout', 'fowler'], 2 + 2],
  ])('%j attacking %j have strength %i', (warriors, foes, strength) => {
    expect(
      table({ warriors }, { warriors: foes })
        .play('attack:p2', dice('axe axe sword spear miss miss'))
        .plays('arm-best', 'done').text,
    ).toContain(`strength ${strength}.`);
  });

  test('tactics add, turn and reroll dice, and a jarl helps in every battle', () => {
    const stage = table({ jarl: 'the-red-jarl', hand: ['fresh-arms', 'spare-blade', 'norns-favour'] })
      .play('attack:p2', MISSES)
      .play('tactic:fresh-arms', dice('axe bow'));
    stage
      .plays('tactic:spare-blade', 'turn:bow:axe', 'arm-best', 'tactic:norns-favour', 'free-reroll')
      .play('roll-all', MISSES);
    expect([stage.state.battle.hosts[0].dice.length, stage.play('done').text]).toEqual([
      6,
      expect.stringContaining('strength 9.'),
    ]);
  });

  test('a monster is captured as an action, one at a time, and helps once', () => {
    expect(table().play('capture:draugr').view()).toMatchObject({
      monster: 'garm',
      players: { p1: { monster: 'draugr' } },
    });
    const stage = table({ monster: 'kraken' });
    expect(stage.moves).not.toContain('capture:draugr');
    expect([
      stage.play('attack:p2', AXES).plays('arm-best', 'unleash', 'done').text,
      stage.view().players.p1.monster,
    ]).toEqual([expect.stringContaining('strength 11.'), null]);
  });

  test.each([
    [{ shields: 1 }, {}],
    [{}, { deckSize: 2 }],
  ])('the last shield or the last card brings Ragnarok, and glory decides', (p2, rest) => {
    const stage = keeps(
      table({ warriors: ['berserker'] }, { warriors: ['ice-hurler'], ...p2 }, rest)
        .play('attack:p2', AXES)
        .plays('arm-best', 'done', 'yield'),
    ).plays('arm-best', 'done');
    expect([stage.outcome.winners, stage.view('p1').players.p1.glory, stage.view('p1').players.p2.glory]).toEqual([
      ['p1'],
      3 + 2 + 4,
      2 + (p2.shields ?? 4) - 1,
    ]);
  });
});

describe('Fenrir', () => {
  const sent = (rest = {}) => table({}, {}, { ...wolf(0), ...rest }).plays('attack:p2', 'send-fenrir');

  test('he is captured for a warrior, even beside another monster, and the next is turned up', () => {
    expect(table({ warriors: [] }, {}, { monster: 'fenrir' }).moves).not.toContain('capture:fenrir');
    expect(
      table({ monster: 'kraken' }, {}, { monster: 'fenrir' }).plays('capture:fenrir', 'sacrifice:rime-thrall').view(),
    ).toMatchObject({
      monster: 'garm',
      fenrir: { owner: 'p1', pile: 1, gone: false },
      players: { p1: { warriors: ['rime-thrall'], monster: 'kraken' } },
    });
    expect(table({}, {}, wolf(0)).moves).toContain('capture:draugr');
  });

  test('his owner feeds him after drawing, from the turn of capture, and only in its own turns', () => {
    const stage = keeps(table({}, {}, { monster: 'fenrir' }).plays('capture:fenrir', 'sacrifice:rime-thrall')).play(
      'feed:war-cry',
    );
    expect([
      stage.view().fenrir.pile,
      stage.text.includes('War Cry'),
      keeps(keeps(stage.play('draw'))).seat,
      stage.view().fenrir.pile,
    ]).toEqual([2, false, 'p1', 2]);
  });

  test('an empty hand pays nothing', () => {
    expect(
      table({ hand: ['lookout'] }, {}, { ...wolf(0), deckSize: 0 })
        .play('play:lookout')
        .view().fenrir.pile,
    ).toBe(1);
  });

  test('he is sent in attack or defence, only against two warriors or more', () => {
    const asked = (owner, p1, p2) => table(p1, p2, wolf(owner)).play('attack:p2').moves.includes('send-fenrir');
    const one = { warriors: ['lookout'] };
    expect([asked(0, one, {}), asked(0, {}, one), asked(1, {}, one), asked(1, one, {})]).toEqual([
      true,
      false,
      true,
      false,
    ]);
  });

  test('the victim chooses the warrior for the pile, and cannot send him straight back', () => {
    const stage = table({}, { warriors: ['lookout', 'outlaw'] }, wolf(0)).plays('attack:p2', 'send-fenrir');
    expect([stage.seat, stage.moves]).toEqual(['p2', ['sacrifice:lookout', 'sacrifice:outlaw']]);
    expect([stage.play('sacrifice:outlaw').seat, stage.view().fenrir.pile, stage.moves.includes('done')]).toEqual([
      'p1',
      2,
      true,
    ]);
  });

  test.each([
    ['receiver', [true, false]],
    ['sender', [false, true]],
  ])('with confuses=%s, tactics are open to attacker and defender: %j', (confuses, open) => {
    const stage = sent({ options: { confuses } }).play('sacrifice:rime-thrall', AXES);
    expect([
      stage.moves.includes('tactic:war-cry'),
      stage.plays('arm-best', 'done', 'defend').moves.includes('tactic:war-cry'),
    ]).toEqual(open);
  });

  test('he stays with whom he was sent to, won or lost', () => {
    expect(sent().play('sacrifice:rime-thrall', MISSES).play('done').view().fenrir.owner).toBe('p2');
    expect(sent().play('sacrifice:rime-thrall', AXES).plays('arm-best', 'done', 'yield').view().fenrir.owner).toBe(
      'p2',
    );
    expect(
      keeps(table({}, {}, wolf(1)).plays('attack:p2', 'send-fenrir', 'sacrifice:rime-thrall', 'done')).moves,
    ).toContain('feed:war-cry');
  });

  test('at 10 cards he leaves at once, and a confusion lasts out its battle', () => {
    const stage = sent(wolf(0, 9)).play('sacrifice:rime-thrall', AXES).plays('arm-best', 'done', 'defend');
    expect([stage.moves.includes('tactic:war-cry'), stage.play('done').view().fenrir]).toEqual([
      false,
      { owner: null, pile: 10, gone: true },
    ]);
    expect(
      keeps(table({}, {}, wolf(0, 9)).play('capture:draugr'))
        .play('feed:lookout')
        .view().fenrir.gone,
    ).toBe(true);
  });

  test('he can be left out', () => {
    expect([true, false].map((fenrir) => new Stage(valhalla, { fenrir }).state.monsters.includes('fenrir'))).toEqual([
      true,
      false,
    ]);
  });
});

test.each([2, 3, 4, 5, 6])('cards are conserved in random play of %i', (players) => {
  for (let seed = 0; seed < 8; seed++) {
    const random = seeded(seed);
    const options = valhalla.options.parse({ players });
    const all = copiesOf(options, 'warrior', 'tactic').sort().join();
    for (const state = valhalla.setUp(options, random); !state.outcome; ) {
      const [seat] = valhalla.toMove(state);
      valhalla.apply(state, seat, random.pick(valhalla.moves(state, seat)), random);
      const drawnCards = state.agenda.at(-1)?.kind === 'jarl' ? [] : state.drawn;
      expect(
        [
          state.deck,
          state.buried,
          state.discards,
          drawnCards,
          state.offer,
          state.fenrir.pile,
          state.agenda.flatMap(({ card }) => card ?? []),
          ...state.players.flatMap(({ hand, warriors, valhalla: hall }) => [hand, warriors, hall]),
        ]
          .flat()
          .sort()
          .join(),
      ).toBe(all);
    }
  }
});

test('casual wins at least 85% against random, from both seats', () => {
  const wins = (bots) => simulate('valhalla', { bots, games: 100, seed: 1 }).wins;
  expect(Math.min(wins(['casual', 'random']).p1, wins(['random', 'casual']).p2)).toBeGreaterThanOrEqual(85);
});

test('a tie in glory is called a tie, and says what broke it', () => {
  const stage = table({ warriors: [], hand: [] }, { warriors: [] }, { deckSize: 0 }).play('draw');
  expect(stage.outcome.reason).toMatch(/Player 2 wins a tie in glory by the worse seat/);
});

test('with fenrirFirst he is the first monster, if he is in the game, and comes only once', () => {
  const first = (options, seed) => valhalla.setUp(valhalla.options.parse(options), seeded(seed));
  for (let seed = 0; seed < 10; seed++) {
    const { monster, monsters } = first({ fenrirFirst: true }, seed);
    expect([monster, monsters.length, monsters.includes('fenrir')]).toEqual(['fenrir', 6, false]);
    expect(first({ fenrirFirst: true, fenrir: false }, seed).monster).not.toBe('fenrir');
  }
  expect(valhalla.options.parse({}).fenrirFirst).toBe(false);
});

test('an offering earns its glory in capturing Fenrir, and not when he is sent to devour it', () => {
  const captor = table({}, {}, { monster: 'fenrir' }).plays('capture:fenrir', 'sacrifice:rime-thrall');
  expect([captor.view().players.p1.glory, captor.view().fenrir.pile]).toEqual([4 + 4, 1]);
  const victim = table({}, {}, wolf(0)).plays('attack:p2', 'send-fenrir', 'sacrifice:rime-thrall');
  expect(victim.view().players.p2.glory).toBe(4);
});

test.each([2, 4, 6])('a list of 32 cards gives %i players as long a game as ours, and the log says how', (players) => {
  const cards = [
    'kind,name,copies,clan,strength,weapons,glory,effects',
    'warrior,Axeman,12,bear,3,axe,2,',
    'warrior,Archer,10,raven,2,bow,1,',
    'tactic,Shout,10,,,,,strength 2',
    'jarl,Jarl,6,,,,,attack 1',
  ].join('\n');
  const [short, ours] = [new Stage(valhalla, { players, cards }), new Stage(valhalla, { players })];
  expect(short.view().deckSize).toBe(ours.view().deckSize);
  expect(short.state.deck.length).toBeGreaterThanOrEqual(short.view().deckSize);
  expect(short.text).toMatch(/The list has only 32, so it is shuffled in \d times/);
});
