import type { GameEvent } from '../../../engine/game.ts';
import type { BaseEvent } from '../base/events.ts';

const SURPRISES: readonly string[] = [
  'sunrise',
  'fog-lifted',
  'hero-beaten',
  'foe-survived',
] satisfies BaseEvent['kind'][];

/** Whether a person should look at the table again before a job goes on. */
export const isSurprise = (event: GameEvent): boolean => 'isStory' in event || SURPRISES.includes(event.kind);
