import { lazy } from '../../../engine/cache.ts';
import { slugOf } from '../../../engine/text.ts';
import { say, t } from '../../../games/classics/messages/index.ts';
import type { Beat, Lesson } from '../table.ts';

const beats = lazy((): Beat[] => {
  const raider = slugOf(t('lesson-raider'));
  return [
    { move: 'first' },
    { move: 'go:-1,0' },
    { move: 'stay' },
    { move: 'stay', say: say('lesson-magic-stay') },
    { move: 'cast:summon-wolf', say: say('lesson-magic-summon') },
    {
      move: 'at:-3,0',
      say: say('lesson-magic-place'),
      chance: [2, 3, 4, 6, 2],
    },
    { move: 'first', say: say('lesson-magic-secret') },
    { move: 'keep', say: say('lesson-magic-upkeep') },
    { move: 'go:-2,0', say: say('lesson-magic-send') },
    { move: 'stay' },
    { move: 'go:-4,0', say: say('lesson-magic-step') },
    { move: 'stay' },
    { move: 'stay' },
    { move: `attack:${raider}`, say: say('lesson-magic-bite') },
    { move: 'pass', chance: [3, 3, 4, 2] },
    { move: `cast:clumsiness:${raider}`, say: say('lesson-magic-curse') },
    { move: 'st:2', say: say('lesson-magic-strength'), chance: [1, 3, 4] },
    { move: 'attack:wolf' },
    { move: 'pass', chance: [2, 3, 4] },
  ];
});

/** Its fight is a scenario like a user's, whose names are text. So they are worded only when the lesson is played. */
export const magicLesson: Lesson = {
  get options() {
    return {
      custom: {
        title: t('lesson-magic'),
        place: 'tower',
        board: { width: 13, height: 5 },
        sides: {
          [t('lesson-seeress')]: [
            {
              name: t('lesson-groa'),
              look: 'witch',
              st: 10,
              dx: 13,
              iq: 9,
              at: [-5, 0],
              facing: 0,
              spells: ['staff', 'magic-fist', 'blur', 'image', 'summon-wolf', 'fire', 'clumsiness'],
            },
          ],
          [t('lesson-raiders')]: [
            { name: t('lesson-raider'), st: 14, dx: 10, ma: 6, weapon: 'mace', at: [5, 0], facing: 3 },
          ],
        },
      },
    };
  },
  get seats() {
    return [t('lesson-seeress')];
  },
  chance: [2, 5],
  get beats() {
    return beats();
  },
  farewell: say('lesson-magic-farewell'),
};
