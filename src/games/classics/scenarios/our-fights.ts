// The fights of our own design. Each is a plain scenario, with nothing that a user's file could not say.
import { BOARDS } from '../board/boards.ts';
import { xOf } from '../board/hex.ts';
import type { FigureEntry, Scenario } from '../file/format.ts';
import { coordinatesOf } from '../file/layout.ts';
import { several } from './built-in.ts';
import { OUR_WIZARD_FIGHTS } from './our-wizard-fights.ts';

const goliath: Scenario = {
  title: 'David and Goliath',
  story:
    'David has five stones to find Goliath’s brow: a roll of 9 or less within 2 hexes, and 1 less for each 3 hexes more.',
  board: 'wizard',
  place: 'valley',
  sides: {
    david: [
      { name: 'David', st: 9, dx: 14, iq: 14, ma: 12, weapon: 'sling', carries: ['club'], look: 'shepherd', shots: 5 },
    ],
    goliath: [
      {
        name: 'Goliath',
        st: 18,
        dx: 12,
        weapon: 'spear',
        carries: ['broadsword'],
        armour: 'chainmail',
        look: 'hoplite',
        never: ['dodge'],
        weakSpot: { roll: 9, by: ['shoot'], range: 3, says: 'The stone finds the bare brow under the helmet.' },
      },
      { name: 'Shield-bearer', st: 10, dx: 10, armour: 'chainmail', shield: 'large', never: ['act'] },
    ],
  },
  goals: {
    david: [{ slay: ['Goliath'] }],
    goliath: [{ slay: ['David'] }, { spent: 'David', says: 'The last stone is spent, and David must run.' }],
  },
};

export const AXES = 'the axes';
export const ROMAN_BANK = -5;

const roman = (name: string, at: [number, number]): FigureEntry => ({
  name,
  st: 12,
  dx: 13,
  weapon: 'shortsword',
  carries: ['dagger'],
  armour: 'fitted-bronze',
  shield: 'large',
  at,
  facing: 0,
  look: 'hoplite',
});

const ETRUSCANS = several(5, {
  name: 'Etruscan',
  st: 12,
  dx: 12,
  weapon: 'broadsword',
  carries: ['dagger'],
  armour: 'leather',
  shield: 'small',
});

const horatius: Scenario = {
  title: 'Horatius at the bridge',
  story: 'Three Romans hold the bridge while the axes cut it down behind them.',
  board: 'bridge',
  place: 'river',
  sides: {
    horatius: [
      { ...roman('Horatius', [2, 0]), st: 14, dx: 14, weapon: 'broadsword' },
      roman('Lartius', [3, -1]),
      roman('Herminius', [2, 1]),
    ],
    etruscans: ETRUSCANS,
  },
  counts: { [AXES]: { to: 24 } },
  drowning: 3,
  goals: {
    etruscans: [
      { slay: ['Horatius'] },
      {
        reach: { hexes: BOARDS.bridge.hexes.filter((hex) => xOf(hex) <= ROMAN_BANK).map(coordinatesOf) },
        says: 'An Etruscan has crossed the Tiber.',
      },
    ],
    horatius: [
      { slay: ETRUSCANS.map(({ name }) => name), says: 'No Etruscan is left.' },
      { count: AXES, says: 'The bridge falls, and Rome is saved.' },
    ],
  },
};

/** A map in rows of hexes, each odd row half a hex to the right. The middle of the middle row is [0, 0]. */
function hexesMarked(map: string[], sign: string): [number, number][] {
  return map.flatMap((line, row) => {
    const r = row - (map.length - 1) / 2;
    const signs = line.trim().split(' ');
    const left = -Math.floor(signs.length / 2) - Math.floor(r / 2);
    return signs.flatMap((one, column): [number, number][] => (one === sign ? [[left + column, r]] : []));
  });
}

const MAZE = [
  '. . . . . . # . . . . . . . .',
  ' . # # # . . # . # # # # . . .',
  '. . . . # . . . . # . . . # .',
  ' # # . . # # D # . # . . . # .',
  '. . . , # . . . # . . . # . .',
  ' . # , # . . . . # # . # . . .',
  '. . # . # # D # . . . # . # #',
  ' . . # . . . . # . # . . . . .',
  '. . . . . # . . . # . . . . .',
];

