import type { Lesson } from '../../table.ts';

export const lesson: Lesson = {
  options: { heroes: ['dwarf', 'warrior'], task: 'healing-potion', enemy: 'skral-trio' },
  seats: ['dwarf', 'warrior'],
  beats: [
    {
      move: 'gold:dwarf:3',
      say: 'You play two heroes, who win or lose together. Goals says how. First share out the party’s purse: touch the dwarf to give him the gold.',
    },
    { move: 'strength:warrior:2', say: 'Strength is added to every roll in battle. Give both points to the warrior.' },
    {
      move: 'go:18',
      say: 'Each space costs an hour, and a day has seven free ones. Touch the market, space 18, and step there.',
    },
    { move: 'stop', say: 'A move can be as long as you like. Stop here.' },
    { move: 'go:18', say: 'Now the warrior. The Gor on 17 marches on the castle, as its red arrow shows. Step to 18…' },
    { move: 'go:17', say: '…and on to 17.' },
    { move: 'stop', say: 'Stop. Creatures never hinder a move.' },
    {
      move: 'buy:strength',
      say: 'Buying, picking up and drinking from wells take no time. At this merchant, let the dwarf buy a point of strength.',
    },
    { move: 'pass', say: 'Let the dwarf wait an hour.' },
    {
      move: 'fight:17',
      chance: [6, 2, 3, 1, 3],
      say: 'A round of battle costs an hour: strength plus your best die, against the Gor’s. It loses the difference from its 4 willpower. Fight!',
    },
    {
      move: 'gold:warrior:2',
      say: 'Take the reward in gold. But mark the price: each kill, like each sunrise, moves the narrator a letter on, and Gilda must be cured before D.',
    },
  ],
  farewell:
    'So kill only what would overrun the castle. Now fetch the herb and the water from 55: touch a far space to see the way. Play on; the plan suggests a job for each hero, and Hint the next move.',
};
