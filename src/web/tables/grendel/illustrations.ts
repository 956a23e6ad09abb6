import type { Illustrations } from '../table.ts';

export const illustrations: Illustrations = {
  mother: {
    false: {
      picture: icon('troll'),
      colour: '#37652f',
      text: 'One hunt, from the hall to the pit.',
      odds: 'Between bots, Beowulf wins 50.7%.',
    },
    true: {
      picture: icon('witch-face'),
      colour: '#47224a',
      text: 'She rises when her son falls, and all begins anew.',
      odds: 'Between bots, Beowulf wins 24.9%.',
    },
  },
  sloth: {
    false: {
      picture: icon('campfire'),
      colour: '#5a5049',
      text: 'As printed: whoever waits at home cannot be beaten there.',
    },
    true: {
      picture: icon('sands-of-time'),
      colour: '#6b1a12',
      text: 'Waiting at home bleeds you, so both must come out.',
    },
  },
  range: {
    exact: {
      picture: icon('archery-target'),
      colour: '#25588a',
      text: 'A bow is no use against a foe at arm’s length.',
    },
    'up-to': { picture: icon('arrow-cluster'), colour: '#8f5318', text: 'A weapon also strikes a foe who is nearer.' },
  },
};
