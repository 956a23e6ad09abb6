import { lazy } from '../../../engine/cache.ts';
import { slugOf } from '../../../engine/text.ts';
import { say, t } from '../../../games/classics/messages/index.ts';
import type { Beat, Lesson } from '../table.ts';

const beats = lazy((): Beat[] => {
  const raider = slugOf(t('lesson-raider'));
  return [
    { move: 'last', say: say('lesson-duel-initiative') },
    { move: 'go:0,0' },
    { move: 'stay' },
    { move: 'go:-1,0', say: say('lesson-duel-approach') },
    { move: 'stay', say: say('lesson-duel-facing') },
    {
      move: `attack:${raider}`,
      say: say('lesson-duel-attack'),
      chance: [3, 4, 2, 4, 3],
    },
    { move: 'push:1,0', say: say('lesson-duel-push') },
    { move: 'follow', say: say('lesson-duel-follow'), chance: [1, 6] },
    { move: 'first' },
    { move: 'stay' },
    { move: 'stay', say: say('lesson-duel-stay') },
  ];
});

/** Its fight is a scenario like a user's, whose names are text. So they are worded only when the lesson is played. */
export const lesson: Lesson = {
  get options() {
    return {
      custom: {
        title: t('lesson-duel'),
        place: 'hall',
        sides: {
          [t('lesson-geats')]: [
            {
              name: t('figure-wiglaf'),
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
          [t('lesson-raiders')]: [
            { name: t('lesson-raider'), st: 14, dx: 12, weapon: 'mace', armour: 'leather', at: [7, 0], facing: 3 },
          ],
        },
      },
    };
  },
  get seats() {
    return [t('lesson-geats')];
  },
  chance: [5, 2],
  get beats() {
    return beats();
  },
  farewell: say('lesson-duel-farewell'),
};
