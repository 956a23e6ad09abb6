import { TAVERN } from '../andor/board.ts';
import { spawn } from '../andor/creatures.ts';
import { common, foe } from '../andor/foes.ts';
import { gathered, lay, whereIs } from '../andor/items.ts';
import { byHeroCount, type Item, partyOf, type State } from '../andor/state.ts';
import { delivered, ofTheTask, spacesOf, TASK, task } from './task.ts';

const forager = foe({ ...common, id: 'truffle-gor' });

const pages = (state: State): Item[] =>
  [...state.tokens, ...partyOf(state).flatMap(({ items }) => items)].filter(({ kind }) => kind === 'parchment');

/** The highest page, once no face-down one could be higher. */
export function rightPage(state: State): Item | undefined {
  const top = Math.max(...pages(state).flatMap(({ value }) => value ?? state.bags.parchment));
  return pages(state).find(({ value }) => value === top);
}

export const trufflePotion = task({
  id: 'truffle-potion',
  title: 'the truffle potion',
  story:
    'A torn book names a potion for the memory. It takes the truffle that a Gor carries, and the missing page: of those scattered about, the one with the highest number.',
  first: (heroes) => heroes.at(-1),
  begin(tale) {
    spawn(tale, 'gor', 47, { mark: forager.id });
    for (const space of [21, 32, 53, 37, 71].slice(0, byHeroCount(tale.state, 3, 4, 5)))
      lay(tale, space, { kind: 'parchment', faceDown: true, heavy: true, owner: TASK });
  },
  beaten(tale, { mark, space }) {
    if (mark === forager.id) lay(tale, space, ofTheTask({ kind: 'mushroom', heavy: true }, 'truffle'));
  },
  next(state) {
    const gor = state.creatures.find(({ mark }) => mark === forager.id);
    const page = rightPage(state);
    const unread = state.tokens
      .filter(({ kind, faceDown }) => kind === 'parchment' && faceDown)
      .map(({ space }) => space);
    return [
      `${gor ? `Beat the Gor on ${gor.space} for the truffle.` : 'Bring the truffle to the tavern.'} ${page ? `Bring parchment ${page.value} there.` : `Parchments still unread: ${unread.join(', ')}.`}`,
      [gor?.space, ...spacesOf(state, 'truffle'), ...(page ? [whereIs(state, (item) => item === page)] : unread)],
    ];
  },
  done: (state) => delivered(state, 'truffle') && gathered(state, TAVERN).some((item) => item === rightPage(state)),
});
