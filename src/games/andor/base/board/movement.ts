// Where heroes can go, and how they move.

import { NONE, withChoices } from '../actions.ts';
import { queue } from '../agenda.ts';
import { canSpend, spend } from '../heroes/time.ts';
import { rulesOfItem, spellItem } from '../items/item-rules.ts';
import { carriedBy, useUp } from '../items/items.ts';
import type { Action, Context } from '../legend.ts';
import { say } from '../messages/index.ts';
import type { Hero } from '../pieces.ts';
import { afterAStep } from '../triggers.ts';
import { itemName, placeName } from '../words/names.ts';
import { neighbours } from './graph.ts';
import { isBarred, walledSpaces } from './obstacles.ts';

/** Where a hero, or without one a led figure, can step from a space. */
export function stepsFrom(context: Context, hero: Hero | undefined, from: number): readonly number[] {
  const walled = walledSpaces(context.state);
  if (hero && walled.includes(from)) return NONE;
  const steps: number[] = [];
  for (const to of neighbours(from)) if (!walled.includes(to) && !isBarred(context, hero, from, to)) steps.push(to);
  for (const card of context.cards) {
    const door = hero && card.opens?.(context.state, hero, from);
    if (door !== undefined && !walled.includes(door)) steps.push(door);
  }
  return steps;
}

/** For a hero who carries something that slows. */
export const SLOW_STEP_HOURS = 2;

export const hoursPerStep = (context: Context, hero: Hero): number =>
  hero.items.some((item) => rulesOfItem(context, item).slows) ? SLOW_STEP_HOURS : 1;

const hoursDue = (context: Context, hero: Hero): number => Math.max(0, hoursPerStep(context, hero) - hero.freeHours);

export const go: Action = withChoices({
  verb: 'go',
  choices: (context, hero) =>
    canSpend(context.state, hero, hoursDue(context, hero)) ? stepsFrom(context, hero, hero.space) : NONE,
  subject: (to) => to,
  choiceOf: Number,
  words: (_, __, to) => say('move-go', { place: placeName(to) }),
  effect(context, hero, to) {
    const from = hero.space;
    const hours = hoursDue(context, hero);
    hero.freeHours -= hoursPerStep(context, hero) - hours;
    hero.space = to;
    context.tell?.({ kind: 'stepped', hero: hero.id, from, to, passing: hero.id });
    spend(context, hero, hours);
    for (const card of context.cards) card.entered?.(context, hero, from);
    afterAStep(context, hero);
    queue(context, { kind: 'walk', hero: hero.id });
  },
});

export const stride: Action = withChoices({
  verb: 'stride',
  choices: (context, hero) => carriedBy(context, hero, (item) => rulesOfItem(context, item).paysHours),
  subject: (item, context) => spellItem(context, item),
  words: (context, _, item) => say('move-stride', { item: itemName(context, item), spaces: item.value ?? 1 }),
  effect(context, hero, item) {
    context.tell?.({ kind: 'used-for-the-road', hero: hero.id, item: { ...item }, spaces: item.value ?? 1 });
    hero.freeHours += item.value ?? 1;
    useUp(context, hero, item);
  },
  asksAgain: true,
});
