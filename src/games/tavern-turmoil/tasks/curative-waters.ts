import { range, total } from '../../../engine/lists.ts';
import { TAVERN, TOWER } from '../andor/board.ts';
import { spawn } from '../andor/creatures.ts';
import { common, foe, rage } from '../andor/foes.ts';
import { clearAway, fromSupply, holderOf, lay, named } from '../andor/items.ts';
import { creatureOn, heroesOn, heroOf, story } from '../andor/state.ts';
import { delivered, ofTheTask, spacesOf, task } from './task.ts';

export const [LAIR, GATE] = [52, 65];

const ancientGor = foe({
  ...common,
  id: 'ancient-gor',
  name: () => 'the ancient Gor',
  strength: (state, { fighters }) => [
    [total(fighters, (id) => heroOf(state, id).strength), 'the attackers’ strength'],
    rage(state),
  ],
  defeated(tale, { space }) {
    const { light } = tale.state.bags;
    const lights = range(1, 5).map(() => tale.table.draw(light));
    light.push(...lights);
    Object.assign(creatureOn(tale.state, space) ?? {}, { mark: 'tipped' });
    lay(tale, total(lights), ofTheTask({ kind: 'key' }, 'key'));
    story(
      tale,
      'The Gor’s secret',
      `Five lights rise from the stunned Gor: ${lights.join(' + ')}. The key lies on ${total(lights)}, and opens the tower from ${GATE}.`,
    );
  },
});

export const curativeWaters = task({
  id: 'curative-waters',
  title: 'curative waters',
  story: `The well of the Abandoned Tower is said to heal anything, but the gate is locked. An ancient Gor, last seen on ${LAIR}, knows where the key is.`,
  first: (heroes) => heroes[0],
  begin(tale) {
    lay(tale, TOWER, ofTheTask(fromSupply(tale, 'wineskin'), 'curative water'));
    lay(tale, LAIR, ofTheTask({ kind: 'star' }, 'Gor’s lair', { fixed: true }));
  },
  watch(tale) {
    const { state } = tale;
    if (heroesOn(state, LAIR).length === 0 || !state.tokens.some(named('Gor’s lair'))) return;
    clearAway(state, named('Gor’s lair'));
    story(
      tale,
      'The ancient Gor',
      'He is as strong as all who attack him together. Beating him brings no reward, and does not move the narrator.',
    );
    spawn(tale, 'gor', LAIR, { mark: ancientGor.id, still: true });
  },
  // Nobody is locked in.
  opens: (_, hero, from) =>
    from === TOWER ? GATE : from === GATE && hero.items.some(named('key')) ? TOWER : undefined,
  next(state) {
    if (state.tokens.every((token) => token.space !== TOWER))
      return ['Bring the water to the tavern.', [...spacesOf(state, 'curative water'), TAVERN]];
    if (holderOf(state, named('key'))) return [`Carry the key to the tower, by way of ${GATE}.`, [TOWER]];
    return state.tokens.some(named('key'))
      ? ['Fetch the key.', spacesOf(state, 'key')]
      : [`Find and beat the ancient Gor on ${LAIR}.`, [LAIR]];
  },
  done: (state) => delivered(state, 'curative water'),
});
