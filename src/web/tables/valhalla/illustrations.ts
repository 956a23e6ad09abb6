import { say } from '../../../games/valhalla/messages/index.ts';
import type { Illustrations } from '../table.ts';

export const illustrations: Illustrations = {
  fenrir: {
    false: { picture: icon('sea-serpent'), colour: '#163f3c', text: say('without-fenrir') },
    true: {
      picture: icon('wolf-head'),
      colour: '#6b1a12',
      text: say('with-fenrir'),
    },
  },
  fenrirFirst: {
    false: { picture: icon('card-random'), colour: '#163f3c', text: say('fenrir-shuffled') },
    true: { picture: icon('wolf-howl'), colour: '#6b1a12', text: say('fenrir-face-up') },
  },
};
