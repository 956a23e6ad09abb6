import { say } from '../../../../games/andor/tavern-turmoil/messages/index.ts';
import type { Lesson } from '../../table.ts';
import { inTheFog, walk } from '../base/beats.ts';

export const lesson: Lesson = {
  options: { heroes: ['dwarf', 'warrior'], task: 'healing-potion', enemy: 'skral-trio' },
  seats: ['dwarf', 'warrior'],
  beats: [
    { move: 'gold:dwarf:3', say: say('lesson-share-gold') },
    { move: 'strength:warrior:2', say: say('lesson-share-strength') },
    ...walk(say('lesson-to-the-market'), [18]),
    ...walk(say('lesson-to-the-gor'), [18, 17]),
    { move: 'buy:strength', say: say('lesson-buy-strength') },
    ...walk(say('lesson-to-the-well'), [19, 23, 35]),
    { move: 'fight:17', chance: [6, 2, 3, 1, 3], say: say('lesson-fight') },
    { move: 'gold:warrior:2', say: say('lesson-reward') },
    { move: 'well', say: say('lesson-well') },
    { move: 'pass', say: say('lesson-wait') },
    ...walk(say('lesson-into-the-fog'), [16], inTheFog('willpower-3')),
  ],
  farewell: say('lesson-farewell'),
};
