// How a fighter deals with a wizard's beings: when to wait for them, when to disbelieve, and how they hinder an archer.

import { gapBetween, gapTo, isEngaged } from '../../board/bodies.ts';
import { distance, type Hex } from '../../board/hex.ts';
import { boardOf } from '../../board/terrain.ts';
import { hasABow } from '../../combat/arms.ts';
import { adjDx, allowance } from '../../combat/dexterity.ts';
import { findRuleState } from '../../context.ts';
import { type Figure, fights } from '../../figure.ts';
import { spellOf } from '../../magic/book/index.ts';
import { mayDisbelieve } from '../../magic/counter-actions.ts';
import { mayBeAnIllusion } from '../../magic/secrets.ts';
import { arrivals } from '../../special-rules/arrivals.ts';
import { figureAt, type State } from '../../state.ts';
import { mostMoveFor } from '../../turn/move-limits.ts';
import { canMove } from '../../turn/movement.ts';
import { canPin } from '../blows.ts';
import { blowWorth, type Outlook } from '../evaluation.ts';
import { magicLeft } from '../fighting-value.ts';
import { WIZARDRY } from '../weights.ts';
import { isHelpless, turnsAway } from './judge.ts';
import { disbeliefWorth } from './spells.ts';

const mayMakeIllusions = (figure: Figure): boolean =>
  magicLeft(figure) > 0 && figure.spells.some((id) => spellOf(id).nature === 'illusion');

/** His ST is a secret from his first call for a being on. */
const hasConjured = ({ shown }: Figure): boolean => shown !== undefined;

/** A goal may give the fight to one who holds out, and a figure that comes late may turn it. */
const runsAgainstTime = (state: State): boolean =>
  state.goals.length > 0 || findRuleState(state, arrivals) !== undefined;

const hasTimeToWait = (state: State, wizard: Figure): boolean =>
  !runsAgainstTime(state) && state.turn <= (hasConjured(wizard) ? WIZARDRY.standsUntil : WIZARDRY.standsIdleUntil);

/** A turn of running is worth it only to one who then strikes before the wizard casts, and finds no being in his way. */
function canRush(state: State, figure: Figure, wizard: Figure): boolean {
  const turns = turnsAway(figure, gapBetween(figure, wizard));
  return turns === 0 || (turns === 1 && !hasConjured(wizard) && adjDx(state, figure) > adjDx(state, wizard));
}

/**
 * For a lone swordsman who cannot rush a maker of illusions: the distance from each hex to the best place to wait. That
 * place is far from the wizard, so that he can roll to disbelieve each being several times. It is not at a wall, where
 * he could be grappled.
 */
export function stepsFromHisStand({ context, figure, foes }: Outlook): ((hex: Hex) => number) | undefined {
  const { state } = context;
  const isASwordsman = !figure.being && figure.spells.length === 0 && !!figure.weapon && !hasABow(figure);
  const isAlone = !state.figures.some((other) => other !== figure && other.side === figure.side && fights(other));
  const [wizard, ...others] = foes.filter((foe) => !foe.being);
  if (!isASwordsman || !isAlone || !wizard || others.length > 0 || !hasTimeToWait(state, wizard)) return undefined;
  const expectsIllusions = mayMakeIllusions(wizard) || foes.some((foe) => mayBeAnIllusion(state, foe));
  if (!expectsIllusions || isHelpless(wizard) || canRush(state, figure, wizard)) return undefined;
  const { edge } = boardOf(state);
  return (hex) => {
    const nearer = gapBetween(wizard, figure) - gapTo(wizard, hex);
    const losesHisRoll = distance(figure.at, hex) > mostMoveFor(figure, 'cast');
    return (losesHisRoll ? WIZARDRY.lostRoll : nearer) + (edge.includes(hex) ? WIZARDRY.byTheWall : 0);
  };
}

/** A fighter who is too far off to charge a wizard will not charge his being either, since it does not last. */
export const waitsOut = (state: State, fighter: Figure, { being }: Figure): boolean =>
  !!being && turnsAway(fighter, gapBetween(fighter, figureAt(state, being.master))) > 0;

/** What an archer stands to lose by stopping so many hexes from a being that is yet to move. */
export function riskOfAPin(outlook: Outlook, foe: Figure, gap: number): number {
  const { context, figure } = outlook;
  if (!foe.being || !canPin(foe, figure) || !canMove(foe) || gap <= 1 || gap - 1 > allowance(foe)) return 0;
  if (isEngaged(context.state, foe)) return 0;
  return WIZARDRY.pinnedLater * blowWorth(outlook, figure, figureAt(context.state, foe.being.master), 'shoot');
}

/** What it is worth to a fighter to move so little that he may still disbelieve. */
export function doubtWorth(outlook: Outlook): number {
  const { context, figure, foes } = outlook;
  if (figure.spells.length > 0 || figure.turn.acted) return 0;
  const doubtful = foes.filter((foe) => mayDisbelieve(context.state, figure, foe));
  return WIZARDRY.rollsByStanding * Math.max(0, ...doubtful.map((foe) => disbeliefWorth(outlook, foe)));
}
