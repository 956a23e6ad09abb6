// The expected values are those of "Scenario files" in docs/formats.md.

import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { contentIn, warningsIn } from '../../../../test/support/files.ts';
import { Arena, roll } from '../../../../test/support/games/arena.ts';
import { example } from '../../../../test/support/games/set-ups.ts';
import { words } from '../../../engine/language/words.ts';
import { createBot, createMatch, openMatch, simulate } from '../../../index.ts';
import { hexAt } from '../board/hex.ts';
import { reachOf } from '../board/reach.ts';
import { allowance } from '../combat/dexterity.ts';
import { scenarioFile, scenarioText } from '../file/index.ts';
import { OUR_FIGHTS } from '../scenarios/our-fights.ts';
import { endingOf } from '../words/endings.ts';

const SWORDSMAN = { st: 12, dx: 12, weapon: 'broadsword' };
const scenario = ({ red, blue, friends = [], ...more } = {}) => ({
  ...more,
  sides: {
    red: [{ name: 'Ragna', ...SWORDSMAN, at: [0, 0], facing: 0, ...red }],
    blue: [{ name: 'Ulf', ...SWORDSMAN, at: [6, 0], facing: 3, ...blue }, ...friends],
  },
});
const staged = (settings) => new Arena({ custom: scenario(settings) }, 6, 1);
const costTo = (fight, q, r) => {
  const { hexes, costs } = reachOf(fight.state, fight.figure('ragna'));
  return costs[hexes.indexOf(hexAt(q, r))];
};
const row = (from, to) => Array.from({ length: to - from + 1 }, (_, step) => [from + step, 0]);
const CORRIDOR = row(-6, 6);

describe('terrain', () => {
  test('nobody enters a wall or water, and the way round is counted', () => {
    const fight = staged({ terrain: { wall: [[1, 0]], water: [[-1, 0]] } });
    expect([costTo(fight, 1, 0), costTo(fight, -1, 0), costTo(fight, 2, 0)]).toEqual([undefined, undefined, 3]);
  });

  test('a rough hex counts as two, unless it is the first step', () => {
    const fight = staged({ board: CORRIDOR, terrain: { rough: row(1, 3) } });
    expect([1, 2, 3, 4].map((q) => costTo(fight, q, 0))).toEqual([1, 3, 5, 6]);
  });

  test('a way round rough ground is taken where it is shorter', () => {
    expect(costTo(staged({ terrain: { rough: row(2, 3) } }), 4, 0)).toBe(5);
  });

  test('a move ends in a door, and the next goes on from it', () => {
    const fight = staged({ board: CORRIDOR, terrain: { door: [[2, 0]] } });
    expect([costTo(fight, 2, 0), costTo(fight, 3, 0)]).toEqual([2, undefined]);
    expect(costTo(fight.put('ragna', [2, 0], 0), 4, 0)).toBe(2);
  });

  test.each([
    ['wall', false],
    ['door', false],
    ['water', true],
    ['rough', true],
  ])('across %s, shooting and casting are open: %s', (kind, isOpen) => {
    const optionsOf = (red) => staged({ red, terrain: { [kind]: [[3, 0]] } }).options('ragna');
    const moves = [{ weapon: 'small-bow' }, { weapon: 'none', spells: ['confusion'] }].flatMap(optionsOf);
    expect([moves.includes('shoot:ulf'), moves.includes('cast:confusion:ulf')]).toEqual([isOpen, isOpen]);
  });

  test('a rectangle has so many hexes a row', () => {
    const { layout } = staged({ board: { width: 13, height: 3 } }).state;
    expect(layout.shape).toHaveLength(39);
  });
});

