// Blind him, keep out of his way until he meets the stone, then come close, confuse him and speak.

import { gapTo } from '../../board/bodies.ts';
import { distance } from '../../board/hex.ts';
import { attackTerms, chanceToMake } from '../../combat/dexterity.ts';
import { amountOf } from '../../combat/modifiers.ts';
import { oddsOf } from '../../combat/odds.ts';
import { ruleState } from '../../context.ts';
import { copyWith, type Figure, strengthLeft } from '../../figure.ts';
import { say } from '../../messages/index.ts';
import type { MoveWith, ParsedMove } from '../../notation.ts';
import { theEye } from '../../scenarios/cyclops.ts';
import { centreOf, giantOf, greeksOf, hasMetTheStone, isBlind, toMouth } from '../../scenarios/cyclops-giant.ts';
import { BY_THE_STONE, LURING } from '../../scenarios/cyclops-steps.ts';
import { figureAt, type State } from '../../state.ts';
import { mostMoveFor } from '../../turn/move-limits.ts';
import { hitChance } from '../blows.ts';
import { type HexWorth, isAWalk, MOVING_FIRST, type Plan } from './plan.ts';

/** How far the Greeks keep from the blind giant, and from how near Odysseus speaks. */
const [SAFE, EARSHOT] = [4, 2];
/** The chance that is worth the one try at control, and how much less will do for each hit that he has taken. */
const [GOOD_ODDS, LESS_FOR_A_HIT] = [0.78, 0.007];
/** With no more ST than this, the next walls may kill him. */
const FRAIL = 3;

/** Any blow but a thrust of the spear at his eye. */
function isIdleBlow(state: State, { verb }: ParsedMove, figure: Figure | undefined): boolean {
  return verb === 'attack' ? isBlind(state) || !figure?.weapon : verb === 'throw' || verb === 'grapple';
}

/** Blinded far from the stone, he will most likely die on the walls. So they first draw him to it. */
const isLured = (state: State): boolean => state.turn > LURING || toMouth(figureAt(state, 0)) <= BY_THE_STONE;

/** One blow of the club can kill Odysseus. So he keeps out of the middle of the group, which is where the giant strikes. */
function groundWhileHeSees(state: State, figure: Figure): HexWorth {
  const [giant, hero, greeks] = [giantOf(state), figureAt(state, 0), greeksOf(state)];
  const isLuring = !isLured(state);
  return (hex, cost) => {
    const moved = copyWith(figure, { at: hex });
    const risk = Number(centreOf(greeks.map((greek) => (greek === figure ? moved : greek))).index === hero.index);
    if (isLuring) return -toMouth(moved) / 2 - risk - Number(figure === hero && gapTo(giant, hex) <= 1);
    return (figure === hero ? -gapTo(giant, hex) / 100 : -distance(hex, hero.at) / 20 - cost / 500) - risk;
  };
}

/** The Greeks must keep together, so all go the same way: out of his reach, and at last to his side. */
function groundOnceBlind(state: State, figure: Figure): HexWorth {
  const [giant, hero] = [giantOf(state), figureAt(state, 0)];
  return (hex, cost) => {
    const gap = gapTo(giant, hex);
    if (!hasMetTheStone(state)) return -Math.abs(gap - SAFE) / 10 - cost / 30;
    if (figure !== hero) return -gap / 5 - distance(hex, hero.at) / 10;
    const speaks = cost <= mostMoveFor(hero, 'cast') && gap <= EARSHOT;
    return (speaks ? 0.5 : 0) - gap / 5;
  };
}

function spellWorth(state: State, move: MoveWith<'cast'>): number {
  const giant = giantOf(state);
  if (move.spell === 'confusion') return hasMetTheStone(state) ? 1 : -1;
  const isRipe = (oddsOf(state, move)?.chance ?? 0) >= GOOD_ODDS - LESS_FOR_A_HIT * giant.hits;
  return isRipe || strengthLeft(giant) <= FRAIL ? 2 : -1;
}

export const cyclops: Plan = {
  stake: (_, figure) => (figure.index === 0 || figure.size > 1 ? 1 : 0.03),
  // A blow is worth its chance to blind him. Wounds only bring nearer a death that would lose the game.
  harm(context, attacker, target, mode, usual) {
    if (target.size === 1) return usual;
    if (isBlind(context.state) || attacker.weapon !== 'spear' || mode !== 'attack') return 0;
    const eye = chanceToMake(
      amountOf(attackTerms(context, attacker, target, mode)) - ruleState(context.state, theEye).penalty,
    );
    return eye * hitChance(context, attacker, target, mode);
  },
  destination(state, figure) {
    return isBlind(state) ? groundOnceBlind(state, figure) : groundWhileHeSees(state, figure);
  },
  move({ state }, move, figure) {
    if (move.verb === 'first' && !isLured(state)) return MOVING_FIRST;
    if (move.verb === 'cast') return spellWorth(state, move);
    return isIdleBlow(state, move, figure) ? -5 : undefined;
  },
  reason(state, _, move) {
    if (move.verb === 'cast') return say(move.spell === 'confusion' ? 'hint-confuse-cyclops' : 'hint-control-cyclops');
    if (!isAWalk(move)) return undefined;
    if (hasMetTheStone(state)) return say('hint-approach-cyclops');
    if (isBlind(state)) return say('hint-avoid-cyclops');
    return isLured(state) ? undefined : say('hint-lure-cyclops');
  },
  chance(state) {
    const giant = giantOf(state);
    const health = 1 - figureAt(state, 0).hits / 30;
    if (hasMetTheStone(state)) return 0.85 * health;
    return (isBlind(state) ? 0.8 - toMouth(giant) / 60 : 0.45) * (1 - (giant.hits / giant.st) ** 2) * health;
  },
};
