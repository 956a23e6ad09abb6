// What the bots know about one scenario. All worths are on one scale, on which 1 wins the fight.

import type { Phrase } from '../../../../engine/language/message.ts';
import type { Hex } from '../../board/hex.ts';
import type { Context } from '../../context.ts';
import type { Figure } from '../../figure.ts';
import type { ParsedMove } from '../../notation.ts';
import type { Mode, State } from '../../state.ts';

/** What moving last is worth, and what moving first is worth where a plan wants it. */
export const [MOVING_LAST, MOVING_FIRST] = [0.01, 0.02];

export const isAWalk = ({ verb }: ParsedMove): boolean => verb === 'stay' || verb === 'go';

/** The worth of ending a move on a hex, after walking `cost` hexes. */
export type HexWorth = (hex: Hex, cost: number) => number;

/** A hook returns undefined where the usual judgement holds. */
export interface Plan {
  /** What this side gains by felling the figure, or loses if the figure is its own. */
  stake?(state: State, figure: Figure, side: string): number | undefined;
  /** The share of the target's stake that a blow can be expected to take. */
  harm?(context: Context, attacker: Figure, target: Figure, mode: Mode, usual: number): number;
  /** Where the figure wants to go, in place of closing with the foe. */
  destination?(state: State, figure: Figure): HexWorth | undefined;
  /** The worth of any move but a walk. */
  move?(context: Context, move: ParsedMove, figure: Figure | undefined, usual: number): number | undefined;
  /** For a hint: why the move is made, if the plan is the reason. */
  reason?(state: State, figure: Figure, move: ParsedMove): Phrase | undefined;
  /** The first side's chance to win. */
  chance?(state: State, usual: number): number;
}
