// What happens "as soon as" something is so, also in passing through a space.
import { CASTLE, TREE } from './board.ts';
import { loseGems } from './creatures.ts';
import { addStrength, highestRank } from './heroes.ts';
import { clearAway, isInPlay, isPlainFarmer, itemsIn, whereIs } from './items.ts';
import type { Context } from './legend.ts';
import type { Hero } from './pieces.ts';
import { creatureOn, heroesOn } from './state.ts';

/** A farmer dies on a creature's space, and is a shield in the castle. */
function mindFarmers(context: Context): void {
  const { state } = context;
  for (const farmer of itemsIn(state).filter(isPlainFarmer)) {
    const space = whereIs(state, (item) => item === farmer) as number;
    if (space === CASTLE || creatureOn(state, space)) {
      clearAway(context, (item) => item === farmer);
      if (space === CASTLE) state.shields++;
      context.tell?.({
        kind: 'farmer',
        text: space === CASTLE ? 'A farmer mans the castle: one more shield.' : `The farmer on ${space} is killed.`,
      });
      if (space === CASTLE) for (const card of context.cards) card.farmerSaved?.(context);
    }
  }
}

function giveLesson(context: Context): void {
  const pupils = heroesOn(context.state, TREE);
  if (pupils.length === 0) return;
  context.state.waiting.lesson = false;
  addStrength(context, highestRank(pupils), 1);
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
  if (isInPlay(context.state, 'farmer')) mindFarmers(context);
  loseGems(context);
  checkCards(context);
}
