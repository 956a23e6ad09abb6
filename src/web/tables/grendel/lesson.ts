import { indexOf } from '../../../games/grendel/cards.ts';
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
      say: 'You are Beowulf, and Grendel is coming. Each turn you draw cards (three here at home) and roll to travel. A 3 is worth two spaces. Touch Horses to make it a 5.',
    },
    { move: 'pass' },
    {
      move: 'go:4',
      say: 'Now the roll is worth three spaces: the whole way in either direction, or none. Touch the Forests.',
    },
    {
      move: 'pass',
      say: 'Your Spear strikes at range 1 exactly, and Grendel is five spaces off. End the turn.',
      chance: [...cards('forest-walk', 'bite'), 6],
    },
    { move: 'play:forest-walk' },
    { move: 'pass' },
    { move: 'go:5' },
    { move: 'pass', chance: [...cards('claws', 'axe'), 1] },
    {
      move: 'pass',
      say: 'One deck serves you both, so you drew Claws, which only Grendel can use. It stays in your hand until you discard it. Keep your roll.',
    },
    { move: 'pass' },
    {
      move: 'go:5',
      say: 'The swords on the track show where your weapons would reach him. Step into the Hills, onto his space.',
    },
    { move: 'play:axe', say: 'At range 0 the Axe deals 3. You make one attack a turn. Strike!' },
    { move: 'play:slimy-skin', chance: [...cards('rocks'), 2] },
    { move: 'pass' },
    { move: 'pass' },
    { move: 'go:5' },
    { move: 'play:maul' },
    {
      move: 'play:shield',
      say: 'He softened your blow, and now he mauls you for 3. One defence may meet each attack. Raise your Shield.',
    },
  ],
  farewell:
    'That is the whole game: bring him from 20 hits to 0. You draw more near the hall and he near the pit, so choose where you fight. From now on, touching a lit space or weapon also keeps the roll. Play on!',
};
