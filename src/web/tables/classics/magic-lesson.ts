import type { Lesson } from '../table.ts';

export const magicLesson: Lesson = {
  options: {
    custom: {
      title: 'A first spell',
      place: 'tower',
      board: { width: 13, height: 5 },
      sides: {
        seeress: [
          {
            name: 'Gróa',
            look: 'witch',
            st: 10,
            dx: 13,
            iq: 9,
            at: [-5, 0],
            facing: 0,
            spells: ['staff', 'magic-fist', 'blur', 'image', 'summon-wolf', 'fire', 'clumsiness'],
          },
        ],
        raiders: [{ name: 'Raider', st: 14, dx: 10, ma: 6, weapon: 'mace', at: [5, 0], facing: 3 }],
      },
    },
  },
  seats: ['seeress'],
  chance: [2, 5],
  beats: [
    { move: 'first' },
    { move: 'go:-1,0' },
    { move: 'stay' },
    {
      move: 'stay',
      say: 'You are Gróa. A wizard who moves more than one hex cannot cast in that turn, so stay where you are.',
    },
    {
      move: 'cast:summon-wolf',
      say: 'Spells cost ST, which is also your life. Your book shows each one’s cost, reach and chance. Open it, and summon a wolf.',
    },
    {
      move: 'at:-3,0',
      say: 'A creation appears within 3 or 4 hexes, at no penalty. Put the wolf in his way.',
      chance: [2, 3, 4, 6, 2],
    },
    {
      move: 'first',
      say: 'To him it might be an image, gone at a touch, or an illusion, which bites until he disbelieves it. Move first.',
    },
    {
      move: 'keep',
      say: 'This wolf is real, so it cost 2 ST and costs 1 more each turn. He is not told what you pay. Keep it up.',
    },
    { move: 'go:-2,0', say: 'You move the wolf like any figure of yours. Send it at him, so that he is engaged.' },
    { move: 'stay' },
    { move: 'go:-4,0', say: 'A thrown spell is at −1 for each hex. Take the one step that still lets you cast.' },
    { move: 'stay' },
    { move: 'stay' },
    { move: 'attack:raider', say: 'The wolf is the quickest. Touch the raider to bite.' },
    { move: 'pass', chance: [3, 3, 4, 2] },
    {
      move: 'cast:clumsiness:raider',
      say: 'Three hexes off, you have an even chance, and a miss costs only 1 ST. Cast Clumsiness on him.',
    },
    { move: 'st:2', say: 'Some spells take as much ST as you give. Give 2, for −4 DX.', chance: [1, 3, 4] },
    { move: 'attack:wolf' },
    { move: 'pass', chance: [2, 3, 4] },
  ],
  farewell:
    'Clumsy, he misses. At 3 ST you would be at −3 DX yourself. When a foe’s being bears a ?, try to disbelieve it. Play on.',
};
