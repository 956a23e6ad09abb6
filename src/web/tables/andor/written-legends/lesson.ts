import type { Lesson } from '../../table.ts';

export const lesson: Lesson = {
  options: { story: 'first-watch', heroes: ['warrior', 'dwarf'] },
  seats: ['warrior', 'dwarf'],
  beats: [
    {
      move: 'go:4',
      say: 'You play two heroes, who win or lose together. First fetch the farmer from 21. Each space costs an hour, and a day has seven free ones. Touch space 4, and step there.',
    },
    { move: 'go:21', say: 'A move can be as long as you like. Go on to 21.' },
    { move: 'take:farmer', say: 'Picking things up takes no time. Take the farmer along.' },
    { move: 'go:4', say: 'He would die on a creature’s space, but this way is clear. Back to 4…' },
    { move: 'go:0', say: '…and into the castle.' },
    {
      move: 'gold:dwarf:2',
      say: 'A goal is met, and he adds a shield: each shield stops one creature. He has brought you gold, too. Touch the dwarf to give it to him.',
    },
    { move: 'stop', say: 'Stop here. That ends the warrior’s turn.' },
    { move: 'go:2', say: 'Now the dwarf. Gold buys strength at the market, on 18. Step to 2…' },
    { move: 'go:14', say: '…through 14, for creatures never hinder a move…' },
    { move: 'go:18', say: '…and to the market.' },
    { move: 'stop', say: 'Stop.' },
    { move: 'go:2', say: 'The Gor on 14 marches on the castle, as its red arrow shows. Send the warrior to 2…' },
    { move: 'go:14', say: '…and to 14.' },
    { move: 'stop', say: 'Stop. A turn is either a move or a battle.' },
    { move: 'buy:strength', say: 'Strength is added to every roll in battle. Let the dwarf buy a point.' },
    { move: 'buy:strength', say: 'And another.' },
    { move: 'go:14', say: 'Now join the warrior on 14.' },
    { move: 'stop', say: 'Stop.' },
    { move: 'fight:14', say: 'Each round of a battle costs each fighter an hour. Fight the Gor.' },
    { move: 'invite:dwarf', say: 'Heroes on its space can fight together. Invite the dwarf.' },
    {
      move: 'join',
      chance: [5, 2, 3, 4, 1, 3, 2],
      say: 'Each adds strength and best die. If the sum beats the Gor’s, it loses the difference from its 4 willpower. If not, you lose it from yours.',
    },
    {
      move: 'willpower:warrior:2',
      say: 'The reward is gold or willpower. More willpower means more dice: give it to the warrior. But mark the price: each kill moves the narrator a letter on.',
    },
    { move: 'end-day', say: 'Hours past the seventh cost willpower. Let the dwarf end the day.' },
    {
      move: 'end-day',
      chance: [13],
      say: 'And the warrior. At sunrise an event is drawn, the creatures march, the wells refill, and the narrator moves on.',
    },
  ],
  farewell:
    'Old Splittooth has come, and must be beaten before G. Bring both heroes to him on 38, and fight together. Touch a far space to see the way. Play on; the plan suggests a job for each hero, and Hint the next move.',
};
