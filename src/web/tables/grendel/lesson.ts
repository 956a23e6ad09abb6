import { indexOf } from '../../../games/grendel/cards.ts';
import { say } from '../../../games/grendel/messages/index.ts';
import type { Lesson } from '../table.ts';

const cards = (...ids: string[]): number[] => ids.map(indexOf);

export const lesson: Lesson = {
  options: {},
  seats: ['beowulf'],
  chance: [...cards('ice-walk', 'maul', 'slimy-skin'), 4],
  beats: [
    { move: 'play:ice-walk' },
    { move: 'go:9' },
    { move: 'pass', chance: [...cards('horses', 'shield', 'spear'), 3] },
    {
      move: 'play:horses',
      say: say('lesson-horses'),
    },
    { move: 'pass' },
    {
      move: 'go:4',
      say: say('lesson-travel'),
    },
    {
      move: 'pass',
      say: say('lesson-range'),
      chance: [...cards('forest-walk', 'bite'), 6],
    },
    { move: 'play:forest-walk' },
    { move: 'pass' },
    { move: 'go:5' },
    { move: 'pass', chance: [...cards('claws', 'axe'), 1] },
    {
      move: 'pass',
      say: say('lesson-one-deck'),
    },
    { move: 'pass' },
    {
      move: 'go:5',
      say: say('lesson-close-in'),
    },
    { move: 'play:axe', say: say('lesson-strike') },
    { move: 'play:slimy-skin', chance: [...cards('rocks'), 2] },
    { move: 'pass' },
    { move: 'pass' },
    { move: 'go:5' },
    { move: 'play:maul' },
    {
      move: 'play:shield',
      say: say('lesson-defend'),
    },
  ],
  farewell: say('lesson-farewell'),
};
