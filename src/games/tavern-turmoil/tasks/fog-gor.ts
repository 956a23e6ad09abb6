import { remove, total } from '../../../engine/lists.ts';
import { CASTLE, TAVERN } from '../andor/board.ts';
import { spawn } from '../andor/creatures.ts';
import { fromSupply, lay, named, receive, whereIs } from '../andor/items.ts';
import { type Creature, heroesOn, type State, story } from '../andor/state.ts';
import { anySpace } from '../legend/places.ts';
import { delivered, ofTheTask, spacesOf, TASK, task } from './task.ts';

const isGor = named('fog Gor');
export const waitingGor = (state: State): Creature | undefined =>
  state.creatures.find(({ mark }) => mark === 'fog-gor');

export const fogGor = task({
  id: 'fog-gor',
  title: 'the fog Gor',
  story:
    'The witch’s recipe for memory takes a herb, river water, and a drop of blood from a living fog Gor. Such a Gor will follow anybody for gold.',
  first: (heroes) => heroes[0],
  begin(tale) {
    lay(tale, 37, ofTheTask(fromSupply(tale, 'herb'), 'river herb'));
    lay(tale, 63, ofTheTask(fromSupply(tale, 'wineskin'), 'river water'));
    for (let coin = 0; coin < 3; coin++) lay(tale, anySpace(tale, 'a gold coin'), { kind: 'gold', owner: TASK });
  },
  watch(tale) {
    const { state } = tale;
    const gor = state.creatures.find(({ mark }) => mark === 'from-fog');
    if (!gor || waitingGor(state) || whereIs(state, isGor) !== undefined) return;
    Object.assign(gor, { mark: 'fog-gor', still: true });
    story(tale, 'The fog Gor', `For ${state.order.length} gold he will come along. Each space with him takes 2 hours.`);
  },
  freeActions(tale, hero, offer) {
    const { state } = tale;
    const gor = waitingGor(state);
    const payers = [hero, ...heroesOn(state, hero.space).filter((other) => other !== hero && !other.asleep)];
    if (gor?.space !== hero.space || total(payers, ({ gold }) => gold) < state.order.length) return;
    offer('bribe', `Give the fog Gor ${state.order.length} gold`, () => {
      let due = state.order.length;
      for (const payer of payers) {
        const paid = Math.min(due, payer.gold);
        payer.gold -= paid;
        due -= paid;
      }
      remove(state.creatures, gor);
      state.stock.gor++;
      receive(tale, hero, ofTheTask({ kind: 'companion', heavy: true }, 'fog Gor'));
    });
  },
  slows: (_, hero) => hero.items.some(isGor),
  bars: (_, hero, __, to) => to === CASTLE && hero?.items.some(isGor) === true,
  occupies: (state, space) => whereIs(state, isGor) === space,
  next(state) {
    const gor = waitingGor(state);
    const step = gor
      ? `Bring ${state.order.length} gold to the Gor on ${gor.space}.`
      : whereIs(state, isGor) === undefined
        ? 'Find a Gor in the fog.'
        : 'Lead the Gor to the tavern.';
    return [
      `${step} The herb and the water must come to the tavern too.`,
      [gor?.space, ...spacesOf(state, 'river herb', 'river water', 'fog Gor')],
    ];
  },
  done: (state) => delivered(state, 'river herb', 'river water', 'fog Gor'),
  finish: (tale) => spawn(tale, 'gor', TAVERN),
});
