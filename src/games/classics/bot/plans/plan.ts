import type { Move } from '../../../../engine/game.ts';
import type { Hex } from '../../board/hex.ts';
import type { Context, Figure, Mode, State } from '../../state.ts';

/** What moving last is worth to `strong`, and moving first where a plan wants it. */
export const [MOVING_LAST, MOVING_FIRST] = [0.01, 0.02];

export const isAWalk = (move: Move): boolean => move === 'stay' || move.startsWith('go:');

/** A bot moves its figures one by one in the order offered, and takes the safe way to a hex. */
export const isNeverWeighed = (move: Move): boolean => /^(hold$|select:|dash:)/.test(move);

/** What the bots know of a scenario. A hook gives undefined where the usual judgement holds. */
export interface Plan {
  /** For `casual`, on the scale of its rules of thumb. */
  thumb?: {
    hex?(context: Context, figure: Figure, hex: Hex, cost: number): number | undefined;
    /** What the goal makes of each hex, in place of the wish to close with the nearest foe. */
    pull?(context: Context, figure: Figure): ((hex: Hex) => number) | undefined;
    move?(context: Context, move: Move, figure: Figure | undefined): number | undefined;
  };
  /** For `strong`, on a scale where 1 wins the fight. */
  tactics?: {
    /** What this side gains by felling the figure, or loses with its own. */
    stake?(state: State, figure: Figure, side: string): number | undefined;
    /** The share of the target's stake that a blow can be expected to take. */
    harm?(context: Context, attacker: Figure, target: Figure, mode: Mode, usual: number): number;
    /** What the goal makes of each hex, in place of the wish to close with the foe. */
    ground?(context: Context, figure: Figure): ((hex: Hex, cost: number) => number) | undefined;
    move?(context: Context, move: Move, figure: Figure | undefined, usual: number): number | undefined;
  };
  /** For a hint: why the move is made, where the plan is the reason. */
  aim?(state: State, figure: Figure, move: Move): string | undefined;
  /** The first side's chance to win. */
  chance?(state: State, usual: number): number;
}
