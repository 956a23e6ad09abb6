import type { Illustrations } from '../table.ts';

export const illustrations: Illustrations = {
  scenario: {
    grendel: {
      picture: icon('troll'),
      colour: '#7a5632',
      text: 'Heorot, by night. The monster comes for the sleepers, and one of them is awake.',
      odds: 'Between bots, Beowulf wins 82.1%.',
    },
    hag: {
      picture: icon('witch-face'),
      colour: '#3d6663',
      text: 'A hall under the mere. Only one of three swords will bite on her.',
      odds: 'Between bots, Beowulf wins 13.6%.',
    },
    dragon: {
      picture: icon('dragon-head'),
      colour: '#8a2f1c',
      text: 'The hoard’s tower. An old king goes to his last fight.',
      odds: 'Between bots, the Geats win 20.4%.',
    },
    iliad: {
      picture: icon('spartan-helmet'),
      colour: '#8a6f32',
      text: 'The plain of Troy. Two heroes meet, and each has a god at his elbow.',
      odds: 'Between bots, Achilles wins 78.0%.',
    },
    cyclops: {
      picture: icon('cyclops'),
      colour: '#5a5049',
      text: 'A cave, for one player. Blind your host, who alone can move the stone.',
      odds: 'A bot escapes in 47.0%.',
    },
    goliath: {
      picture: icon('sling'),
      colour: '#66702f',
      text: 'A valley between two armies. A shepherd has five stones.',
      odds: 'Between bots, David wins 74.8%.',
    },
    horatius: {
      picture: icon('stone-bridge'),
      colour: '#27546e',
      text: 'The Tiber. Hold the bridge until it is cut down behind you.',
      odds: 'Between bots, Rome wins 42.5%.',
    },
    labyrinth: {
      picture: icon('minotaur'),
      colour: '#5d4a3a',
      text: 'Knossos. Slay what lives in the maze, or find the way out before dawn.',
      odds: 'Between bots, Theseus wins 63.1%.',
    },
    fleece: {
      picture: icon('ram'),
      colour: '#7d6a1c',
      text: 'A grove in Colchis. Fetch the fleece while the serpent sleeps.',
      odds: 'Between bots, the Argonauts win 46.7%.',
    },
    singers: {
      picture: icon('wizard-face'),
      colour: '#4b3a78',
      text: 'A frozen marsh. Väinämöinen of Kalevala duels a young wizard of Lapland.',
      odds: 'Between bots, Kalevala wins 44.5%.',
    },
    circe: {
      picture: icon('cowled'),
      colour: '#7a2f5c',
      text: 'A house in the woods of Aeaea. One sorceress meets three heroes.',
      odds: 'Between bots, Circe wins 43.0%.',
    },
  },
};
