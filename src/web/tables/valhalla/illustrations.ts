import type { Illustrations } from '../table.ts';

export const illustrations: Illustrations = {
  fenrir: {
    false: { picture: icon('sea-serpent'), colour: '#163f3c', text: 'Only the monsters that serve for one battle.' },
    true: {
      picture: icon('wolf-head'),
      colour: '#6b1a12',
      text: 'He must be fed, devours a rival’s warrior when sent, and then stays there.',
    },
  },
  fenrirFirst: {
    false: { picture: icon('card-random'), colour: '#163f3c', text: 'Shuffled among the monsters, he may never come.' },
    true: { picture: icon('wolf-howl'), colour: '#6b1a12', text: 'He lies face up from the start.' },
  },
};
