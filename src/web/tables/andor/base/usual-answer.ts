import type { Game, Move } from '../../../../engine/game.ts';
import { thumbAnswer } from '../../../../games/andor/planner/advice.ts';
import { contextFor, knowledgeFor, type View } from './legend.ts';

/** Of some answers, the one that a companion would give by its rule of thumb. */
export const usualOf = ({ game, view }: { game: Game; view: View }, answers: readonly Move[]): Move =>
  thumbAnswer(knowledgeFor(game, view), contextFor(game, view), answers);
