// What costs no time, and is also open out of turn.

import { sure } from '../../../../engine/errors.ts';
import { always, cardActions, NONE, single, withChoices } from '../actions.ts';
import { hidesSomething, lookAt } from '../board/fog.ts';
import { SPACES } from '../board/graph.ts';
import { give, pickingUp, puttingDown } from '../items/handling.ts';
import { buy, sell } from '../items/market.ts';
import { ARTICLE_ACTIONS } from '../items/using.ts';
import type { Action, Context } from '../legend.ts';
import { say } from '../messages/index.ts';
import type { Hero } from '../pieces.ts';
import type { State } from '../state.ts';
import { addStrength, addWillpower, HEROES, mostStrength, mostWillpower } from './heroes.ts';

/** The wells that heroes may empty, once they are full. */
export const openWells = ({ state, cards }: Context): State['wells'] =>
  state.wells.filter(({ space }) => !cards.some((card) => card.reservesWell?.(state, space)));

function fullWellAt(context: Context, hero: Hero): State['wells'][number] | undefined {
  const well = context.state.wells.find(({ space, full }) => space === hero.space && full);
  return well && openWells(context).includes(well) ? well : undefined;
}

function emptyWell(context: Context, hero: Hero): void {
  sure(fullWellAt(context, hero)).full = false;
  context.tell?.({ kind: 'well-emptied', hero: hero.id, space: hero.space });
}

const waterFor = ({ id }: Hero): number => HEROES[id].wellGain;

const drink: Action = single({
  move: 'well',
  when: (context, hero) => fullWellAt(context, hero) !== undefined && hero.willpower < mostWillpower(hero),
  words: (_, hero) => say('move-well', { gain: Math.min(waterFor(hero), mostWillpower(hero) - hero.willpower) }),
  effect(context, hero) {
    emptyWell(context, hero);
    addWillpower(context, hero, waterFor(hero), { kind: 'well' });
  },
});

const drinkStrength: Action = single({
  move: 'well:strength',
  when: (context, hero) =>
    hero.willpower >= (HEROES[hero.id].wellStrengthFrom ?? Infinity) &&
    hero.strength < mostStrength(hero) &&
    fullWellAt(context, hero) !== undefined,
  words: say('move-well-strength'),
  effect(context, hero) {
    emptyWell(context, hero);
    addStrength(context, hero, 1, { kind: 'well' });
  },
});

const raven: Action = withChoices({
  verb: 'raven',
  choices: ({ state }, { id }) =>
    id === 'tracker' && !state.today.toolsUsed.includes('raven')
      ? SPACES.filter((space) => hidesSomething(state, space))
      : NONE,
  subject: (space) => space,
  words: (_, __, space) => say('move-raven', { space }),
  effect(context, hero, space) {
    context.state.today.toolsUsed.push('raven');
    context.tell?.({ kind: 'raven-sent', hero: hero.id, space });
    lookAt(context, space);
  },
});

const WITH_EMPTY_HANDS = [drink, drinkStrength, pickingUp(always), puttingDown(always), give, buy, raven];
const WITH_ITEMS = [...WITH_EMPTY_HANDS, sell, ...ARTICLE_ACTIONS];

export function freeActions(context: Context, hero: Hero): readonly Action[] {
  const own = hero.items.length > 0 ? WITH_ITEMS : WITH_EMPTY_HANDS;
  const ofCards = cardActions(context, 'freeActions');
  return ofCards.length > 0 ? [...own, ...ofCards] : own;
}
