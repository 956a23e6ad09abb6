import type { Move } from '../../../../../engine/game.ts';
import type { Seated } from '../../../table.ts';

/** In a lesson, the learner takes the first step of a walk by choosing its end, and the table takes the others. */
export function lessonWalkIn({ moves: [move], following }: Seated): { move: Move; way: number[] } | undefined {
  if (!following || !move?.startsWith('go:')) return undefined;
  const steps = [move, ...following].filter((step) => step.startsWith('go:'));
  return following.length > 0 ? { move, way: steps.map((step) => Number(step.split(':')[1])) } : undefined;
}