const labyrinth: Scenario = {
  title: 'Theseus in the labyrinth',
  story: 'Theseus has the thread, and a flag marks the way out. At dawn the gate is barred.',
  board: { width: 15, height: 9 },
  place: 'tower',
  terrain: { wall: hexesMarked(MAZE, '#'), rough: hexesMarked(MAZE, ','), door: hexesMarked(MAZE, 'D') },
  entrances: { athens: [[7, 0]], crete: [[-7, 0]] },
  weapons: { horns: { damage: '2d', natural: true } },
  sides: {
    athens: [{ name: 'Theseus', st: 14, dx: 14, weapon: 'broadsword', shield: 'small', at: [7, 0], look: 'hero' }],
    crete: [
      { name: 'Minotaur', st: 20, dx: 10, weapon: 'horns', at: [-1, 0], look: 'minotaur' },
      { name: 'Guard', st: 11, dx: 11, weapon: 'spear', look: 'hoplite', enters: 4, morale: 10 },
    ],
  },
  goals: {
    athens: [
      { reach: { figure: 'Theseus', hexes: [[-7, 0]] }, says: 'Theseus has followed the thread out.' },
      { slay: ['Minotaur'], says: 'The Minotaur is slain.' },
    ],
    crete: [{ survive: 15, says: 'It is dawn, and the gate is barred.' }],
  },
};

const GROVE = [
  '~ ~ . . . , , . . . # . . . ,',
  ' ~ . . . . , # . . , , . . . .',
  '~ . . . # . . . . . , # . . .',
  ' ~ . . . . . . , , . . . . . .',
  '~ . . . . . . , # . . . . . .',
  ' ~ . . . , , . . . . . . . . .',
  '~ . . . , # . . . , # . . . .',
  ' ~ . . . . . . . , , . . . . ,',
  '~ ~ . . . . # . . . . . # , ,',
];

const ARGO: [number, number][] = [
  [-5, -1],
  [-6, 0],
  [-6, 1],
];

const fleece: Scenario = {
  title: 'Jason and the Golden Fleece',
  story: 'Medea has sung the serpent to sleep, but not for long, and the king’s men are on their way. The Argo waits.',
  board: { width: 15, height: 9 },
  place: 'valley',
  terrain: { wall: hexesMarked(GROVE, '#'), water: hexesMarked(GROVE, '~'), rough: hexesMarked(GROVE, ',') },
  entrances: {
    argonauts: ARGO,
    colchis: [
      [2, -4],
      [3, -4],
      [-1, 4],
      [0, 4],
    ],
  },
  weapons: { fangs: { damage: '2d', natural: true } },
  armours: { scales: { stops: 2 } },
  sides: {
    argonauts: [
      { name: 'Jason', st: 13, dx: 13, weapon: 'broadsword', shield: 'small', at: [-5, 0], look: 'hero' },
      { name: 'Peleus', st: 12, dx: 12, weapon: 'spear', carries: ['shortsword'], at: [-5, 1], look: 'sailor' },
    ],
    colchis: [
      {
        name: 'Serpent',
        st: 22,
        dx: 11,
        ma: 8,
        weapon: 'fangs',
        armour: 'scales',
        at: [5, 0],
        look: 'dragon',
        asleep: 2,
      },
      ...several(2, { name: 'Colchian', st: 11, dx: 11, weapon: 'shortsword', enters: 3, morale: 10 }),
    ],
  },
  lying: [{ thing: 'the Golden Fleece', at: [6, 0] }],
  goals: {
    argonauts: [
      { reach: { hexes: ARGO, with: 'the Golden Fleece' }, says: 'The fleece is aboard, and the Argo sails.' },
    ],
    colchis: [{ slay: ['Jason'] }, { survive: 20, says: 'The king’s army has come.' }],
  },
};

export const OUR_FIGHTS = { goliath, horatius, labyrinth, fleece, ...OUR_WIZARD_FIGHTS };
