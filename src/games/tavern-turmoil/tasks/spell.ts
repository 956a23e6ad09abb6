import { MINE, TAVERN } from '../andor/board.ts';
import { clearAway, gathered, lay, named } from '../andor/items.ts';
import { byHeroCount, partyOf, type State, story } from '../andor/state.ts';
import { delivered, ofTheTask, spacesOf, task } from './task.ts';

const isGem = named('dwarves’ gem');

export const price = (state: State): number => byHeroCount(state, 3, 4, 5);
const paid = (state: State): number => gathered(state, MINE).filter(isGem).length;

export const spell = task({
  id: 'spell',
  title: 'the spell',
  story: 'The dwarves hold a spell that restores memories. They will part with it for gems, brought to the mine.',
  first: (heroes) => heroes[0],
  begin(tale) {
    for (const space of [5, 26, 40, 52, 66]) lay(tale, space, ofTheTask({ kind: 'gem' }, 'dwarves’ gem'));
    lay(tale, MINE, ofTheTask({ kind: 'parchment', heavy: true, fixed: true }, 'spell'));
  },
  watch(tale) {
    const { state } = tale;
    if (paid(state) < price(state)) return;
    clearAway(state, isGem);
    for (const token of state.tokens.filter(named('spell'))) delete token.fixed;
    story(tale, 'The dwarves’ price', 'The gems are counted twice, and the spell lies ready in the mine.');
  },
  next: (state) =>
    state.tokens.some(({ name, fixed }) => name === 'spell' && fixed)
      ? [
          `Gems in the mine: ${paid(state)} of ${price(state)}.`,
          [
            MINE,
            ...[...state.tokens.filter(isGem), ...partyOf(state).filter(({ items }) => items.some(isGem))].map(
              ({ space }) => space,
            ),
          ],
        ]
      : ['Bring the spell to the tavern.', [...spacesOf(state, 'spell'), TAVERN]],
  done: (state) => delivered(state, 'spell'),
});
