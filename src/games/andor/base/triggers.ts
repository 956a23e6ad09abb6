// What happens "as soon as" something is so, also in passing through a space.

import { loseGems } from './board/creatures.ts';
import { mindFarmers } from './board/farmers.ts';
import { TREE } from './board/graph.ts';
import { addStrength, highestRank } from './heroes/heroes.ts';
import { isPlainFarmer } from './items/items.ts';
import type { Context } from './legend.ts';
import type { Hero } from './pieces.ts';
import { heroesOn } from './state.ts';

function giveLesson(context: Context): void {
  const pupils = heroesOn(context.state, TREE);
  if (pupils.length === 0) return;
  context.state.waiting.lesson = false;
  addStrength(context, highestRank(pupils), 1, { kind: 'event', event: 3 });
}

function checkCards(context: Context): void {
  if (context.state.waiting.lesson) giveLesson(context);
  for (const card of context.cards) if (!context.state.outcome) card.check?.(context);
}

/** A step moves nothing but the hero and what the hero carries. */
export function afterAStep(context: Context, hero: Hero): void {
  if (hero.items.some(isPlainFarmer)) mindFarmers(context);
  checkCards(context);
}

export function settleUp(context: Context): void {
  mindFarmers(context);
  loseGems(context);
  checkCards(context);
}
