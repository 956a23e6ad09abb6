// The way that the table proposes to a hero, and what could go wrong on it.

import type { Phrase } from '../../../../engine/language/message.ts';
import { trialOf } from '../agenda.ts';
import { dutyOf } from '../cards.ts';
import { priceOfHours } from '../heroes/time.ts';
import type { Context } from '../legend.ts';
import { say } from '../messages/index.ts';
import type { Hero } from '../pieces.ts';
import { creatureOn, heroOf } from '../state.ts';
import { afterAStep } from '../triggers.ts';
import { itemName } from '../words/names.ts';
import { waysFrom, wayTo } from './graph.ts';
import { hoursPerStep, stepsFrom } from './movement.ts';

/** The harm in stepping onto a creature's space with what the hero carries, found by taking the step on a copy. */
export function dangerOn(context: Context, hero: Hero, space: number): Phrase | undefined {
  if (hero.items.length === 0 || !creatureOn(context.state, space)) return undefined;
  const trial = trialOf(context);
  const walker = heroOf(trial.state, hero.id);
  const carried = [...walker.items];
  walker.space = space;
  for (const card of trial.cards) card.entered?.(trial, walker, hero.space);
  const duty = dutyOf(trial, walker);
  if (duty) return say('danger-duty', { space, duty: duty.why });
  afterAStep(trial, walker);
  const lost = carried.find(({ kind }) => kind === 'farmer' && !walker.items.some((item) => item.kind === kind));
  return lost && say('danger-killed', { farmer: itemName(context, lost), space });
}

export interface Journey {
  /** The steps, without the start. None where no way leads there. */
  way: number[];
  hours: number;
  /** As far as the hero can come today, and the willpower that overtime takes for it. */
  today: number[];
  overtime: number;
  /** The dangerous spaces of the shortest way that this one goes round. */
  avoided: number[];
  dangers: Phrase[];
}

/** The shortest way that is safe, or else the shortest. */
export function journeyTo(context: Context, hero: Hero, goal: number): Journey {
  const { state } = context;
  const dangers = new Map(state.creatures.map(({ space }) => [space, dangerOn(context, hero, space)]));
  const wayThrough = (isOpen: (space: number) => boolean): number[] => {
    const ways = waysFrom(hero.space, (from) => stepsFrom(context, hero, from).filter(isOpen));
    return wayTo(ways, goal);
  };
  const shortest = wayThrough(() => true);
  const safe = wayThrough((space) => space === goal || !dangers.get(space));
  const way = safe.length > 0 ? safe : shortest;
  const hoursFor = (steps: number): number => Math.max(0, steps * hoursPerStep(context, hero) - hero.freeHours);
  const today = way.filter((_, index) => priceOfHours(state, hero, hoursFor(index + 1)) < hero.willpower);
  return {
    way,
    hours: hoursFor(way.length),
    today,
    overtime: priceOfHours(state, hero, hoursFor(today.length)),
    avoided: shortest.filter((space) => dangers.get(space) && !way.includes(space)),
    dangers: way.flatMap((space) => dangers.get(space) ?? []),
  };
}
