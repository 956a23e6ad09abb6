// Where a figure wants to go, apart from the blows of this turn.

import { best } from '../../../engine/lists.ts';
import { gapTo } from '../board/bodies.ts';
import { distance, type Hex } from '../board/hex.ts';
import { boardOf, detour, isInSight } from '../board/terrain.ts';
import { hasABow } from '../combat/arms.ts';
import { allowance } from '../combat/dexterity.ts';
import { copyWith, type Figure, fights } from '../figure.ts';
import { canMove, weaponsWithinUse } from '../turn/movement.ts';
import { blowWorth, faceToFace, type Outlook } from './evaluation.ts';
import { magicLeft } from './fighting-value.ts';
import { stepsFromHisStand } from './magic/against-wizards.ts';
import { hasASpellToCast, stepsFromHisPlace } from './magic/wizard-positioning.ts';
import type { HexWorth } from './plans/plan.ts';
import { WEIGHTS, WIZARDRY } from './weights.ts';

/** An archer's distance: out of a charge, and short of the first penalty for range. */
const BOWSHOT = 6;
/** How many hexes further a figure walks for a foe that decides the fight, past one that is worth nothing. */
const DETOUR = 6;

const gapToFoes = ({ foes, context }: Outlook, hex: Hex): number =>
  foes.reduce(
    (nearest, foe) => Math.min(nearest, gapTo(foe, hex) + detour(boardOf(context.state), hex, foe.at)),
    Infinity,
  );

/** How near to the foe the middle of the side's line can come in this turn. Archers are no part of it. */
function lineOf(outlook: Outlook): number {
  const { context, figure } = outlook;
  const isInLine = (friend: Figure): boolean =>
    friend !== figure && friend.side === figure.side && fights(friend) && friend.flight === null && !hasABow(friend);
  const gaps = context.state.figures
    .filter((friend) => isInLine(friend) && friend.posture !== 'asleep')
    .map((friend) => gapToFoes(outlook, friend.at) - (canMove(friend) ? allowance(friend) : 0))
    .sort((a, b) => a - b);
  return gaps[(gaps.length - 1) >> 1] ?? 0;
}

/** A wizard gains a spell in every turn that he is left alone, and a being may vanish at any turn. So both call for haste. */
function hasteOf({ figure, foes }: Outlook): number {
  if (!hasABow(figure) && foes.some((foe) => magicLeft(foe) > 0))
    return foes.some((foe) => foe.being) ? WIZARDRY.lurePastBeings : WIZARDRY.lure;
  return figure.being ? WIZARDRY.lure : 1;
}

/**
 * A figure heads for the most valuable foe, more urgently as the fight goes on, but does not run ahead of its side's
 * line.
 */
function wayToTheFoe(outlook: Outlook): HexWorth {
  const { context, figure, foes, stakes } = outlook;
  const stakeOf = ({ index }: Figure): number => stakes[index] as number;
  const pull = hasteOf(outlook) * WEIGHTS.eagerness * (1 + (context.state.turn / WEIGHTS.eagernessDoubledAtTurn) ** 2);
  const top = Math.max(...foes.map(stakeOf));
  const board = boardOf(context.state);
  const shoots = hasABow(figure);
  const stepsShort = (foe: Figure, hex: Hex): number =>
    shoots && isInSight(board, hex, foe.at)
      ? Math.abs(gapTo(foe, hex) - BOWSHOT)
      : Math.abs(gapTo(foe, hex) + detour(board, hex, foe.at) - 1) + (shoots ? BOWSHOT : 0);
  const line = lineOf(outlook);
  return (hex) => {
    let way = Infinity;
    for (const foe of foes) way = Math.min(way, stepsShort(foe, hex) + DETOUR * (1 - stakeOf(foe) / top));
    const ahead = Math.max(0, line - 1 - gapToFoes(outlook, hex));
    return -pull * way - WEIGHTS.outrunning * stakeOf(figure) * ahead;
  };
}

function wayToAWeapon(outlook: Outlook): HexWorth | undefined {
  const { context, figure, foes, stakes } = outlook;
  if (figure.weapon || figure.size > 1) return undefined;
  const chief = best(foes, ({ index }) => stakes[index] as number);
  const [mine, theirs] = faceToFace(figure, chief);
  const worthWith = (weapon: Figure['weapon']): number => blowWorth(outlook, copyWith(mine, { weapon }), theirs);
  const atHand = Math.max(...[null, ...figure.carried].map(worthWith));
  const finds = weaponsWithinUse(context, figure)
    .map(({ weapon, at }) => ({ at, gain: WEIGHTS.turnsAhead * (worthWith(weapon) - atHand) }))
    .filter(({ gain }) => gain > 0.02);
  if (finds.length === 0) return undefined;
  const wayTo = (at: Hex, hex: Hex): number => distance(at, hex) + detour(boardOf(context.state), hex, at);
  return (hex) => Math.max(...finds.map(({ at, gain }) => gain / (1 + wayTo(at, hex) / 2)));
}

/** A wizard's place to cast from, or a fighter's to await him. */
function wayToAPlace(outlook: Outlook): HexWorth | undefined {
  const steps = stepsFromHisPlace(outlook, hasASpellToCast(outlook)) ?? stepsFromHisStand(outlook);
  return steps && ((hex) => -WIZARDRY.step * steps(hex));
}

export function destinationOf(outlook: Outlook): HexWorth {
  const { context, figure, foes, plan } = outlook;
  const planned = plan.destination?.(context.state, figure);
  if (planned || foes.length === 0) return planned ?? (() => 0);
  return wayToAPlace(outlook) ?? wayToAWeapon(outlook) ?? wayToTheFoe(outlook);
}
