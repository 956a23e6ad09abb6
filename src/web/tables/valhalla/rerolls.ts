// The reroll that the dock suggests: which die to give up for it, and which dice to keep.

import type { Move } from '../../../engine/game.ts';
import { without } from '../../../engine/lists.ts';
import { unarmed } from '../../../games/valhalla/battle.ts';
import type { Face } from '../../../games/valhalla/cards.ts';
import { cardOf, type Host, hostOf, present, type State } from '../../../games/valhalla/state.ts';
import { chanceToArm } from '../../../games/valhalla/words/moves.ts';

interface Reroll {
  kept: Face[];
  rolled: Face[];
  /** Of arming one more warrior. */
  chance: number;
}

/** Rolling all dice, or keeping those that one unarmed warrior needs. The likeliest to arm somebody comes first. */
function rerollsOf(state: State, host: Host, dice: Face[]): Reroll[] {
  const needs = unarmed(state, host).map((id) => cardOf(state, id).weapons);
  return [[], ...needs]
    .map((weapons) => {
      const rolled = without<Face>(dice, weapons);
      const kept = without(dice, rolled);
      return { kept, rolled, chance: chanceToArm(state, host, kept, rolled.length) };
    })
    .sort((a, b) => b.chance - a.chance);
}

/** None where no reroll can arm anybody, or the dock has a cheaper way. */
export function dieToGiveUp(state: State, moves: readonly Move[]): Face | undefined {
  if (!moves.some((move) => move.startsWith('give-up:'))) return undefined;
  if (moves.includes('arm-best') || moves.includes('free-reroll')) return undefined;
  const host = hostOf(state, present(state).player);
  const chanceWithout = (face: Face): number => rerollsOf(state, host, without(host.dice, [face]))[0]?.chance ?? 0;
  const faces: Face[] = ['miss', ...host.dice];
  const [best] = [...new Set(faces)]
    .filter((face) => moves.includes(`give-up:${face}`))
    .map((face) => ({ face, chance: chanceWithout(face) }))
    .sort((a, b) => b.chance - a.chance);
  return best && best.chance > 0 ? best.face : undefined;
}

/** None where rolling all dice is as good, or the player has begun to pick. */
export function bestReroll(state: State, moves: readonly Move[]): Reroll | undefined {
  if (!moves.includes('roll-all') || moves.includes('roll')) return undefined;
  const host = hostOf(state, present(state).player);
  const [best] = rerollsOf(state, host, host.dice);
  return best && best.kept.length > 0 && best.rolled.length > 0 ? best : undefined;
}
