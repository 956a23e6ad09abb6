import { say } from '../../../games/classics/messages/index.ts';
import type { Illustrations } from '../table.ts';

export const illustrations: Illustrations = {
  scenario: {
    grendel: {
      picture: icon('troll'),
      colour: '#7a5632',
      text: say('about-grendel'),
      odds: say('odds-grendel', { share: 0.821 }),
    },
    hag: {
      picture: icon('witch-face'),
      colour: '#3d6663',
      text: say('about-hag'),
      odds: say('odds-hag', { share: 0.136 }),
    },
    dragon: {
      picture: icon('dragon-head'),
      colour: '#8a2f1c',
      text: say('about-dragon'),
      odds: say('odds-dragon', { share: 0.204 }),
    },
    iliad: {
      picture: icon('spartan-helmet'),
      colour: '#8a6f32',
      text: say('about-iliad'),
      odds: say('odds-iliad', { share: 0.78 }),
    },
    cyclops: {
      picture: icon('cyclops'),
      colour: '#5a5049',
      text: say('about-cyclops'),
      odds: say('odds-cyclops', { share: 0.47 }),
    },
    goliath: {
      picture: icon('sling'),
      colour: '#66702f',
      text: say('about-goliath'),
      odds: say('odds-goliath', { share: 0.748 }),
    },
    horatius: {
      picture: icon('stone-bridge'),
      colour: '#27546e',
      text: say('about-horatius'),
      odds: say('odds-horatius', { share: 0.425 }),
    },
    labyrinth: {
      picture: icon('minotaur'),
      colour: '#5d4a3a',
      text: say('about-labyrinth'),
      odds: say('odds-labyrinth', { share: 0.631 }),
    },
    fleece: {
      picture: icon('ram'),
      colour: '#7d6a1c',
      text: say('about-fleece'),
      odds: say('odds-fleece', { share: 0.467 }),
    },
    singers: {
      picture: icon('wizard-face'),
      colour: '#4b3a78',
      text: say('about-singers'),
      odds: say('odds-singers', { share: 0.445 }),
    },
    circe: {
      picture: icon('cowled'),
      colour: '#7a2f5c',
      text: say('about-circe'),
      odds: say('odds-circe', { share: 0.43 }),
    },
  },
};
