// The questions within a battle, by the odds and by rule of thumb.
import { total } from '../../../../engine/lists.ts';
import { amountOf } from '../../../../engine/sum.ts';
import { hornedFalconer } from '../../base/battle/battle.ts';
import { presentFoe, RUBBLE } from '../../base/battle/foes.ts';
import { mayDrinkBrew, netWorthOf, turned } from '../../base/battle/roll-choices.ts';
import { heroTerms, supportIn, worthOf } from '../../base/battle/value.ts';
import { arrowFrom, CASTLE } from '../../base/board/graph.ts';
import { USUAL_HERO } from '../../base/heroes/heroes.ts';
import { priceOfHours } from '../../base/heroes/time.ts';
import type { Context } from '../../base/legend.ts';
import type { Hero, HeroId } from '../../base/pieces.ts';
import { battleOf, fightersIn, heroOf, presentRoll, type Roll } from '../../base/state.ts';
import type { Memory } from '../memory.ts';
import { heroDice } from '../model/hero-dice.ts';
import { byVerb, type Worth, yesIf } from './worth.ts';

type Intent = Memory['battle'];

/** Whether this is the last battle, or a round that must be won. */
const isCrucial = (context: Context): boolean =>
  presentFoe(context).final === true || battleOf(context.state).round.isLast;

const usualRoll = ({ id, willpower }: Hero): number =>
  heroDice()[id].bare[Math.min(USUAL_HERO.mostWillpower, willpower)] ?? 0;

/** By how much the fighters can expect to win a round. */
function usualLead(context: Context): number {
  const { state } = context;
  const battle = battleOf(state);
  const foe = presentFoe(context);
  const ours = total(fightersIn(state), (hero) => hero.strength + usualRoll(hero)) + amountOf(supportIn(context));
  return ours - amountOf(foe.strength(state, battle)) - foe.usual;
}

/** What the heroes still lack to match the foe's strength, before it rolls. */
function shortfall(context: Context): number {
  const battle = battleOf(context.state);
  return amountOf(presentFoe(context).strength(context.state, battle)) - amountOf(heroTerms(context));
}

/** What a use of the brew must add, in a battle that may take more rounds. */
const WORTH_A_BREW = 5;

export function rolling(context: Context): Worth {
  const battle = battleOf(context.state);
  const roll = presentRoll(context.state);
  const worth = worthOf(context.state, roll);
  const die = roll.dice.at(-1) ?? 0;
  const { duel, oneRound } = presentFoe(context);
  const isATrial = (duel && oneRound) || (battle.foe === RUBBLE && battle.fighters.length === 1);
  const short = shortfall(context);
  // If one round decides and the foe rolls no dice, we know exactly how much a brew or a herb must add.
  const isPlain = oneRound === true && battle.foe !== RUBBLE;
  const toCome = total(fightersIn(context.state).slice(battle.rolls.length), usualRoll);
  const gap = short - toCome + (duel ? 0 : battle.willpower);
  const closesTheGap = (gain: number): boolean => gap > -toCome / 5 && gap <= gain + toCome / 5;
  const stillToRoll = battle.fighters.length - battle.rolls.length;
  const brewGain = (one: Roll): number => netWorthOf(context, { ...one, brew: true }) - netWorthOf(context, one);
  const isWorthTheBrew = (one: Roll): boolean =>
    isPlain ? closesTheGap(brewGain(one)) : isCrucial(context) && brewGain(one) >= WORTH_A_BREW;
  const willBrew = (one: Roll): boolean => !isPlain && mayDrinkBrew(context.state, one) && isWorthTheBrew(one);
  const finalValue = (one: Roll): number => netWorthOf(context, one) + (willBrew(one) ? brewGain(one) : 0);
  const gainOf = (face: number): number => finalValue(turned(roll, face)) - finalValue(roll);
  // The wizard's own single die is the likeliest to need it, so a small gain is not taken before she has rolled.
  const wizardWaits = battle.fighters.indexOf('wizard') >= battle.rolls.length;
  const turning = (face: string): number => (gainOf(Number(face)) > 0 ? 4 + gainOf(Number(face)) : -1);
  const reroll = (face: string): number => 3 * yesIf(isATrial ? short > 0 : worth <= 3) - Number(face) / 10;
  return byVerb({
    'roll-again': () =>
      yesIf(
        isATrial
          ? short > 0 && (roll.left > 1 || die < 5 || heroOf(context.state, roll.hero).willpower > 9)
          : die < (roll.left > 1 ? 5 : 4),
      ),
    turn: (face) => gainOf(Number(face)) - (wizardWaits ? 1.5 : 0) - 0.3 * stillToRoll,
    brew: () => 2 * yesIf(isWorthTheBrew(roll)),
    herb: (value) => yesIf(isPlain ? closesTheGap(Number(value)) : isCrucial(context)),
    knife: reroll,
    reroll,
    flip: turning,
    upend: turning,
  });
}

export function mustering(context: Context, intent: Intent, isIdle: (id: HeroId) => boolean): Worth {
  const { foe, space, willpower } = battleOf(context.state);
  const crew = intent?.space === space ? intent.crew : undefined;
  const wantsMore = foe !== RUBBLE && !isCrucial(context) && usualLead(context) <= willpower + 2;
  const isWanted = (id: HeroId): boolean => (crew ? crew.includes(id) || (wantsMore && isIdle(id)) : foe !== RUBBLE);
  return byVerb({ invite: (id) => yesIf(isWanted(id as HeroId)) });
}

export function fightingOn(context: Context, hero: Hero): Worth {
  const { state } = context;
  const lead = usualLead(context);
  const willpower = hero.willpower - priceOfHours(state, hero, 1);
  const isLastStand = state.shields === 0 && arrowFrom(battleOf(state).space) === CASTLE;
  const isWorthIt = isCrucial(context) || isLastStand || presentFoe(context).duel || lead > (willpower > 3 ? -3 : -1);
  return byVerb({ 'fight-on': () => yesIf(isWorthIt === true) });
}

/**
 * A kill without a reward is tried only in a round that is likely to be won. A hero outside the battle does not use the
 * horned falcon.
 */
export function beforeTheFoeRolls(context: Context, intent: Intent): Worth {
  const isLikely = -shortfall(context) > presentFoe(context).usual;
  return byVerb({
    ...(intent?.quietMove && { [intent.quietMove]: () => 2 * yesIf(isLikely) }),
    'horned-falcon': () => yesIf(fightersIn(context.state).some((hero) => hero === hornedFalconer(context.state))),
  });
}

/** The Star Shield is kept for the sunrise, until the last battle. */
export function takingALoss(context: Context, hero: Hero, loss: number): Worth {
  const isPlain = hero.items.some(({ kind }) => kind === 'shield');
  return byVerb({ shield: () => yesIf(loss >= Math.min(3, hero.willpower) && (isPlain || isCrucial(context))) });
}
