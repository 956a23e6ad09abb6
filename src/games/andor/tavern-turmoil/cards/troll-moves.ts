// What the Drunken Troll does: he wakes, is sent about, pushes heroes away, and talks. His card says when.

import { sure } from '../../../../engine/errors.ts';
import { keysOf } from '../../../../engine/lists.ts';
import { queue } from '../../base/agenda.ts';
import { moveFigure } from '../../base/board/creatures.ts';
import { neighbours, TAVERN, waysFrom } from '../../base/board/graph.ts';
import { stepsFrom } from '../../base/board/movement.ts';
import { walledSpaces } from '../../base/board/obstacles.ts';
import { bringIn, read } from '../../base/cards.ts';
import { highestRank } from '../../base/heroes/heroes.ts';
import { figureOf, hasReached, heroesOn } from '../../base/state.ts';
import { drawId } from '../../base/sunrise/deck.ts';
import { ENEMY_NUMBERS } from '../ids.ts';
import { say } from '../messages/index.ts';
import type { Context, Figure, Hero, Page, State } from '../state.ts';
import { LEGEND } from './letters.ts';
import { TROLLS_BED } from './places.ts';

export const trollOf = (state: State): Figure => sure(figureOf(state, 'drunken-troll'));
export const digitSum = (space: number): number => Math.floor(space / 10) + (space % 10);

/** From H until he has told his tale. */
export const isSought = (state: State): boolean => hasReached(state, 'H') && !state.told;

export const wakingPage: Page = () => ({
  id: 'troll-wakes',
  group: LEGEND,
  title: say('troll-wakes'),
  story: say('troll-wakes-story'),
  rules: [say('troll-wakes-events'), say('troll-wakes-occupying', { bed: TROLLS_BED }), say('troll-wakes-walls')],
});

export function shove(context: Context, hero: Hero): void {
  const from = hero.space;
  const open = stepsFrom(context, undefined, from);
  hero.space = Math.min(...(open.length > 0 ? open : neighbours(hero.space)));
  context.tell?.({ kind: 'hero-shoved', hero: hero.id, from, to: hero.space });
  queue(context, { kind: 'arrive', who: hero.id });
}

export function shoveTheWeak(context: Context): void {
  if (!isSought(context.state)) return;
  const { space } = trollOf(context.state);
  for (const hero of heroesOn(context.state, space)) if (hero.strength < digitSum(space)) shove(context, hero);
}

export function meet(context: Context): void {
  const { state } = context;
  const { space } = trollOf(state);
  const able = heroesOn(state, space).filter(({ asleep, strength }) => !asleep && strength >= digitSum(space));
  if (isSought(state) && able.length > 0) queue(context, { kind: 'dressing-down', who: highestRank(able).id });
  shoveTheWeak(context);
}

/** If he is already on that space, the heroes there do not draw another of his cards. */
function putTroll(context: Context, space: number): void {
  const troll = trollOf(context.state);
  if (space === troll.space) {
    context.tell?.({ kind: 'troll-stayed', space });
    return;
  }
  moveFigure(context, troll, space);
  queue(context, { kind: 'meet-troll' });
}

/** Where a space is missing or walled off, he goes to the highest lower one that a hero can walk to. */
export function sendTroll(context: Context, wanted: number): void {
  const reached = [...waysFrom(TAVERN, (from) => stepsFrom(context, undefined, from)).keys()];
  const walled = walledSpaces(context.state);
  putTroll(context, Math.max(0, ...reached.filter((space) => space <= wanted && !walled.includes(space))));
}

/** To the highest open neighbour that is not the tavern. */
export function slipAway(context: Context): void {
  const open = stepsFrom(context, undefined, trollOf(context.state).space).filter((space) => space !== TAVERN);
  if (open.length > 0) putTroll(context, Math.max(...open));
}

export function rouseTroll(context: Context): void {
  const troll = trollOf(context.state);
  troll.solid = true;
  read(context, 'troll-wakes');
  moveFigure(context, troll, troll.space);
}

/** He tells who is behind it all, and the final enemy comes. */
export function talk(context: Context): void {
  const { state, table } = context;
  state.enemy ??= drawId(table, keysOf(ENEMY_NUMBERS), (id) => ENEMY_NUMBERS[id]);
  context.tell?.({ kind: 'troll-talked', enemy: state.enemy });
  state.told = true;
  bringIn(context, state.enemy);
}
