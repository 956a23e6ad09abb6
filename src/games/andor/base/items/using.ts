// Using the articles and gifts that cost no time.

import { sure } from '../../../../engine/errors.ts';
import { NONE, single, withChoices } from '../actions.ts';
import { queue } from '../agenda.ts';
import { OPPOSITE } from '../battle/dice.ts';
import { advance, endOfStep, isFinal } from '../board/creatures.ts';
import { inSight, lookAt } from '../board/fog.ts';
import { CASTLE, neighbours } from '../board/graph.ts';
import { addWillpower } from '../heroes/heroes.ts';
import { canSpend, EARLIEST, markerToTurnBack, priceOfHours, sharesTime, turnBack } from '../heroes/time.ts';
import type { Action, Context } from '../legend.ts';
import { say } from '../messages/index.ts';
import type { Hero, Item, ItemKind } from '../pieces.ts';
import { creatureOn, partyOf, type State, tokensOn } from '../state.ts';
import { creatureName, nameOf } from '../words/names.ts';
import { HOURGLASS_HOURS, spellItem } from './item-rules.ts';
import { herbsOf, unusedToday, usable, useUp } from './items.ts';

const FLUTE_DIE = { name: say('die-flute') };

const awakeIn = (state: State): Hero[] => partyOf(state).filter(({ asleep }) => !asleep);
const birdOf = (hero: Hero): Item | undefined => unusedToday(hero, 'falcon') ?? unusedToday(hero, 'horned-falcon');
const hearsFlute = (player: Hero, { space }: Hero): boolean =>
  space === player.space || neighbours(player.space).includes(space);

const falcon: Action = withChoices({
  verb: 'falcon',
  choices: ({ state }, hero) =>
    birdOf(hero) && !state.battle ? awakeIn(state).filter((other) => other !== hero) : NONE,
  subject: ({ id }) => id,
  words: (_, __, partner) => say('move-falcon', { partner: nameOf(partner) }),
  effect(context, hero, partner) {
    sure(birdOf(hero)).usedToday = true;
    context.tell?.({ kind: 'falcon-sent', hero: hero.id, partner: partner.id });
    queue(context, { kind: 'trade', hero: hero.id, partner: partner.id, magic: false });
  },
});

const flute: Action = single({
  move: 'flute',
  when: (_, hero) => unusedToday(hero, 'flute') !== undefined,
  words: say('move-flute'),
  effect(context, hero) {
    sure(usable(hero, 'flute')).usedToday = true;
    const rolled = context.table.roll(6, FLUTE_DIE);
    const die = hero.id === 'wizard' ? Math.max(rolled, OPPOSITE.hero(rolled)) : rolled;
    context.tell?.({
      kind: 'flute-played',
      hero: hero.id,
      rolled,
      die,
    });
    for (const other of partyOf(context.state))
      if (hearsFlute(hero, other)) addWillpower(context, other, die, { kind: 'flute' });
  },
});

const hourglass: Action = withChoices({
  verb: 'hourglass',
  choices: ({ state }, hero) =>
    unusedToday(hero, 'hourglass')
      ? awakeIn(state).filter((other) => sure(state.markers[markerToTurnBack(state, other)]) >= HOURGLASS_HOURS)
      : NONE,
  subject: ({ id }) => id,
  words: (_, __, other) => say('move-hourglass', { hero: nameOf(other) }),
  effect(context, hero, other) {
    sure(usable(hero, 'hourglass')).usedToday = true;
    context.tell?.({ kind: 'hourglass-turned', hero: hero.id });
    turnBack(context, other, HOURGLASS_HOURS);
  },
});

function torchReaches(context: Context, hero: Hero): readonly number[] {
  const creature = unusedToday(hero, 'torch') && !context.state.battle && creatureOn(context.state, hero.space);
  if (!creature || creature.still || isFinal(context, creature)) return NONE;
  return neighbours(hero.space).filter((space) => space !== CASTLE && endOfStep(context, creature, space) === space);
}

const torch: Action = withChoices({
  verb: 'torch',
  choices: torchReaches,
  subject: (space) => space,
  words: ({ state }, hero, space) =>
    say('move-torch', { creature: creatureName(sure(creatureOn(state, hero.space)).kind), space }),
  effect(context, hero, space) {
    sure(usable(hero, 'torch')).usedToday = true;
    context.tell?.({ kind: 'torch-swung', hero: hero.id });
    advance(context, sure(creatureOn(context.state, hero.space)), space);
  },
});

const telescope: Action = single({
  move: 'telescope',
  when: ({ state }, hero) => usable(hero, 'telescope') !== undefined && inSight(state, hero).length > 0,
  words: say('move-telescope'),
  effect(context, hero) {
    context.tell?.({ kind: 'telescope-used', hero: hero.id });
    for (const space of inSight(context.state, hero)) lookAt(context, space);
  },
});

const eat: Action = withChoices({
  verb: 'eat',
  choices: herbsOf,
  subject: (herb, context) => spellItem(context, herb),
  words: (_, __, { value = 0 }) => say('move-eat', { gain: value }),
  effect(context, hero, herb) {
    useUp(context, hero, herb);
    context.tell?.({ kind: 'herb-eaten', hero: hero.id });
    addWillpower(context, hero, herb.value ?? 0, { kind: 'herb' });
  },
});

export const ARTICLE_ACTIONS: Action[] = [falcon, flute, hourglass, torch, telescope, eat];

/** Whether free actions, or another of the shared markers, might let a hero pay for an hour that is out of reach now. */
export function couldGainAnHour(state: State, hero: Hero): boolean {
  const awake = awakeIn(state);
  const isAtHand = (other: Hero, kind: ItemKind): boolean =>
    [...other.items, ...tokensOn(state, other.space)].some((item) => item.kind === kind && !item.id && !item.usedToday);
  if (sharesTime(state) && canSpend(state, { ...hero, marker: EARLIEST })) return true;
  if (awake.some((other) => isAtHand(other, 'hourglass'))) return true;
  if (priceOfHours(state, hero, 1) === Infinity) return false;
  return (
    state.wells.some(({ space, full }) => full && space === hero.space) ||
    awake.some((other) => other.space === hero.space && isAtHand(other, 'herb')) ||
    awake.some((other) => hearsFlute(other, hero) && isAtHand(other, 'flute'))
  );
}
