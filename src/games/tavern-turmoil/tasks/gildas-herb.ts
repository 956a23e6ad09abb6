import { TAVERN } from '../andor/board.ts';
import { spawn } from '../andor/creatures.ts';
import { common, foe } from '../andor/foes.ts';
import { fromSupply, lay, lift, turnUp } from '../andor/items.ts';
import { byHeroCount, heroesOn, markOf, type State, story, type Tale, type Token, tell } from '../andor/state.ts';
import { delivered, ofTheTask, spacesOf, TASK, task } from './task.ts';

const guard = foe({ ...common, id: 'notes-guard' });

export const lightIn = (state: State): Token | undefined => state.tokens.find(({ kind }) => kind === 'light');
const needed = (state: State): number => byHeroCount(state, 20, 30, 40);

const kindle = (tale: Tale, space: number): void =>
  lay(tale, space === 25 ? 26 : space, { kind: 'light', faceDown: true, fixed: true, owner: TASK });

/** A light goes to whoever enters its space, or already stands there. */
function collect(tale: Tale): void {
  const { state } = tale;
  for (let light = lightIn(state); light && heroesOn(state, light.space).length > 0; light = lightIn(state)) {
    turnUp(tale, light);
    const { value = 0 } = lift(tale, light);
    state.marks.lights = markOf(state, 'lights') + value;
    if (state.marks.lights <= needed(state)) {
      kindle(tale, light.space - value);
      tell(tale, 'light', `The lights add up to ${state.marks.lights}. The next shines on ${lightIn(state)?.space}.`);
    } else {
      const space = state.marks.lights + markOf(state, 'notes');
      lay(tale, space, ofTheTask(fromSupply(tale, 'herb'), 'Gilda’s herb'));
      story(
        tale,
        'The herb',
        `The lights (${state.marks.lights}) and the notes (${state.marks.notes}) point to ${space}.`,
      );
    }
  }
}

export const gildasHerb = task({
  id: 'gildas-herb',
  title: 'Gilda’s herb',
  story:
    'This morning Gilda noted a herb from her childhood, which she meant to pick. A Gor has her notes, and a trail of lights leads on from them.',
  first: (heroes) => heroes.at(-1),
  begin(tale) {
    const space = 40 + tale.table.roll(6, { name: 'where the notes are' });
    lay(tale, space, { kind: 'parchment', faceDown: true, fixed: true, owner: TASK });
    spawn(tale, 'gor', space, { mark: guard.id, still: true });
  },
  beaten(tale, { mark }) {
    const notes = tale.state.tokens.find(({ kind }) => kind === 'parchment');
    if (mark !== guard.id || !notes) return;
    turnUp(tale, notes);
    tale.state.marks.notes = notes.value ?? 0;
    kindle(tale, notes.space + (notes.value ?? 0));
    story(
      tale,
      'Gilda’s notes',
      `The first light shines on ${lightIn(tale.state)?.space}. Collect lights until they add up to more than ${needed(tale.state)}.`,
    );
  },
  entered: collect,
  watch: collect,
  next(state) {
    const light = lightIn(state);
    if (light)
      return [
        `Lights: ${markOf(state, 'lights')} of more than ${needed(state)}. The next is on ${light.space}.`,
        [light.space],
      ];
    const gor = state.creatures.find(({ mark }) => mark === guard.id);
    return gor
      ? [`Beat the Gor on ${gor.space}.`, [gor.space]]
      : ['Bring the herb to the tavern.', [...spacesOf(state, 'Gilda’s herb'), TAVERN]];
  },
  done: (state) => delivered(state, 'Gilda’s herb'),
});