describe('own arms', () => {
  test('a weapon deals its dice, and an armour stops, hinders and slows', () => {
    const fight = staged({
      weapons: { 'Great Horns': { damage: '2D + 1' } },
      armours: { pelt: { stops: 4, dx: -1, ma: 7 } },
      red: { weapon: 'great horns' },
      blue: { at: [1, 0], armour: 'Pelt' },
    });
    expect(fight.acts('ragna', 'attack:ulf', roll(10), 3, 4).last('Hits')).toBe(3 + 4 + 1 - 4);
    expect(fight.acts('ulf', 'attack:ragna', roll(15)).last('adjDX')).toBe(11);
    expect(allowance(fight.figure('ulf'))).toBe(7);
  });

  test('they go before built-in ones of a like name', () => {
    const own = { weapons: { 'Broad sword': { damage: '4d' } }, armours: { mail: { stops: 9 } } };
    expect(staged({ ...own, red: { armour: 'mail' } }).figure('ragna')).toMatchObject({
      weapon: 'broad-sword',
      armour: 'mail',
    });
  });

  test('a weapon that lies about can be picked up', () => {
    const fight = staged({ red: { weapon: 'none' }, lying: [{ weapon: 'mace', at: [0, 0] }] });
    expect(fight.turnOf('ragna', 'movement').moves).toContain('pick-up');
  });
});

describe('special rules', () => {
  test('a reinforcement comes in its turn: on its hex, or by the entrance', () => {
    const friends = [
      { name: 'Late', ...SWORDSMAN, enters: 2 },
      { name: 'Later', ...SWORDSMAN, enters: 3, at: [3, 2] },
    ];
    const fight = staged({ friends });
    const statuses = () => ['late', 'later'].map((id) => fight.figure(id).status);
    expect(statuses()).toEqual(['away', 'away']);
    fight.endsTurn();
    expect(statuses()).toEqual(['entering', 'away']);
    expect(fight.endsTurn().where('later')).toBe('3,2');
  });

  test('a sleeper wakes prone, on its die or when it is hit', () => {
    const sleeping = () => staged({ blue: { at: [1, 0], asleep: 2 }, friends: [{ name: 'Bo', ...SWORDSMAN }] });
    expect([3, 2].map((die) => sleeping().endsTurn(die).figure('ulf').posture)).toEqual(['asleep', 'prone']);
    expect(sleeping().acts('ragna', 'attack:ulf', roll(10), 1, 1).figure('ulf').posture).toBe('prone');
  });

  test('a figure with morale rolls only after it is hurt, and flees if it fails', () => {
    const fight = () => staged({ blue: { at: [1, 0], morale: 9 }, friends: [{ name: 'Bo', ...SWORDSMAN }] });
    const hurt = (sum) => fight().acts('ragna', 'attack:ulf', roll(10), 1, 1).endsTurn(roll(sum));
    expect([9, 10].map((sum) => hurt(sum).figure('ulf').flight)).toEqual([null, 'home']);
    expect(fight().endsTurn().figure('ulf').flight).toBe(null);
  });

  test('it also rolls when a friend falls', () => {
    const fight = staged({
      blue: { at: [1, 0], st: 4, weapon: 'none' },
      friends: [{ name: 'Bo', ...SWORDSMAN, morale: true }],
    });
    expect(fight.acts('ragna', 'attack:ulf', roll(10), 6, 6).endsTurn(roll(9)).figure('bo').flight).toBe('home');
  });

  test('a weak spot is found only by its kind of attack', () => {
    const struck = (by) =>
      staged({ blue: { at: [1, 0], weakSpot: { roll: 7, by } } }).acts('ragna', 'attack:ulf', roll(7), 1, 1);
    expect(['attack', 'shoot'].map((by) => struck(by).figure('ulf').status)).toEqual(['unconscious', 'fighting']);
  });

  test('a figure is not offered what it never does', () => {
    const moves = staged({ red: { never: 'grapple' }, blue: { at: [1, 0] } }).options('ragna');
    expect([moves.includes('attack:ulf'), moves.includes('grapple:ulf')]).toEqual([true, false]);
  });
});

