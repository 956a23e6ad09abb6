import { TAVERN } from '../andor/board.ts';
import { lay, lift, named, whereIs } from '../andor/items.ts';
import { creatureOn, heroesOn, lose, markOf, type State, tell } from '../andor/state.ts';
import { delivered, ofTheTask, TASK, task } from './task.ts';

const isGilda = named('Gilda');

export const placesLeft = (state: State): number[] =>
  state.tokens.filter(({ kind }) => kind === 'star').map(({ space }) => space);
export const visitsDue = (state: State): number => Math.max(0, state.order.length - markOf(state, 'visited'));

export const journeyOfThePast = task({
  id: 'journey-of-the-past',
  title: 'a journey into the past',
  story:
    'Places that she knows may wake Gilda’s memory. Take her to as many as there are heroes, beat a creature before her eyes, and bring her home. Never leave her alone with one.',
  first: (heroes) => heroes[0],
  begin(tale) {
    lay(tale, TAVERN, ofTheTask({ kind: 'farmer', heavy: true }, 'Gilda'));
    for (const space of [0, 40, 71, 61, 49, 57])
      lay(tale, space, { kind: 'star', name: 'place from Gilda’s past', fixed: true, owner: TASK });
  },
  entered(tale, hero) {
    const { state } = tale;
    const star = state.tokens.find(({ kind, space }) => kind === 'star' && space === hero.space);
    if (!star || !hero.items.some(isGilda)) return;
    lift(tale, star);
    state.marks.visited = markOf(state, 'visited') + 1;
    tell(tale, 'memory', `Gilda knows this place: ${state.marks.visited} of ${state.order.length}.`);
  },
  beaten({ state }, { space }) {
    if (whereIs(state, isGilda) === space) state.marks.witnessed = 1;
  },
  watch(tale) {
    const space = whereIs(tale.state, isGilda) ?? TAVERN;
    if (creatureOn(tale.state, space) && heroesOn(tale.state, space).length === 0)
      lose(tale, 'Gilda was left alone with a creature.');
  },
  next: (state) => [
    `Places: ${markOf(state, 'visited')} of ${state.order.length}. A creature beaten on her space: ${state.marks.witnessed ? 'yes' : 'not yet'}. Then back to the tavern.`,
    [whereIs(state, isGilda), ...(visitsDue(state) > 0 ? placesLeft(state) : [TAVERN])],
  ],
  done: (state) => visitsDue(state) === 0 && state.marks.witnessed === 1 && delivered(state, 'Gilda'),
});
