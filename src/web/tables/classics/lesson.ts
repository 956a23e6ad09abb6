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
      say: 'You are Wiglaf. Each turn, one side moves and then the other; then everybody acts. You won the initiative. Move last, and see where he goes.',
    },
    { move: 'go:0,0' },
    { move: 'stay' },
    {
      move: 'go:-1,0',
      say: 'He ran more than half his move, so he cannot act in this turn. You can, after up to 4 hexes. Touch the lit hex next to him.',
    },
    {
      move: 'stay',
      say: 'A figure strikes only into its three front hexes, and is easier to hit from the side or the rear. You face him already: confirm it.',
    },
    {
      move: 'attack:raider',
      say: 'To hit, three dice must be at most your adjusted DX: 14 − 2 for leather = 12. Touch him to attack.',
      chance: [3, 4, 2, 4, 3],
    },
    {
      move: 'push:1,0',
      say: 'You rolled 7 damage, and his leather stopped 2. Five hits make him reel next turn. You took none, so you may force him back.',
    },
    { move: 'follow', say: 'Follow, to keep him engaged: an engaged figure can only shift one hex.', chance: [1, 6] },
    { move: 'first' },
    { move: 'stay' },
    { move: 'stay', say: 'Stay where you are. The higher adjusted DX acts first, and now that is clearly you.' },
  ],
  farewell:
    'ST is also hit points: at 1 a figure is out. When he aims at you before you have acted, you may give up your action to defend. Play on, and finish him.',
};