describe('goals', () => {
  test('a side survives until the end of its turn', () => {
    const fight = staged({ goals: { Blue: { survive: 2 } } });
    expect([fight.endsTurn().outcome, fight.endsTurn().outcome?.winners]).toEqual([undefined, ['blue']]);
  });

  test('a thing is taken up after the moves, and must be borne to the hex', () => {
    const fight = staged({
      lying: [{ thing: 'the cup', at: [-2, 0] }],
      goals: { red: [{ reach: { hexes: [-1, 0], with: 'The Cup' } }] },
    });
    const go = (hex) => fight.turnOf('ragna', 'movement').play(`go:${hex}`);
    expect(go('-1,0').outcome).toBe(undefined);
    go('-2,0').state.agenda.splice(-2, 1, { kind: 'movement-ends' });
    fight.play('stay');
    expect(go('-1,0').outcome).toEqual({ winners: ['red'], reason: 'Ragna has reached the goal with the cup.' });
  });

  test('slaying one figure wins while others stand', () => {
    const fight = staged({
      blue: { at: [1, 0] },
      friends: [{ name: 'Bo', ...SWORDSMAN }],
      goals: { red: [{ slay: 'ulf', says: 'The feud is over.' }] },
    });
    expect(fight.acts('ragna', 'attack:ulf', roll(10), 6, 6).outcome).toEqual({
      winners: ['red'],
      reason: 'The feud is over.',
    });
  });
});

test.each([
  [{ goals: { green: [{ survive: 3 }] } }, /goals.green: There is no side "green". Choose from: red, blue/],
  [{ goals: { red: [{ slay: 'Olaf' }] } }, /goals.red\[1\].slay\[1\]: There is no figure "Olaf".*Ragna, Ulf/],
  [{ goals: { red: [{ slay: 'Ulf', survive: 3 }] } }, /exactly one of/],
  [{ goals: { red: [{ reach: { hexes: [[0, 0]] } }] } }, /would win at once/],
  [{ goals: { red: [{ reach: { figure: 'Ulf', hexes: [[1, 1]] } }] } }, /not on the side red/],
  [{ goals: { red: [{ reach: { hexes: [] } }] } }, /hexes: This must be a list of at least 1/],
  [{ red: { carries: Array(7).fill('dagger') } }, /carries: This list has 7; the limit is 6/],
  [{ blue: { shots: 2 }, goals: { red: [{ spent: 'Ulf' }] } }, /nothing to shoot with/],
  [{ board: CORRIDOR, blue: { size: 3, enters: 2 } }, /no room left for Ulf/],
  [{ red: { size: 3 }, goals: { red: [{ reach: { hexes: [[-1, 0]] } }] } }, /would win at once/],
  [{ goals: { red: [{ spent: 'Ulf' }] } }, /Give Ulf a number of shots/],
  [{ terrain: { wall: [[12, 0]] } }, /terrain.wall\[1\]: \[12, 0\] is off the board/],
  [{ terrain: { wall: [[0, 0]] } }, /sides.red\[1\].at: \[0, 0\] is off the board, or a wall/],
  [{ terrain: { wall: [[2, 0]], door: [[2, 0]] } }, /has another terrain already/],
  [{ weapons: { horns: { damage: 'lots' } } }, /weapons.horns.damage: "lots" is not a damage/],
  [
    {
      board: [
        [0, 0],
        [14, 0],
      ],
    },
    /board\[2\]: A board reaches from −13 to 13/,
  ],
])('%j is refused with its line and field', (settings, message) => {
  const reading = () => contentIn(scenarioFile, scenarioText(scenario(settings)));
  expect(reading).toThrow(message);
  expect(reading).toThrow(/^Line \d+, /);
});

