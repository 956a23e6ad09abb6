import { say } from '../../../../games/andor/tavern-turmoil/messages/index.ts';
import type { Lesson } from '../../table.ts';

export const lesson: Lesson = {
  options: { heroes: ['dwarf', 'warrior'], task: 'healing-potion', enemy: 'skral-trio' },
  seats: ['dwarf', 'warrior'],
  beats: [
    {
      move: 'gold:dwarf:3',
      say: say('lesson-share-gold'),
    },
    { move: 'strength:warrior:2', say: say('lesson-share-strength') },
    {
      move: 'go:18',
      say: say('lesson-to-the-market'),
    },
    { move: 'stop', say: say('lesson-stop-at-market') },
    { move: 'go:18', say: say('lesson-warrior-sets-out') },
    { move: 'go:17', say: say('lesson-to-the-gor') },
    { move: 'stop', say: say('lesson-stop-at-gor') },
    {
      move: 'buy:strength',
      say: say('lesson-buy-strength'),
    },
    { move: 'pass', say: say('lesson-wait') },
    {
      move: 'fight:17',
      chance: [6, 2, 3, 1, 3],
      say: say('lesson-fight'),
    },
    {
      move: 'gold:warrior:2',
      say: say('lesson-reward'),
    },
  ],
  farewell: say('lesson-farewell'),
};
