// The heroes and their day, read into the model.

import { total } from '../../../../engine/lists.ts';
import { shoots } from '../../base/battle/targets.ts';
import { HEROES } from '../../base/heroes/heroes.ts';
import { FREE_HOURS, hourOf, LAST_HOUR, priceOf, RETIRED } from '../../base/heroes/time.ts';
import { HOURGLASS_HOURS, rulesOfItem } from '../../base/items/item-rules.ts';
import { unusedToday, usable } from '../../base/items/items.ts';
import type { Context } from '../../base/legend.ts';
import type { Hero, Item } from '../../base/pieces.ts';
import { partyOf, type State } from '../../base/state.ts';
import type { HeroState, ModelHero } from '../model/entities.ts';
import { heroDice } from '../model/hero-dice.ts';
import { bitOfColour, WHOLE_STONE } from '../model/runes.ts';
import type { Day } from '../model/world.ts';

/** What doubling a die usually adds. */
const BREW_WORTH = 5;

const stridesIn = ({ kind, uses = 0, id }: Item, isOwn: boolean): number =>
  kind === 'wineskin' && (!id || isOwn) ? uses : 0;

function reservesIn({ kind, uses = 0, value = 0, id }: Item): number {
  if (id) return 0;
  return (kind === 'brew' ? uses * BREW_WORTH : 0) + (kind === 'herb' ? value : 0);
}

/** What the hero carries for a goal is added later. All else can be put down, so it takes no slot here. */
function startOf(context: Context, hero: Hero, seat: number): HeroState {
  const { state } = context;
  const party = state.order.length;
  const colours = new Set(hero.items.flatMap(({ kind, value = 0 }) => (kind === 'rune-stone' ? value : [])));
  const paysHours = (item: Item): boolean => rulesOfItem(context, item).paysHours === true;
  const isDawn = state.markers.every((hour) => hour === 0);
  return {
    space: hero.space,
    strength: hero.strength,
    willpower: hero.willpower,
    gold: hero.gold,
    hour: hero.asleep && !isDawn ? LAST_HOUR : hourOf(state, hero),
    nextTurn: (seat - state.order.indexOf(state.active) + party) % party,
    banked: 0,
    strides: hero.freeHours + total(hero.items, (item) => stridesIn(item, paysHours(item))),
    freeSlots: HEROES[hero.id].slots.small,
    reserves: total(hero.items, reservesIn),
    load: 0,
    helm: usable(hero, 'helm') !== undefined,
    runes: WHOLE_STONE * colours.size,
    runeColours: total([...colours], bitOfColour),
    slowed: 0,
    wary: 0,
    escorting: 0,
  };
}

export function readHeroes(context: Context, usesHourglass: boolean): ModelHero[] {
  return partyOf(context.state).map((hero, seat) => {
    const { mostStrength, mostWillpower, wellGain, wellStrengthFrom = mostWillpower + 1, slots } = HEROES[hero.id];
    const start = startOf(context, hero, seat);
    if (usesHourglass && unusedToday(hero, 'hourglass')) start.hour -= HOURGLASS_HOURS;
    // Spelled out, because a spread would give these objects no common shape in V8.
    return {
      id: hero.id,
      seat,
      bit: 1 << seat,
      space: 0,
      strength: 0,
      willpower: 0,
      gold: 0,
      hour: 0,
      nextTurn: 0,
      banked: 0,
      strides: 0,
      freeSlots: 0,
      reserves: 0,
      load: 0,
      helm: false,
      runes: 0,
      runeColours: 0,
      slowed: 0,
      wary: 0,
      escorting: 0,
      mostStrength,
      mostWillpower,
      wellGain,
      wellStrengthFrom,
      shoots: shoots(hero),
      wearsHelm: slots.helm > 0,
      carriesLarge: slots.large > 0,
      dice: heroDice()[hero.id],
      hasHourglass: usesHourglass && usable(hero, 'hourglass') !== undefined,
      hasFlute: usable(hero, 'flute') !== undefined,
      lastingStrides: total(hero.items, (item) => stridesIn(item, false)),
      reserveSlots: hero.items.filter((item) => reservesIn(item) > 0).length,
      passingOn: -1,
      leg: { to: 0, walkedEarly: 0, walked: 0, strides: 0, walkTurns: 0, turns: 0, hours: 0, spareBank: 0 },
      start,
    };
  });
}

export function readDay(state: State): Day {
  const lastHour = priceOf(state, LAST_HOUR) === Infinity ? LAST_HOUR - 1 : LAST_HOUR;
  const overtimePrice = priceOf(state, FREE_HOURS + 2);
  const isEighthFree = priceOf(state, FREE_HOURS + 1) === 0;
  const lastFreeHour = overtimePrice === 0 ? lastHour : FREE_HOURS + Number(isEighthFree);
  const markers = state.markers.filter((hour) => hour !== RETIRED);
  return {
    lastFreeHour,
    lastHour,
    overtimePrice,
    pool: total(markers, (hour) => Math.max(0, lastFreeHour - hour)),
    overtimePool: total(markers, (hour) => lastHour - Math.max(lastFreeHour, hour)),
    turnsPaid: 0,
  };
}
