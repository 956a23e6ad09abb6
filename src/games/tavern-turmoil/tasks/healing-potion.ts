import { TAVERN } from '../andor/board.ts';
import { spawn } from '../andor/creatures.ts';
import { common, foe } from '../andor/foes.ts';
import { fromSupply, lay } from '../andor/items.ts';
import { creatureOn, lose, story } from '../andor/state.ts';
import { delivered, ofTheTask, spacesOf, TASK, task } from './task.ts';

const WELL = 55;

export const lurker = foe({
  ...common,
  id: 'lurking-gor',
  name: () => 'the lurking Gor',
  roundBegins({ state }, battle) {
    if (battle.fighters.some((id) => state.marks[`waylaid:${id}`])) battle.used.push('broken-off');
  },
  survived(tale, { used }) {
    if (used.includes('broken-off')) lose(tale, 'The lurking Gor outlasted the first round, and spoiled the potion.');
  },
});

export const healingPotion = task({
  id: 'healing-potion',
  title: 'the healing potion',
  story: `A herb grows at the forest well on ${WELL}. Steeped in that well’s water, it restores the memory. Both must be carried by hand.`,
  first: (heroes) => heroes.at(-2),
  begin(tale) {
    lay(tale, WELL, ofTheTask(fromSupply(tale, 'herb'), 'well herb', { heavy: true }));
    lay(tale, WELL, ofTheTask(fromSupply(tale, 'wineskin'), 'well water', { heavy: true }));
  },
  watch(tale) {
    const { state } = tale;
    for (const id of state.order)
      if (creatureOn(state, state.heroes[id]?.space ?? 0)?.mark !== lurker.id) delete state.marks[`waylaid:${id}`];
    if (state.marks.plucked || state.tokens.some(({ owner, space }) => owner === TASK && space === WELL)) return;
    state.marks.plucked = 1;
    for (const well of state.wells) well.full &&= well.space !== WELL;
    story(
      tale,
      'At the well',
      'Two Gors have caught the scent. A bearer who enters the space of one must stop and kill it in a single round, or the legend is lost.',
    );
    for (const space of [48, 51]) spawn(tale, 'gor', space, { mark: lurker.id });
  },
  entered({ state }, hero) {
    if (hero.items.some(({ owner }) => owner === TASK) && creatureOn(state, hero.space)?.mark === lurker.id)
      state.marks[`waylaid:${hero.id}`] = 1;
  },
  compels: (state, hero) => (state.marks[`waylaid:${hero.id}`] ? [`fight:${hero.space}`] : undefined),
  next: (state) => [
    state.marks.plucked
      ? 'Bring both to the tavern, and keep off the lurking Gors.'
      : `Fetch the herb and the water from ${WELL}.`,
    [...spacesOf(state, 'well herb', 'well water'), TAVERN],
  ],
  done: (state) => delivered(state, 'well herb', 'well water'),
  finish({ state }) {
    for (const gor of state.creatures) if (gor.mark === lurker.id) delete gor.mark;
  },
});
