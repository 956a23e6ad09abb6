import type { Move } from '../../../../../engine/game.ts';
import type { Seated } from '../../../table.ts';
import { spacesOf } from './move-spaces.ts';

/** In a lesson, the learner takes the first step of a walk by choosing its end, and the table takes the others. */
export function lessonWalkIn({ moves: [move], following }: Seated): { move: Move; way: number[] } | undefined {
  if (!following?.length || !move?.startsWith('go:')) return undefined;
  return { move, way: spacesOf([move, ...following], 'go') };
}
