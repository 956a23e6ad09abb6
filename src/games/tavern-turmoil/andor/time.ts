// Hours and overtime. Five or six heroes share four markers.
import { best } from '../../../engine/lists.ts';
import { inPlay } from './cards.ts';
import { nameOf } from './heroes.ts';
import { type Hero, partyOf, type State, type Tale, tell } from './state.ts';

export const RETIRED = -1;
export const FREE_HOURS = 7;

export const sharesTime = (state: State): boolean => state.order.length > 4;

/** The marker that a hero's next hour goes on. */
export function markerOf(state: State, hero: Hero): number {
  const { markers } = state;
  if (!sharesTime(state) || (markers[hero.marker] ?? RETIRED) !== RETIRED) return hero.marker;
  return best([0, 1, 2, 3], (marker) => (markers[marker] === RETIRED ? -99 : -(markers[marker] as number)));
}

export const hourOf = (state: State, hero: Hero): number => state.markers[markerOf(state, hero)] as number;

/** The willpower that an hour of the day costs; Infinity for one that does not exist. */
export function priceOf({ today }: State, hour: number): number {
  if (hour <= FREE_HOURS) return 0;
  if (hour > 10) return Infinity;
  if (today.includes('calm')) return 0;
  if (hour === 10 && today.includes('short-day')) return Infinity;
  if (hour === 8) return today.includes('long-day') ? 0 : 2;
  return today.includes('hard-day') ? 3 : 2;
}

export function priceOfHours(state: State, hero: Hero, hours: number): number {
  const now = hourOf(state, hero);
  let price = hero.asleep || now === RETIRED ? Infinity : 0;
  for (let hour = now + 1; hour <= now + hours; hour++) price += priceOf(state, hour);
  return price;
}

export const canSpend = (state: State, hero: Hero, hours = 1): boolean =>
  priceOfHours(state, hero, hours) < hero.willpower;

export function spend(tale: Tale, hero: Hero, hours = 1): void {
  const { state } = tale;
  const marker = markerOf(state, hero);
  for (let spent = 0; spent < hours; spent++) {
    const hour = ++(state.markers[marker] as number);
    const price = priceOf(state, hour);
    hero.willpower -= price;
    if (price > 0) tell(tale, 'overtime', `Hour ${hour} costs ${nameOf(hero)} ${price} willpower.`);
    for (const card of inPlay(state)) card.hourReached?.(tale, hour);
  }
}

export function turnBack(tale: Tale, hero: Hero, hours: number): void {
  const { markers } = tale.state;
  const marker =
    sharesTime(tale.state) && hero.marker < 0 ? markers.indexOf(Math.max(...markers)) : markerOf(tale.state, hero);
  if (markers[marker] === RETIRED) return;
  markers[marker] = Math.max(0, (markers[marker] as number) - hours);
  tell(tale, 'time', `${nameOf(hero)}’s time goes back to hour ${markers[marker]}.`);
}

export function endDay(tale: Tale, hero: Hero): void {
  const { state } = tale;
  const { markers } = state;
  const shared = sharesTime(state);
  markers[
    shared && (markers[hero.marker] ?? RETIRED) === RETIRED ? markers.indexOf(Math.max(...markers)) : hero.marker
  ] = RETIRED;
  state.rooster ??= hero.id;
  tell(tale, 'end-day', `${nameOf(hero)} ${shared ? 'retires a time marker' : 'ends the day'}.`);
  if (!shared) hero.asleep = true;
  else if (markers.every((hour) => hour === RETIRED)) for (const other of partyOf(state)) other.asleep = true;
}
