// The fights of our own design in which spells are cast.
import type { Scenario } from '../file/format.ts';

const singers: Scenario = {
  title: 'The singing match',
  story: 'Two sledges meet on the ice, and neither driver will give way. Each sets out to sing the other into the bog.',
  board: { width: 13, height: 9 },
  place: 'mere',
  sides: {
    kalevala: [
      {
        name: 'Väinämöinen',
        st: 19,
        dx: 13,
        iq: 13,
        at: [-5, 0],
        spells: [
          'staff',
          'magic-fist',
          'summon-bear',
          'illusion',
          'image',
          'sleep',
          'rope',
          'slippery-floor',
          'create-wall',
          'stone-flesh',
          'reverse-missiles',
          'destroy-creation',
          'mage-sight',
        ],
      },
    ],
    lapland: [
      {
        name: 'Joukahainen',
        st: 18,
        dx: 13,
        iq: 12,
        at: [5, 0],
        spells: [
          'staff',
          'magic-fist',
          'drop-weapon',
          'summon-wolf',
          'summon-myrmidon',
          'illusion',
          'invisibility',
          'blur',
          '3-hex-fire',
          'trip',
          'clumsiness',
          'dazzle',
        ],
      },
    ],
  },
};

const circe: Scenario = {
  title: 'Circe and the Ithacans',
  story:
    'Half the crew are swine. Odysseus comes to the house in the wood with two who are not, to make its mistress yield.',
  board: { width: 17, height: 9 },
  place: 'valley',
  terrain: {
    wall: [
      [4, -3],
      [3, -2],
      [1, 2],
      [1, 3],
    ],
  },
  weapons: { fangs: { damage: '2d-1', natural: true } },
  sides: {
    circe: [
      {
        name: 'Circe',
        st: 18,
        dx: 14,
        iq: 15,
        at: [7, 0],
        look: 'witch',
        spells: [
          'staff',
          'magic-fist',
          'control-person',
          'sleep',
          'summon-wolf',
          'summon-bear',
          'illusion',
          'image',
          'dazzle',
          'avert',
          '3-hex-fire',
          '3-hex-wall',
          'iron-flesh',
          'invisibility',
          'teleport',
        ],
      },
      { name: 'Lion', st: 14, dx: 12, iq: 6, ma: 12, weapon: 'fangs', animal: true, at: [5, 0], look: 'lion' },
    ],
    ithaca: [
      {
        name: 'Odysseus',
        st: 13,
        dx: 14,
        iq: 14,
        weapon: 'broadsword',
        carries: ['dagger'],
        shield: 'small',
        at: [-7, 0],
        look: 'hoplite',
      },
      {
        name: 'Eurylochus',
        st: 12,
        dx: 12,
        iq: 10,
        weapon: 'spear',
        carries: ['dagger'],
        shield: 'small',
        at: [-7, -1],
        look: 'sailor',
      },
      { name: 'Polites', st: 10, dx: 11, weapon: 'small-bow', carries: ['cutlass'], at: [-8, 1], look: 'sailor' },
    ],
  },
  goals: {
    circe: [{ slay: ['Odysseus', 'Eurylochus', 'Polites'], says: 'Three more swine go into the sty.' }],
    ithaca: [{ slay: ['Circe'], says: 'Circe yields, and the swine are men again.' }],
  },
};

export const OUR_WIZARD_FIGHTS = { singers, circe };
