import { say } from '../../../../games/andor/written-legends/messages/index.ts';
import type { Lesson } from '../../table.ts';
import { inTheFog, walk } from '../base/beats.ts';

export const lesson: Lesson = {
  options: { story: 'first-watch', heroes: ['warrior', 'dwarf'] },
  seats: ['warrior', 'dwarf'],
  beats: [
    ...walk(say('lesson-to-the-well'), [5]),
    ...walk(say('lesson-to-the-market'), [2, 14, 18]),
    { move: 'well', say: say('lesson-well') },
    { move: 'go:21', say: say('lesson-to-the-farmer') },
    { move: 'take:farmer', say: say('lesson-take-farmer') },
    { move: 'go:4', say: say('lesson-into-the-castle') },
    { move: 'go:0' },
    { move: 'gold:dwarf:2', say: say('lesson-give-gold') },
    { move: 'stop', say: say('lesson-stop-in-castle') },
    { move: 'buy:strength', say: say('lesson-buy-strength') },
    { move: 'buy:strength', say: say('lesson-buy-more') },
    ...walk(say('lesson-to-the-gor'), [14]),
    ...walk(say('lesson-join-dwarf'), [2, 14]),
    { move: 'fight:14', say: say('lesson-fight') },
    { move: 'invite:warrior', say: say('lesson-invite') },
    { move: 'join', chance: [4, 1, 5, 2, 3, 3, 2], say: say('lesson-join') },
    { move: 'gold:warrior:2', say: say('lesson-reward') },
    { move: 'end-day', say: say('lesson-warrior-ends-day') },
    ...walk(say('lesson-into-the-fog'), [17, 16], inTheFog('strength')),
    { move: 'end-day', chance: [13], say: say('lesson-dwarf-ends-day') },
    ...walk(say('lesson-back-to-market'), [18]),
    ...walk(say('lesson-to-splittooth'), [38]),
    { move: 'buy:strength', say: say('lesson-buy-for-warrior') },
    { move: 'buy:strength', say: say('lesson-buy-more') },
    ...walk(say('lesson-gather'), [28, 38]),
  ],
  farewell: say('lesson-farewell'),
};
