// Why a bot makes a move, in words, for hints.
import { best } from '../../../engine/lists.ts';
import { listed } from '../../../engine/words.ts';
import { gapTo, zoneOf } from '../board/bodies.ts';
import { directionTo, type Hex } from '../board/hex.ts';
import { reachOf } from '../board/reach.ts';
import { allowance, hasFullHands, poleCharge } from '../combat/dexterity.ts';
import { activeIn } from '../combat/odds.ts';
import type { Figure } from '../figure.ts';
import type { ParsedMove, Verb } from '../notation.ts';
import { contextOf } from '../scenarios/index.ts';
import { figureNamed, present, type State } from '../state.ts';
import { mayStill, mostMoveFor } from '../turn/move-limits.ts';
import { canMove } from '../turn/movement.ts';
import { canPin, posed } from './blows.ts';
import { blowWorth, type Outlook, outlookOf } from './evaluation.ts';
import { doubtWorth, riskOfAPin, stepsFromHisStand } from './magic/against-wizards.ts';
import { planOf } from './plans/index.ts';
import { isAWalk } from './plans/plan.ts';

const REASONS: Partial<Record<Verb, string>> = {
  first: 'Here it matters who gets there first.',
  last: 'Moving last lets you choose your ground, and the foe cannot turn to meet you.',
  attack: 'No other action is likely to do as much.',
  throw: 'The cast is worth more than the weapon in the hand.',
  shoot: 'No other target is likely to suffer as much.',
  breathe: 'The fire is likely to cost the foe more than it costs the dragon.',
  tail: 'It costs nothing, and may knock them down.',
  grapple: 'You have the better of it hand-to-hand, where all strike at +4 and no shield counts.',
  agree: 'You have the better of it hand-to-hand.',
  'break-free': 'You do better on your feet, and the foe is left lying.',
  'draw-dagger': 'A dagger does far more in a pile than bare hands.',
  disengage: 'You do better from a distance than toe to toe.',
  defend: 'Your own blow is worth less than what this saves.',
  dodge: 'Your own action is worth less than what this saves.',
  ready: 'That weapon will do more in the next turns.',
  'pick-up': 'The weapon is worth a turn of stooping.',
  stand: 'A figure that is down cannot act, and is struck at +4.',
  'free-hands': 'A wizard casts nothing with a weapon or shield in hand, and his spells are worth more.',
  cast: 'No other action gains as much, for its chance and its ST.',
  on: 'The spell does most on that figure.',
  at: 'The spell does most on that hex.',
  as: 'The spell does most in that form.',
  st: 'That much ST gains the most for what it costs the caster.',
  done: 'No further hex would help.',
  keep: 'Every spell still does more than its upkeep costs.',
  end: 'That spell no longer does enough for its upkeep.',
  disbelieve: 'It may well be an illusion, and a roll against IQ is the quickest way to be rid of one.',
  wake: 'A friend who sleeps is lost to the fight.',
  untie: 'The rope gets worse with every turn.',
  'strike-at': 'The unseen foe is likeliest to be there.',
  push: 'The foe is worse off there.',
  follow: 'It keeps the foe engaged.',
  pass: 'Nothing else gains more than it costs.',
};
const A_DROPPED_BOW = 'An archer who is dragged down drops his bow.';
const CASTING_LYING = 'A wizard can cast where he lies, and standing up would take the turn.';
const A_FACING = 'That leaves the least open at your sides and rear.';
const A_POWER = 'A blow that matters is about to fall, so this is the moment for it.';

function whyAmongBeings(outlook: Outlook, hex: Hex, moved: number): string | undefined {
  const { figure, foes } = outlook;
  const archer = foes.find((foe) => canPin(figure, foe) && gapTo(foe, hex) === 1);
  if (archer) return `From there ${figure.name} engages ${archer.name}, who then has at most one last shot.`;
  if (moved > mostMoveFor(figure, 'cast')) return undefined;
  const isEluded = (foe: Figure): boolean =>
    riskOfAPin(outlook, foe, gapTo(foe, figure.at)) > 0 && gapTo(foe, hex) - 1 > allowance(foe);
  const eluded = foes.find(isEluded);
  if (eluded) return `From there ${figure.name} can still shoot, and ${eluded.name} cannot come up in this turn.`;
  if (stepsFromHisStand(outlook))
    return `The wizard is too far off to rush. Let his beings come, and ${figure.name} can try to disbelieve on each turn of their way.`;
  return doubtWorth(outlook) > 0 ? `From there ${figure.name} can still try to disbelieve.` : undefined;
}

function whyThere(state: State, figure: Figure, hex: number): string {
  const outlook = outlookOf(contextOf(state), figure);
  const { hexes, costs } = reachOf(state, figure);
  const moved = costs[hexes.indexOf(hex)] ?? 0;
  const facingFoe = (foe: Figure): Figure => posed(figure, hex, directionTo(hex, foe.at), moved);
  const canHurt = (foe: Figure): boolean =>
    gapTo(foe, hex) === 1 && mayStill(facingFoe(foe), 'strike') && blowWorth(outlook, facingFoe(foe), foe) > 0;
  const near = outlook.foes.filter(canHurt);
  if (near.length > 0) {
    const foe = best(near, (one) => blowWorth(outlook, facingFoe(one), one));
    const doubled = poleCharge(facingFoe(foe), foe) ? ', and a charge doubles the damage' : '';
    return `From there ${figure.name} can strike ${foe.name} from the ${zoneOf(foe, hex)}${doubled}.`;
  }
  const casts = figure.spells.length > 0 && moved <= mostMoveFor(figure, 'cast');
  if (casts)
    return `From there ${figure.name} can still ${hasFullHands(figure) ? 'get ready to cast' : 'cast a spell'}.`;
  const amongBeings = whyAmongBeings(outlook, hex, moved);
  if (amongBeings) return amongBeings;
  const chargers = outlook.foes.filter((foe) => canMove(foe) && gapTo(foe, hex) - 1 <= mostMoveFor(foe, 'strike'));
  const isSafe = chargers.length === 0 && outlook.foes.every((foe) => gapTo(foe, hex) > 1);
  if (isSafe) return 'No foe can charge that hex in this turn.';
  return chargers.length > 0 && chargers.length <= 2
    ? `It is the best ground on which to meet ${listed(chargers.map(({ name }) => name))}.`
    : 'It is the best ground on which to meet the foe.';
}

export function reasonFor(state: State, move: ParsedMove): string {
  const figure = activeIn(state);
  const { verb } = move;
  if (present(state).kind === 'face' && (verb === 'stay' || verb === 'face')) return A_FACING;
  const planned = figure && planOf(state).reason?.(state, figure, move);
  if (planned) return planned;
  if (figure?.posture === 'prone' && verb === 'stay') return CASTING_LYING;
  if (figure && isAWalk(move)) return whyThere(state, figure, verb === 'go' ? move.hex : figure.at);
  if (figure && verb === 'grapple' && canPin(figure, figureNamed(state, move.figure))) return A_DROPPED_BOW;
  return REASONS[verb] ?? A_POWER;
}
