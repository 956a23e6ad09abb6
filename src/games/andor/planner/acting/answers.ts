// Rules of thumb for every question but the turn itself.

import { MINE } from '../../base/board/graph.ts';
import { mostStrength } from '../../base/heroes/heroes.ts';
import { hasRoom } from '../../base/items/items.ts';
import { priceOfStrength } from '../../base/items/market.ts';
import type { Context } from '../../base/legend.ts';
import type { Hero, HeroId } from '../../base/pieces.ts';
import { heroOf, present, type State } from '../../base/state.ts';
import type { BaseStep } from '../../base/step.ts';
import { eventCard } from '../../base/sunrise/events.ts';
import type { Memory } from '../memory.ts';
import { apart, openBoard } from '../model/distances.ts';
import { beforeTheFoeRolls, fightingOn, mustering, rolling, takingALoss } from './battles.ts';
import { byVerb, type Worth, yesIf } from './worth.ts';

/** What the plan has to say to a question. */
export interface Guidance extends Pick<Memory, 'battle' | 'leadingTo'> {
  isIdle(id: HeroId): boolean;
}

export const NO_GUIDANCE: Guidance = { battle: null, leadingTo: null, isIdle: () => true };

/** The two events that push a creature on, and the fall that costs strength. */
const WORTH_A_SHIELD = [18, 27, 33];

/** What it would take to buy all the strength that the hero can have. */
const goldWanted = (hero: Hero): number =>
  (mostStrength(hero) - hero.strength) * priceOfStrength(hero.id, MINE) - hero.gold;

export function gaining(state: State): Worth {
  return (good, id, amount) => {
    const hero = heroOf(state, id as HeroId);
    if (good === 'willpower') return 5 - hero.willpower / 5 + amount / 10;
    if (good === 'gold') {
      const hasUse = amount <= goldWanted(hero);
      return 10 + (hasUse ? amount / 10 + (hero.id === 'dwarf' ? 4 : 1 + hero.gold / 20) : 0);
    }
    // Strength is worth most to all but the dwarf, who buys it cheaply. Heroes with many dice stay weak, for challenges
    // that match their strength.
    return 20 + amount / 10 + (hero.id === 'dwarf' || hero.id === 'archer' ? 0 : 1 + hero.strength / 20);
  };
}

function losing(state: State): Worth {
  return (good, id, amount) => {
    const hero = heroOf(state, id as HeroId);
    if (good === 'willpower') return hero.willpower - amount / 2;
    return good === 'gold' ? -5 : -Math.abs(hero.strength - 3);
  };
}

/** The longest detour that is worth making, in spaces. */
const WORTH_A_DETOUR = 9;

/** A solid figure would push a creature on its space toward the castle. */
function leadingToward(state: State, figure: string, goal: number): Worth {
  const isSolid = state.figures.some(({ id, solid }) => id === figure && solid);
  const pushes = (to: number): boolean => isSolid && to !== goal && state.creatures.some(({ space }) => space === to);
  // The plan leads for one hour a turn, so it takes no further hour.
  return (verb, to) =>
    verb === 'to' ? -apart(openBoard(), Number(to), goal) - (pushes(Number(to)) ? WORTH_A_DETOUR : 0) : -Infinity;
}

export const harms = (event: number | undefined): number =>
  yesIf(event !== undefined && 'threatens' in eventCard(event));

/** Undefined for a step that only the legend knows. */
export function ruleOfThumb(context: Context, hero: Hero, guidance: Guidance): Worth | undefined {
  const { state } = context;
  const step = present(state) as BaseStep;
  switch (step.kind) {
    case 'share':
      return step.amount > 0 ? gaining(state) : losing(state);
    case 'encourage':
      return (verb, id, amount) => (verb === 'decline' ? 0 : gaining(state)(verb, id, amount));
    case 'hand-out':
      return (_, id) =>
        9 * Number(hasRoom(context, heroOf(state, id as HeroId), step.item)) - heroOf(state, id as HeroId).items.length;
    case 'aim':
    case 'conjure':
    case 'improve':
      return rolling(context);
    case 'take-dice':
      return (_, die) => ({ black: 2, white: yesIf(isWeakestRoller(state, hero)) })[die] ?? 0;
    case 'muster':
      return mustering(context, guidance.battle, guidance.isIdle);
    case 'go-on':
      return fightingOn(context, hero);
    case 'last-word':
      return beforeTheFoeRolls(context, guidance.battle);
    case 'take-loss':
    case 'cover-group':
      return takingALoss(context, hero, step.loss);
    case 'lead':
      return leadingToward(state, step.figure, guidance.leadingTo ?? hero.space);
    case 'clear':
      return (_, size) => Number(size);
    case 'fend-off': {
      const hasPlainShield = (id: string): boolean =>
        heroOf(state, id as HeroId).items.some(({ kind }) => kind === 'shield');
      return byVerb({ shield: (id) => yesIf(WORTH_A_SHIELD.includes(step.event) && hasPlainShield(id)) });
    }
    case 'event':
      return byVerb({ pay: () => yesIf(step.event === 18), remove: () => harms(state.events.top[0]) });
    case 'consent':
      return byVerb({ agree: () => 1 });
    case 'answer-call':
    case 'horn':
    case 'trade':
    case 'hold-back':
      return byVerb({ join: () => 1, horn: () => 1 });
    default:
      return undefined;
  }
}

/** The white die is left to the protector, whose own die is the poorest, if she is still to roll and stands with it. */
function isWeakestRoller({ battle, heroes: { protector } }: State, hero: Hero): boolean {
  const isStillToRoll =
    battle?.fighters.includes('protector') && !battle.rolls.some((roll) => roll.hero === 'protector');
  return hero === protector || !isStillToRoll || protector?.space !== hero.space;
}
