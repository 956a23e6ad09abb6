import { say } from '../../../games/grendel/messages/index.ts';
import type { Illustrations } from '../table.ts';

export const illustrations: Illustrations = {
  mother: {
    false: {
      picture: icon('troll'),
      colour: '#37652f',
      text: say('one-hunt'),
      odds: say('odds', { share: 0.507 }),
    },
    true: {
      picture: icon('medusa-head'),
      colour: '#47224a',
      text: say('mother-rises'),
      odds: say('odds', { share: 0.249 }),
    },
  },
  sloth: {
    false: {
      picture: icon('campfire'),
      colour: '#5a5049',
      text: say('without-sloth'),
    },
    true: {
      picture: icon('sands-of-time'),
      colour: '#6b1a12',
      text: say('with-sloth'),
    },
  },
  range: {
    exact: {
      picture: icon('archery-target'),
      colour: '#25588a',
      text: say('exact-range'),
    },
    'up-to': { picture: icon('arrow-cluster'), colour: '#8f5318', text: say('nearer-too') },
  },
};
