import type { Move } from '../../../../../engine/game.ts';
import { partsOf } from '../../../../../games/andor/base/actions.ts';

/** The spaces that the moves with these verbs name. `to` can also name a hero, and such a move is left out. */
export const spacesOf = (moves: readonly Move[], ...verbs: ('go' | 'to' | 'raven')[]): number[] =>
  moves
    .map(partsOf)
    .flatMap(([verb, subject]) => (verbs.some((one) => one === verb) ? Number(subject) : []))
    .filter(Number.isInteger);
