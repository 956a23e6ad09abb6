import { sure } from '../../../../engine/errors.ts';
import { listed } from '../../../../engine/words.ts';
import { creatureTarget } from '../../base/battle/targets.ts';
import { TAVERN } from '../../base/board/graph.ts';
import { lose, lossWords } from '../../base/cards.ts';
import { lift, whereIs } from '../../base/items/items.ts';
import { creatureOn, heroesOn } from '../../base/state.ts';
import type { Outlook, Prospect } from '../../planner/outlook.ts';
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
    title: 'a journey into the past',
    story:
      'If Gilda cannot come to her memories, the heroes will walk her to them: the castle where she danced, the farm where she stole plums, the shore, the great tree. And since nothing clears the head like a good fright, they will show her a Gor as well. She takes an arm, and asks again who everybody is.',
    rules: (heroes) => [
      `Take Gilda to ${heroes} of the places that she knows, beat a creature on her space, and bring her back to the tavern before the narrator reaches D.`,
      `The places are ${listed(PLACES.toSorted((a, b) => a - b))}. Passing through with her is enough.`,
      'She starts at the tavern. A hero takes her along, leaves her or hands her on, also in passing; she takes no slot and no extra time.',
      'With a hero on her space she is safe. Alone on a creature’s space she dies, and the legend is lost.',
      'She never becomes a shield in the castle, and the event of the sick farmer does not touch her.',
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
      context.tell?.({ kind: 'memory', text: `Gilda knows this place: ${visited} of ${state.order.length}.` });
    },
    beaten({ state }, { space }) {
      if (whereIs(state, isGilda) === space) journeyOf(state).witnessed = true;
    },
    check: mindGilda,
    creaturesMoved: mindGilda,
    aims,
    progress(state) {
      const { visited, witnessed } = journeyOf(state);
      return `Places: ${visited} of ${state.order.length}. She has ${witnessed ? 'seen' : 'yet to see'} a creature beaten. Then back to the tavern.`;
    },
    foresee,
    done: (state) => visitsDue(state) === 0 && journeyOf(state).witnessed && isDelivered(state, 'gilda'),
  }),
  items: {
    gilda: {
      name: 'Gilda',
      proper: true,
      slot: 'free',
      heavy: true,
      about: 'She is taken along and left in passing. Alone on a creature’s space she dies, and the legend is lost.',
    },
    'memory-place': {
      name: 'place from Gilda’s past',
      slot: 'free',
      about: 'It counts once a hero enters it with Gilda, also in passing.',
    },
  },
  losses: {
    'gilda-left-alone': lossWords('Gilda was left alone with a creature.', 'A creature would find Gilda alone.'),
  },
} satisfies Part;