test('a goal or a foe that no way leads to gets a warning', () => {
  const walledOff = { board: CORRIDOR, terrain: { wall: [[2, 0]] }, goals: { red: [{ reach: { hexes: [[4, 0]] } }] } };
  expect(warningsIn(scenarioFile, scenarioText(scenario(walledOff)))).toEqual([
    expect.stringContaining('No way leads Red to the goal'),
    expect.stringContaining('never fight'),
  ]);
});

describe.each(Object.keys(OUR_FIGHTS))('the story %s', (id) => {
  test('is published as the file that it is', () => {
    expect(readFileSync(`examples/classics/${id}.yaml`, 'utf8')).toBe(scenarioText(OUR_FIGHTS[id]));
    expect(example(`${id}.yaml`)).toEqual(OUR_FIGHTS[id]);
  });

  test('has the endings of its file in the catalogue', () => {
    const { state } = new Arena({ scenario: id });
    for (const goal of state.goals.filter(({ says }) => says)) {
      expect(endingOf(state, goal)).toHaveProperty('id');
      expect(words(endingOf(state, goal))).toBe(goal.says);
    }
  });

  test('plays from its file as the built-in fight does', () => {
    const [builtIn, fromFile] = [{ scenario: id }, { custom: example(`${id}.yaml`) }].map((options) =>
      createMatch('classics', { options, seed: 5 }),
    );
    const bot = createBot('classics', 'casual', { seed: 1 });
    while (!builtIn.outcome) {
      const [seat] = builtIn.toMove;
      const move = bot.choose(builtIn.view(seat), builtIn.moves(seat));
      for (const match of [builtIn, fromFile]) match.play(seat, move);
    }
    // The messages differ, since the names in a file are text.
    const inEnglish = (match) => match.log().map(({ translatable, translatableSums, ...entry }) => entry);
    expect(inEnglish(openMatch(JSON.stringify(fromFile.record())))).toEqual(inEnglish(builtIn));
  });
});

describe.each(['casual', 'strong'])('%s pursues a file’s goals', (bot) => {
  const winsOf = (bots, settings) =>
    simulate('classics', { bots, games: 20, seed: 1, options: { custom: scenario(settings) } }).wins;
  const GIANT = { st: 40, dx: 14, weapon: 'battleaxe', armour: 'plate' };

  test('it runs round a wall to its hex, from a foe that it cannot beat', () => {
    const wall = [-3, -2, -1, 0, 1, 2].map((r) => [-3, r]);
    const goals = { red: [{ reach: { hexes: [[-7, 0]] } }] };
    expect(winsOf(bot, { blue: GIANT, terrain: { wall }, goals }).red).toBeGreaterThanOrEqual(18);
  });

  test('it keeps out of reach until the time is up', () => {
    expect(winsOf([bot, 'casual'], { blue: GIANT, goals: { red: [{ survive: 12 }] } }).red).toBeGreaterThanOrEqual(16);
  });

  test('it slays a feeble foe rather than run a long way', () => {
    const goals = { red: [{ reach: { hexes: [[-6, 0]] } }, { slay: 'Ulf' }], blue: [{ survive: 2 }] };
    const weakling = { st: 2, dx: 3, weapon: 'none', at: [6, 0], ma: 1 };
    expect(
      winsOf([bot, 'casual'], { board: CORRIDOR, red: { at: [4, 0], ma: 4 }, blue: weakling, goals }).red,
    ).toBeGreaterThanOrEqual(14);
  });

  test('it takes up its bow against a foe across water', () => {
    const red = { weapon: 'dagger', carries: ['longbow'] };
    expect(winsOf([bot, 'casual'], { board: CORRIDOR, terrain: { water: row(1, 5) }, red }).red).toBe(20);
  });

  test('it finds the foe behind a wall', () => {
    const wall = [-4, -3, -2, -1, 0, 1, 2].map((r) => [3, r]);
    expect(winsOf([bot, 'casual'], { red: GIANT, blue: { asleep: 0 }, terrain: { wall } }).red).toBe(20);
  });
});
