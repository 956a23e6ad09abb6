import { say } from '../../../../games/andor/written-legends/messages/index.ts';
import type { Lesson } from '../../table.ts';

export const lesson: Lesson = {
  options: { story: 'first-watch', heroes: ['warrior', 'dwarf'] },
  seats: ['warrior', 'dwarf'],
  beats: [
    {
      move: 'go:4',
      say: say('lesson-first-step'),
    },
    { move: 'go:21', say: say('lesson-to-the-farmer') },
    { move: 'take:farmer', say: say('lesson-take-farmer') },
    { move: 'go:4', say: say('lesson-way-back') },
    { move: 'go:0', say: say('lesson-into-the-castle') },
    {
      move: 'gold:dwarf:2',
      say: say('lesson-give-gold'),
    },
    { move: 'stop', say: say('lesson-stop-in-castle') },
    { move: 'go:2', say: say('lesson-dwarf-sets-out') },
    { move: 'go:14', say: say('lesson-past-the-gor') },
    { move: 'go:18', say: say('lesson-to-the-market') },
    { move: 'stop', say: say('lesson-stop-at-market') },
    { move: 'go:2', say: say('lesson-warrior-sets-out') },
    { move: 'go:14', say: say('lesson-to-the-gor') },
    { move: 'stop', say: say('lesson-stop-at-gor') },
    { move: 'buy:strength', say: say('lesson-buy-strength') },
    { move: 'buy:strength', say: say('lesson-buy-more') },
    { move: 'go:14', say: say('lesson-join-warrior') },
    { move: 'stop', say: say('lesson-stop-beside-warrior') },
    { move: 'fight:14', say: say('lesson-fight') },
    { move: 'invite:dwarf', say: say('lesson-invite') },
    {
      move: 'join',
      chance: [5, 2, 3, 4, 1, 3, 2],
      say: say('lesson-join'),
    },
    {
      move: 'willpower:warrior:2',
      say: say('lesson-reward'),
    },
    { move: 'end-day', say: say('lesson-dwarf-ends-day') },
    {
      move: 'end-day',
      chance: [13],
      say: say('lesson-warrior-ends-day'),
    },
  ],
  farewell: say('lesson-farewell'),
};
