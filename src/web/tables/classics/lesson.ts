import { say } from '../../../games/classics/messages/index.ts';
import type { Lesson } from '../table.ts';

export const lesson: Lesson = {
  options: {
    custom: {
      title: 'A first duel',
      place: 'hall',
      sides: {
        geats: [
          {
            name: 'Wiglaf',
            look: 'hero',
            st: 13,
            dx: 14,
            weapon: 'broadsword',
            armour: 'leather',
            shield: 'small',
            at: [-3, 0],
            facing: 0,
          },
        ],
        raiders: [{ name: 'Raider', st: 14, dx: 12, weapon: 'mace', armour: 'leather', at: [7, 0], facing: 3 }],
      },
    },
  },
  seats: ['geats'],
  chance: [5, 2],
  beats: [
    {
      move: 'last',
      say: say('lesson-duel-initiative'),
    },
    { move: 'go:0,0' },
    { move: 'stay' },
    {
      move: 'go:-1,0',
      say: say('lesson-duel-approach'),
    },
    {
      move: 'stay',
      say: say('lesson-duel-facing'),
    },
    {
      move: 'attack:raider',
      say: say('lesson-duel-attack'),
      chance: [3, 4, 2, 4, 3],
    },
    {
      move: 'push:1,0',
      say: say('lesson-duel-push'),
    },
    { move: 'follow', say: say('lesson-duel-follow'), chance: [1, 6] },
    { move: 'first' },
    { move: 'stay' },
    { move: 'stay', say: say('lesson-duel-stay') },
  ],
  farewell: say('lesson-duel-farewell'),
};
