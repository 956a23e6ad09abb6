// Where a guided game stands. It goes by the moves made, so it is the same after a reload.

import type { Step } from '../../engine/match/record.ts';
import { say } from '../messages/index.ts';
import type { Beat, Lesson } from '../tables/table.ts';
import type { Snapshot } from './session.ts';

const movesIn = (steps: readonly Step[]): Step[] => steps.filter((step) => 'move' in step);

export const beatAfter = (lesson: Lesson, steps: readonly Step[]): Beat | undefined =>
  lesson.beats[movesIn(steps).length];

/** The number of the first step that the script does not dictate, and that can be taken back. */
export function firstFreeStep(lesson: Lesson, steps: readonly Step[]): number {
  const last = movesIn(steps)[lesson.beats.length - 1];
  return last ? steps.indexOf(last) + 1 : Infinity;
}

/** `lastChosen` is the number of the last step that a person chose. */
export function teachingAfter(lesson: Lesson, steps: readonly Step[], lastChosen = -1): Snapshot['teaching'] {
  const beat = beatAfter(lesson, steps);
  if (!beat) return lastChosen < firstFreeStep(lesson, steps) ? { say: lesson.farewell } : undefined;
  const spoken = lesson.beats.filter((one) => one.say);
  if (!beat.say) return { say: say('watch'), isScripted: true };
  const later = lesson.beats.slice(lesson.beats.indexOf(beat) + 1);
  const nextSpoken = later.findIndex((one) => one.say);
  return {
    say: beat.say,
    isScripted: true,
    move: beat.move,
    following: later.slice(0, nextSpoken < 0 ? undefined : nextSpoken).map(({ move }) => move),
    progress: { step: spoken.indexOf(beat) + 1, steps: spoken.length },
  };
}
