import { sure } from '../../../../engine/errors.ts';
import { range, total } from '../../../../engine/lists.ts';
import { listed } from '../../../../engine/words.ts';
import { common } from '../../base/battle/foes.ts';
import { spawn } from '../../base/board/creatures.ts';
import { TAVERN } from '../../base/board/graph.ts';
import { tellStory } from '../../base/cards.ts';
import { fromSupply, lift, turnUp } from '../../base/items/items.ts';
import { LIGHTS, PARCHMENTS } from '../../base/set-up.ts';
import { byHeroCount } from '../../base/state.ts';
import { inTurn, type Outlook, type Prospect, spotAmong } from '../../planner/outlook.ts';
import { TROLLS_BED } from '../cards/places.ts';
import { type Aim, type Context, type Hero, isItem, marked, type Part, type State, type Token } from '../state.ts';
import { beat, bringHome, isDelivered, layForTask, task, toBringHome, toCure } from './task.ts';

const isLight = isItem('trail-light');

const lightIn = (state: State): Token | undefined => state.tokens.find(isLight);
const needed = (heroes: number): number => byHeroCount(heroes, 20, 30, 40);

function kindle(context: Context, space: number): void {
  const open = space === TROLLS_BED ? TROLLS_BED + 1 : space;
  layForTask(context, open, 'trail-light', { kind: 'light', faceDown: true, fixed: true });
}

/** A light goes to whoever enters its space. A hero under whom it appears must leave and come back. */
function collect(context: Context, hero: Hero): void {
  const { state } = context;
  const light = lightIn(state);
  if (light?.space !== hero.space) return;
  const trail = sure(state.marks.trail);
  turnUp(context, light);
  const { value = 0 } = lift(context, light);
  trail.lights += value;
  if (trail.lights <= needed(state.order.length)) {
    kindle(context, light.space - value);
    context.tell?.({
      kind: 'light',
      text: `The lights add up to ${trail.lights}. The next shines on ${lightIn(state)?.space}.`,
    });
    return;
  }
  const space = trail.lights + trail.notes;
  layForTask(context, space, 'gildas-herb', fromSupply(context, 'herb'));
  tellStory(context, {
    title: 'The herb',
    story: 'The lights swarm together, and drift off in a line.',
    rule: `Their ${trail.lights} and the ${trail.notes} of the notes point to ${space}.`,
  });
}

function aims(state: State): Aim[] {
  const light = lightIn(state);
  if (light) return [{ kind: 'visit', spaces: [light.space], count: 1, stop: false }];
  const [gor] = marked(state, 'notes-guard');
  return gor ? [beat(gor)] : bringHome(state, 'herb', 'gildas-herb');
}

function progress(state: State): string {
  const light = lightIn(state);
  const [gor] = marked(state, 'notes-guard');
  if (!light) return gor ? `Beat the Gor on ${gor.space}.` : 'Bring the herb to the tavern.';
  return `The lights add up to ${state.marks.trail?.lights}, and must pass ${needed(state.order.length)}. The next is on ${light.space}.`;
}

const USUAL_NOTES = 11;
/** The companions plan for lights that add up to this much less than usual. */
const BAD_LUCK = 2;

/** The spaces round a number that is still so many draws away. */
function spotNear(number: number, draws: number): { space: number; spread: number } {
  const width = Math.min(3, draws + 1);
  const spaces = range(Math.round(number) - width, Math.round(number) + width).filter(
    (space) => space > 0 && space <= 70,
  );
  const { space, spread } = spotAmong(spaces.length > 0 ? spaces : [TAVERN]);
  // The way from one unknown space to the next is shorter than by way of both best guesses.
  return draws === 0 ? { space: number, spread: 0 } : { space, spread: Math.max(1, spread - 1) };
}

