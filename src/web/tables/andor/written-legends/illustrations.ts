// How set-up shows our own legends. The odds are those of `docs/balance.md`.

import { keysOf } from '../../../../engine/lists.ts';
import { LEVELS } from '../../../../games/andor/base/options.ts';
import { say } from '../../../../games/andor/written-legends/messages/index.ts';
import type { Illustrations, QuickStart } from '../../table.ts';
import { HERO_PICTURES, levelPicture } from '../base/option-pictures.ts';

export const quickStart: QuickStart = {
  label: say('quick-start'),
  text: say('quick-start-text'),
  options: { heroes: ['warrior', 'dwarf'] },
  bots: { dwarf: 'strong' },
};

export const illustrations: Illustrations = {
  story: {
    'first-watch': {
      picture: icon('watchtower'),
      colour: '#37652f',
      text: say('about-first-watch'),
      odds: say('odds', { share: 1 }),
    },
    'drowned-bell': {
      picture: icon('ringing-bell'),
      colour: '#25588a',
      text: say('about-drowned-bell'),
      odds: say('odds', { share: 0.64 }),
    },
  },
  heroes: HERO_PICTURES,
  difficulty: Object.fromEntries(keysOf(LEVELS).map((id) => [id, levelPicture(id)])),
};
