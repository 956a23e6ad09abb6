// How set-up shows our own legends. The odds are those of `docs/balance.md`.
import { keysOf } from '../../../../engine/lists.ts';
import { LEVELS } from '../../../../games/andor/base/options.ts';
import type { Illustrations, QuickStart } from '../../table.ts';
import { HERO_PICTURES, levelPicture } from '../base/option-pictures.ts';

export const quickStart: QuickStart = {
  label: 'Play the first watch, with a companion',
  text: 'You are the warrior. A strong bot plays the dwarf, and suggests a job for you.',
  options: { heroes: ['warrior', 'dwarf'] },
  bots: { dwarf: 'strong' },
};

export const illustrations: Illustrations = {
  story: {
    'first-watch': {
      picture: icon('watchtower'),
      colour: '#37652f',
      text: 'Twenty minutes. A farmer to fetch and a raid to beat off, with cards that teach as they come.',
      odds: 'Four strong bots win 100%.',
    },
    'drowned-bell': {
      picture: icon('ringing-bell'),
      colour: '#25588a',
      text: 'An evening. Bring the castle’s bell home, and face what its silence has woken.',
      odds: 'Four strong bots win 64.0%.',
    },
  },
  heroes: HERO_PICTURES,
  difficulty: Object.fromEntries(keysOf(LEVELS).map((id) => [id, levelPicture(id)])),
};
