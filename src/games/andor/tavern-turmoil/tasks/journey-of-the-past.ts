import { sure } from '../../../../engine/errors.ts';
import { creatureTarget } from '../../base/battle/targets.ts';
import { TAVERN } from '../../base/board/graph.ts';
import { lose, lossWords } from '../../base/cards.ts';
import { lift, whereIs } from '../../base/items/items.ts';
import { creatureOn, heroesOn } from '../../base/state.ts';
import type { Outlook, Prospect } from '../../planner/outlook.ts';
import { say } from '../messages/index.ts';
import { type Aim, type Context, isItem, type Part, type State } from '../state.ts';
import { bringHome, isDelivered, layForTask, task, toBringHome } from './task.ts';

const PLACES = [0, 40, 71, 61, 49, 57];
const GILDA = { kind: 'farmer', id: 'gilda' } as const;

const isGilda = isItem('gilda');
const isPlace = isItem('memory-place');

const journeyOf = ({ marks }: State): NonNullable<State['marks']['journey']> => sure(marks.journey);

const placesLeft = (state: State): number[] => state.tokens.filter(isPlace).map(({ space }) => space);
const visitsDue = (state: State): number => Math.max(0, state.order.length - journeyOf(state).visited);

function mindGilda(context: Context): void {
  const { state } = context;
  const space = sure(whereIs(state, isGilda));
  if (creatureOn(state, space) && heroesOn(state, space).length === 0) lose(context, 'gilda-left-alone');
}

function aims(state: State): Aim[] {
  const due: Aim[] = [];
  if (visitsDue(state) > 0)
    due.push({ kind: 'visit', spaces: placesLeft(state), count: visitsDue(state), stop: false, carrying: GILDA });
  if (!journeyOf(state).witnessed)
    due.push({ kind: 'defeat', targets: state.creatures.map((creature) => creatureTarget(creature)), carrying: GILDA });
  return due.length > 0 ? due : bringHome(state, GILDA.kind, GILDA.id);
}

function foresee(_: State, present: Prospect[]): Outlook {
  if (present.every(({ aim }) => aim.kind === 'deliver')) return { prospects: present };
  return { prospects: [...present, toBringHome(GILDA.kind, GILDA.id, { after: present.map(({ key }) => key) })] };
}

export const journeyOfThePast = {
  card: task({
    id: 'journey-of-the-past',
    title: say('task-journey'),
    story: say('journey-story'),
    rules: (heroes) => [
      say('journey-goal', { places: heroes }),
      say('journey-places', { spaces: PLACES.toSorted((a, b) => a - b) }),
      say('journey-taking'),
      say('journey-danger'),
      say('journey-castle'),
    ],
    first: 'lowest',
    begin(context) {
      context.state.marks.journey = { visited: 0, witnessed: false };
      layForTask(context, TAVERN, 'gilda', GILDA);
      for (const space of PLACES) layForTask(context, space, 'memory-place', { kind: 'star', fixed: true });
    },
    entered(context, hero) {
      const { state } = context;
      const place = state.tokens.find((token) => isPlace(token) && token.space === hero.space);
      if (!place || !hero.items.some(isGilda)) return;
      lift(context, place);
      const visited = ++journeyOf(state).visited;
      context.tell?.({ kind: 'place-remembered', space: hero.space, visited, needed: state.order.length });
    },
    beaten({ state }, { space }) {
      if (whereIs(state, isGilda) === space) journeyOf(state).witnessed = true;
    },
    check: mindGilda,
    creaturesMoved: mindGilda,
    aims,
    progress(state) {
      const { visited, witnessed } = journeyOf(state);
      return say('journey-progress', { visited, needed: state.order.length, witnessed });
    },
    foresee,
    done: (state) => visitsDue(state) === 0 && journeyOf(state).witnessed && isDelivered(state, 'gilda'),
  }),
  items: {
    gilda: {
      name: say('item-gilda'),
      slot: 'free',
      heavy: true,
      about: say('about-gilda'),
    },
    'memory-place': {
      name: say('item-memory-place'),
      slot: 'free',
      about: say('about-memory-place'),
    },
  },
  losses: {
    'gilda-left-alone': lossWords(say('lost-gilda-left-alone'), say('would-lose-gilda-left-alone')),
  },
} satisfies Part;