function foresee(state: State, present: Prospect[]): Outlook {
  const [guard] = marked(state, 'notes-guard');
  const first = guard ? guard.space + USUAL_NOTES : lightIn(state)?.space;
  if (first === undefined) return { prospects: present };
  const { lights, notes } = sure(state.marks.trail);
  const usual = total(state.bags.light) / state.bags.light.length;
  const stillDue = Math.floor((needed(state.order.length) - lights + BAD_LUCK) / usual) + 1;
  const trail = range(0, stillDue - 1).map((index) => {
    const { space, spread } = spotNear(first - index * usual, index + (guard ? 2 : 0));
    const key = `cure-gilda/light-${LIGHTS.length - state.bags.light.length + index}`;
    const text = spread > 0 ? `Collect a light, likely near ${space}` : `Collect the light on ${space}`;
    return toCure({ kind: 'visit', spaces: [space], count: 1, stop: false }, { key, spread, text });
  });
  const spot = spotNear(
    Math.min(lights + stillDue * usual, needed(state.order.length) + usual - 2) + (guard ? USUAL_NOTES : notes),
    stillDue,
  );
  const herb = toBringHome('herb', 'gildas-herb', {
    finds: [{ item: { kind: 'herb', id: 'gildas-herb' }, ...spot }],
    doubt: 5,
  });
  return { prospects: inTurn([...(guard ? present : []), ...trail, herb]), staysReady: state.narrator === 'C' };
}

export const gildasHerb = {
  card: task({
    id: 'gildas-herb',
    title: 'Gilda’s herb',
    story:
      'Gilda writes everything down. Pinned to her berry basket is this morning’s last thought: she has seen a herb that she has not smelled since she was six, and must go back for it. Where? That was on the next sheet, and the wind has given the next sheet to a Gor.',
    rules: (heroes) => [
      'Find Gilda’s herb, and bring it to the tavern before the narrator reaches D.',
      'A Gor sits on her notes, on a space from 41 to 46. He does not march. Beating him brings the usual reward, moves the narrator, and turns up the notes.',
      `The notes show ${listed(PARCHMENTS, 'or')}. The first light shines on the space that is that much higher.`,
      'A hero who enters a light’s space collects it, also in passing. One who already stands there must leave and come back.',
      `A light shows ${listed(LIGHTS, 'or')}, and the next shines on the space that is that much lower; on 26 instead of 25.`,
      `Once the lights add up to more than ${needed(heroes)}, the herb lies on the space that the lights and the notes add up to.`,
    ],
    first: 'highest',
    begin(context) {
      const { state, table } = context;
      const space = 40 + table.roll(6, { name: 'where the notes are' });
      state.marks.trail = { notes: 0, lights: 0 };
      layForTask(context, space, 'gildas-notes', { kind: 'parchment', faceDown: true, fixed: true });
      spawn(context, 'gor', space, { mark: 'notes-guard', still: true });
    },
    beaten(context, { mark }) {
      const { state } = context;
      if (mark !== 'notes-guard') return;
      const notes = sure(state.tokens.find(isItem('gildas-notes')));
      turnUp(context, notes);
      sure(state.marks.trail).notes = sure(notes.value);
      kindle(context, notes.space + sure(notes.value));
      tellStory(context, {
        title: 'Gilda’s notes',
        story: '“Follow the little lights,” they say, under a muddy paw print.',
        rule: `The first shines on ${lightIn(state)?.space}. Collect them until they add up to more than ${needed(state.order.length)}.`,
        card: 'gildas-herb',
      });
    },
    entered: collect,
    aims,
    progress,
    foresee,
    done: (state) => isDelivered(state, 'gildas-herb'),
  }),
  foes: { 'notes-guard': { ...common, about: 'He sits on Gilda’s notes. Beat him to read them.' } },
  items: {
    'gildas-notes': {
      name: 'parchment',
      numbered: true,
      slot: 'small',
      about:
        'Gilda’s notes, which are read when the Gor on them is beaten. Their number leads to the first light, and counts toward the herb’s space.',
    },
    'trail-light': {
      name: 'light',
      numbered: true,
      slot: 'free',
      about: 'Enter its space to collect it, also in passing. The next one shines lower by its number.',
    },
    'gildas-herb': {
      name: 'Gilda’s herb',
      proper: true,
      slot: 'small',
      about: 'Bring it to the tavern to cure Gilda.',
    },
  },
} satisfies Part;
