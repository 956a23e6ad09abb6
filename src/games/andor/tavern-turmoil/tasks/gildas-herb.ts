import { sure } from '../../../../engine/errors.ts';
import type { Phrase } from '../../../../engine/language/message.ts';
import { range, total } from '../../../../engine/lists.ts';
import { common } from '../../base/battle/foes.ts';
import { spawn } from '../../base/board/creatures.ts';
import { TAVERN } from '../../base/board/graph.ts';
import { tellStory } from '../../base/cards.ts';
import { ITEMS } from '../../base/items/item-rules.ts';
import { fromSupply, lift, turnUp } from '../../base/items/items.ts';
import { LIGHTS, PARCHMENTS } from '../../base/set-up.ts';
import { byHeroCount } from '../../base/state.ts';
import { inTurn, type Outlook, type Prospect, spotAmong } from '../../planner/outlook.ts';
import { TROLLS_BED } from '../cards/places.ts';
import { say } from '../messages/index.ts';
import { type Aim, type Context, type Hero, isItem, marked, type Part, type State, type Token } from '../state.ts';
import { beat, bringHome, isDelivered, layForTask, task, toBringHome, toCure } from './task.ts';

/** A die is added to this for the space of the notes. */
const NOTES_BASE = 40;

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
      kind: 'light-collected',
      hero: hero.id,
      value,
      lights: trail.lights,
      next: sure(lightIn(state)).space,
    });
    return;
  }
  const space = trail.lights + trail.notes;
  layForTask(context, space, 'gildas-herb', fromSupply(context, 'herb'));
  tellStory(context, { kind: 'herb-revealed', hero: hero.id, ...trail, space });
}

function aims(state: State): Aim[] {
  const light = lightIn(state);
  if (light) return [{ kind: 'visit', spaces: [light.space], count: 1, stop: false }];
  const [gor] = marked(state, 'notes-guard');
  return gor ? [beat(gor)] : bringHome(state, 'herb', 'gildas-herb');
}

function progress(state: State): Phrase {
  const light = lightIn(state);
  const [gor] = marked(state, 'notes-guard');
  if (!light) return gor ? say('gildas-herb-progress-gor', { space: gor.space }) : say('gildas-herb-progress-herb');
  return say('gildas-herb-progress-lights', {
    lights: sure(state.marks.trail).lights,
    needed: needed(state.order.length),
    space: light.space,
  });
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
    const text = (): Phrase => say(spread > 0 ? 'job-collect-likely-light' : 'job-collect-light', { space });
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
    title: say('gildas-herb'),
    story: say('gildas-herb-story'),
    rules: (heroes) => [
      say('gildas-herb-goal'),
      say('gildas-herb-gor', { lowest: NOTES_BASE + 1, highest: NOTES_BASE + 6 }),
      say('gildas-herb-notes', { values: PARCHMENTS }),
      say('gildas-herb-collecting'),
      say('gildas-herb-lights', { beside: TROLLS_BED + 1, bed: TROLLS_BED, values: LIGHTS }),
      say('gildas-herb-found', { needed: needed(heroes) }),
    ],
    first: 'highest',
    begin(context) {
      const { state, table } = context;
      const space = NOTES_BASE + table.roll(6, { name: say('die-notes') });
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
        kind: 'notes-read',
        notes: sure(notes.value),
        next: sure(lightIn(state)).space,
        needed: needed(state.order.length),
        card: 'gildas-herb',
      });
    },
    entered: collect,
    aims,
    progress,
    foresee,
    done: (state) => isDelivered(state, 'gildas-herb'),
  }),
  foes: { 'notes-guard': { ...common, about: say('about-notes-guard') } },
  items: {
    'gildas-notes': {
      name: ITEMS.parchment.name,
      numbered: true,
      slot: 'small',
      about: say('about-gildas-notes'),
    },
    'trail-light': {
      name: ITEMS.light.name,
      numbered: true,
      slot: 'free',
      about: say('about-trail-light'),
    },
    'gildas-herb': {
      name: say('gildas-herb'),
      slot: 'small',
      about: say('about-cure'),
    },
  },
} satisfies Part;
