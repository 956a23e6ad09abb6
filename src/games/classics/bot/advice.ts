// Why a bot makes a move, in words, for hints.

import type { Phrase } from '../../../engine/language/message.ts';
import { best } from '../../../engine/lists.ts';
import { gapTo, zoneOf } from '../board/bodies.ts';
import { directionTo, type Hex } from '../board/hex.ts';
import { reachOf } from '../board/reach.ts';
import { allowance, hasFullHands, poleCharge } from '../combat/dexterity.ts';
import { activeIn } from '../combat/odds.ts';
import type { Figure } from '../figure.ts';
import { say } from '../messages/index.ts';
import type { ParsedMove, Verb } from '../notation.ts';
import { contextOf } from '../scenarios/index.ts';
import { figureNamed, present, type State } from '../state.ts';
import { mayStill, mostMoveFor } from '../turn/move-limits.ts';
import { canMove } from '../turn/movement.ts';
import { nameOf } from '../words/names.ts';
import { canPin, posed } from './blows.ts';
import { blowWorth, type Outlook, outlookOf } from './evaluation.ts';
import { doubtWorth, riskOfAPin, stepsFromHisStand } from './magic/against-wizards.ts';
import { planOf } from './plans/index.ts';
import { isAWalk } from './plans/plan.ts';

const REASONS: Partial<Record<Verb, Phrase>> = {
  first: say('hint-first'),
  last: say('hint-last'),
  attack: say('hint-attack'),
  throw: say('hint-throw'),
  shoot: say('hint-shoot'),
  breathe: say('hint-breathe'),
  tail: say('hint-tail'),
  grapple: say('hint-grapple'),
  agree: say('hint-agree'),
  'break-free': say('hint-break-free'),
  'draw-dagger': say('hint-draw-dagger'),
  disengage: say('hint-disengage'),
  defend: say('hint-defend'),
  dodge: say('hint-dodge'),
  ready: say('hint-ready'),
  'pick-up': say('hint-pick-up'),
  stand: say('hint-stand'),
  'free-hands': say('hint-free-hands'),
  cast: say('hint-cast'),
  on: say('hint-on'),
  at: say('hint-at'),
  as: say('hint-as'),
  st: say('hint-st'),
  done: say('hint-done'),
  keep: say('hint-keep'),
  end: say('hint-end'),
  disbelieve: say('hint-disbelieve'),
  wake: say('hint-wake'),
  untie: say('hint-untie'),
  'strike-at': say('hint-strike-at'),
  push: say('hint-push'),
  follow: say('hint-follow'),
  pass: say('hint-pass'),
};

function whyAmongBeings(outlook: Outlook, hex: Hex, moved: number): Phrase | undefined {
  const { figure, foes } = outlook;
  const { state } = outlook.context;
  const name = nameOf(state, figure);
  const archer = foes.find((foe) => canPin(figure, foe) && gapTo(foe, hex) === 1);
  if (archer) return say('hint-pin-archer', { figure: name, foe: nameOf(state, archer) });
  if (moved > mostMoveFor(figure, 'cast')) return undefined;
  const isEluded = (foe: Figure): boolean =>
    riskOfAPin(outlook, foe, gapTo(foe, figure.at)) > 0 && gapTo(foe, hex) - 1 > allowance(foe);
  const eluded = foes.find(isEluded);
  if (eluded) return say('hint-elude', { figure: name, foe: nameOf(state, eluded) });
  if (stepsFromHisStand(outlook)) return say('hint-await-beings', { figure: name });
  return doubtWorth(outlook) > 0 ? say('hint-still-disbelieve', { figure: name }) : undefined;
}

function whyThere(state: State, figure: Figure, hex: number): Phrase {
  const name = nameOf(state, figure);
  const outlook = outlookOf(contextOf(state), figure);
  const { hexes, costs } = reachOf(state, figure);
  const moved = costs[hexes.indexOf(hex)] ?? 0;
  const facingFoe = (foe: Figure): Figure => posed(figure, hex, directionTo(hex, foe.at), moved);
  const canHurt = (foe: Figure): boolean =>
    gapTo(foe, hex) === 1 && mayStill(facingFoe(foe), 'strike') && blowWorth(outlook, facingFoe(foe), foe) > 0;
  const near = outlook.foes.filter(canHurt);
  if (near.length > 0) {
    const foe = best(near, (one) => blowWorth(outlook, facingFoe(one), one));
    const charges = poleCharge(facingFoe(foe), foe);
    return say('hint-strike-from', { figure: name, foe: nameOf(state, foe), zone: zoneOf(foe, hex), charges });
  }
  const casts = figure.spells.length > 0 && moved <= mostMoveFor(figure, 'cast');
  if (casts) return say('hint-still-cast', { figure: name, hasFullHands: hasFullHands(figure) });
  const amongBeings = whyAmongBeings(outlook, hex, moved);
  if (amongBeings) return amongBeings;
  const chargers = outlook.foes.filter((foe) => canMove(foe) && gapTo(foe, hex) - 1 <= mostMoveFor(foe, 'strike'));
  const isSafe = chargers.length === 0 && outlook.foes.every((foe) => gapTo(foe, hex) > 1);
  if (isSafe) return say('hint-safe');
  return chargers.length > 0 && chargers.length <= 2
    ? say('hint-meet', { foes: chargers.map((foe) => nameOf(state, foe)) })
    : say('hint-meet-any');
}

export function reasonFor(state: State, move: ParsedMove): Phrase {
  const figure = activeIn(state);
  const { verb } = move;
  if (present(state).kind === 'face' && (verb === 'stay' || verb === 'face')) return say('hint-facing');
  const planned = figure && planOf(state).reason?.(state, figure, move);
  if (planned) return planned;
  if (figure?.posture === 'prone' && verb === 'stay') return say('hint-cast-lying');
  if (figure && isAWalk(move)) return whyThere(state, figure, verb === 'go' ? move.hex : figure.at);
  if (figure && verb === 'grapple' && canPin(figure, figureNamed(state, move.figure))) return say('hint-drag-archer');
  return REASONS[verb] ?? say('hint-power');
}
