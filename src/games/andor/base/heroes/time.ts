// Hours and overtime. Five or six heroes share four markers.

import type { Phrase } from '../../../../engine/language/message.ts';
import { best } from '../../../../engine/lists.ts';
import { single, withChoices } from '../actions.ts';
import type { Action, Context } from '../legend.ts';
import { say } from '../messages/index.ts';
import type { Hero } from '../pieces.ts';
import { partyOf, type State } from '../state.ts';

export const RETIRED = -1;
export const FREE_HOURS = 7;
export const LAST_HOUR = 10;
export const MOST_OVERTIME = LAST_HOUR - FREE_HOURS;
/** The willpower that an hour of overtime costs, unless an event says otherwise. */
export const OVERTIME_PRICE = 2;
/** What the last two hours cost on a hard day. */
export const HARD_DAY_PRICE = OVERTIME_PRICE + 1;
/** There are no more time markers than this, so a larger party shares them. */
export const MARKERS = 4;
/** As a hero's marker: whichever of the shared ones is the earliest. */
export const EARLIEST = -1;

export const sharesTime = (state: State): boolean => state.order.length > MARKERS;

const hasOwnMarker = ({ markers }: State, hero: Hero): boolean =>
  hero.marker !== EARLIEST && markers[hero.marker] !== RETIRED;

const latestMarker = ({ markers }: State): number => markers.indexOf(Math.max(...markers));

/** The marker that a hero's next hour goes on. */
function markerOf(state: State, hero: Hero): number {
  const { markers } = state;
  if (!sharesTime(state) || hasOwnMarker(state, hero)) return hero.marker;
  return best([...markers.keys()], (marker) => (markers[marker] === RETIRED ? -99 : -(markers[marker] as number)));
}

export const hourOf = (state: State, hero: Hero): number => state.markers[markerOf(state, hero)] as number;

/** The marker that goes back when a hero gains time. */
export const markerToTurnBack = (state: State, hero: Hero): number =>
  hero.marker === EARLIEST ? latestMarker(state) : markerOf(state, hero);

/** The willpower that an hour of the day costs; Infinity for one that does not exist. */
export function priceOf({ today }: State, hour: number): number {
  if (hour <= FREE_HOURS) return 0;
  if (hour > LAST_HOUR) return Infinity;
  if (today.freeOvertime) return 0;
  if (hour === LAST_HOUR && today.effects.includes('short-day')) return Infinity;
  if (hour === FREE_HOURS + 1) return today.effects.includes('long-day') ? 0 : OVERTIME_PRICE;
  return today.effects.includes('hard-day') ? HARD_DAY_PRICE : OVERTIME_PRICE;
}

export function priceOfHours(state: State, hero: Hero, hours: number): number {
  const now = hourOf(state, hero);
  let price = hero.asleep || now === RETIRED ? Infinity : 0;
  for (let hour = now + 1; hour <= now + hours; hour++) price += priceOf(state, hour);
  return price;
}

/** An action's words, with what its hour costs if that is overtime. */
export function withOvertime(state: State, hero: Hero, move: Phrase): Phrase {
  const price = priceOfHours(state, hero, 1);
  return price > 0 ? say('move-with-overtime', { move, price }) : move;
}

export const canSpend = (state: State, hero: Hero, hours = 1): boolean =>
  priceOfHours(state, hero, hours) < hero.willpower;

export function spend(context: Context, hero: Hero, hours = 1): void {
  const { state } = context;
  const marker = markerOf(state, hero);
  for (let spent = 0; spent < hours; spent++) {
    const hour = ++(state.markers[marker] as number);
    const price = priceOf(state, hour);
    hero.willpower -= price;
    if (price > 0) context.tell?.({ kind: 'overtime-paid', hero: hero.id, hour, price, willpower: hero.willpower });
    for (const card of context.cards) card.hourReached?.(context, hour);
  }
}

export function turnBack(context: Context, hero: Hero, hours: number): void {
  const { markers } = context.state;
  const marker = markerToTurnBack(context.state, hero);
  if (markers[marker] === RETIRED) return;
  const hour = Math.max(0, (markers[marker] as number) - hours);
  markers[marker] = hour;
  context.tell?.({ kind: 'time-turned-back', hero: hero.id, marker, hour });
}

export function endDay(context: Context, hero: Hero): void {
  const { state } = context;
  const shared = sharesTime(state);
  const marker = shared && !hasOwnMarker(state, hero) ? latestMarker(state) : hero.marker;
  state.markers[marker] = RETIRED;
  state.rooster ??= hero.id;
  context.tell?.({ kind: shared ? 'marker-retired' : 'day-ended', hero: hero.id, marker });
  if (!shared) hero.asleep = true;
  else if (state.markers.every((hour) => hour === RETIRED)) for (const other of partyOf(state)) other.asleep = true;
}

/** A card ends this very hero's day. With shared markers, one is retired and the others go on without the hero. */
export function putToSleep(context: Context, hero: Hero): void {
  endDay(context, hero);
  if (!hero.asleep) context.tell?.({ kind: 'put-to-sleep', hero: hero.id });
  hero.asleep = true;
}

/** With shared markers, a hero may say which one its hours go on. */
export const MARKER_CHOICES: Action[] = [
  withChoices({
    verb: 'marker',
    choices: ({ state }, hero) =>
      [...state.markers.keys()].filter((marker) => {
        const hour = state.markers[marker] as number;
        return hour !== RETIRED && hour !== hourOf(state, hero) && state.markers.indexOf(hour) === marker;
      }),
    subject: (marker) => marker + 1,
    words: ({ state }, _, marker) => say('move-marker', { marker: marker + 1, hour: state.markers[marker] as number }),
    effect(_, hero, marker) {
      hero.marker = marker;
    },
  }),
  single({
    move: 'marker:earliest',
    when: ({ state }, hero) => hasOwnMarker(state, hero),
    words: say('move-earliest-marker'),
    effect(_, hero) {
      hero.marker = EARLIEST;
    },
  }),
];
