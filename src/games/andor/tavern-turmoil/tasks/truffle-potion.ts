import { sure } from '../../../../engine/errors.ts';
import { sentences } from '../../../../engine/phrases.ts';
import { common } from '../../base/battle/foes.ts';
import { spawn } from '../../base/board/creatures.ts';
import { TAVERN } from '../../base/board/graph.ts';
import { ITEMS } from '../../base/items/item-rules.ts';
import { gathered, itemsIn } from '../../base/items/items.ts';
import { PARCHMENTS } from '../../base/set-up.ts';
import { byHeroCount } from '../../base/state.ts';
import { type Outlook, type Prospect, THERE } from '../../planner/outlook.ts';
import { say } from '../messages/index.ts';
import { type Aim, type Item, isItem, marked, type Part, type State } from '../state.ts';
import { beat, bringHome, isDelivered, layForTask, task, toBringHome, toCure } from './task.ts';

const GOR_START = 47;

const isPage = isItem('recipe-page');

const pageSpaces = (heroes: number): number[] => [21, 32, 53, 37, 71].slice(0, byHeroCount(heroes, 3, 4, 5));

const unreadPages = ({ tokens }: State): number[] =>
  tokens.filter((token) => isPage(token) && token.faceDown).map(({ space }) => space);

/** The highest page, once no face-down one could be higher. */
function rightPage(state: State): Item | undefined {
  const pages = itemsIn(state).filter(isPage);
  const top = Math.max(...pages.flatMap(({ value }) => value ?? state.bags.parchment));
  return pages.find(({ value }) => value === top);
}

const isPageHome = (state: State): boolean => gathered(state, TAVERN).some((item) => item === rightPage(state));

function pageAims(state: State): Aim[] {
  const page = rightPage(state);
  if (!page) return [{ kind: 'visit', spaces: unreadPages(state), count: 1, stop: true }];
  if (isPageHome(state)) return [];
  return [{ kind: 'deliver', item: { kind: page.kind, id: page.id, value: page.value }, to: TAVERN }];
}

/** A page with this number is so likely the highest that it is brought home while the others are read. */
const LIKELY_HIGHEST = 14;
const UNKNOWN = -1;

function pageProspects(state: State, present: Prospect[]): Prospect[] {
  const reading = present.find(({ aim }) => aim.kind === 'visit');
  if (!reading) return present.filter(({ key }) => key === 'cure-gilda/recipe-page');
  const unread = unreadPages(state);
  const item = { kind: 'parchment', id: 'recipe-page' } as const;
  const highest = Math.max(0, ...itemsIn(state).map((page) => (isPage(page) ? (page.value ?? 0) : 0)));
  const aim = { kind: 'deliver', item: { ...item, value: highest }, to: TAVERN } as const;
  const isHome = gathered(state, TAVERN).some((page) => isPage(page) && page.value === highest);
  const readAll = toCure(
    { kind: 'visit', spaces: unread, count: unread.length, stop: true },
    { text: () => say('job-read-parchment') },
  );
  if (highest >= LIKELY_HIGHEST) return [{ ...readAll, doubt: 5 }, ...(isHome ? [] : [toCure(aim)])];
  const theLast = { after: [readAll.key], finds: [{ item, space: THERE, spread: 2 }], doubt: 4 };
  return [readAll, toCure({ ...aim, item: { ...item, value: UNKNOWN } }, theLast)];
}

function foresee(state: State, present: Prospect[]): Outlook {
  const gor = present.filter(({ aim }) => aim.kind === 'defeat');
  const finds = [{ item: { kind: 'mushroom' as const, id: 'truffle' }, space: THERE }];
  const truffle =
    gor.length > 0
      ? [toBringHome('mushroom', 'truffle', { after: gor.map(({ key }) => key), finds, doubt: 2 })]
      : present.filter(({ key }) => key === 'cure-gilda/truffle');
  return { prospects: [...gor, ...truffle, ...pageProspects(state, present)] };
}

export const trufflePotion = {
  card: task({
    id: 'truffle-potion',
    title: say('task-truffle-potion'),
    story: say('truffle-potion-story'),
    rules: (heroes) => [
      say('truffle-potion-goal'),
      say('truffle-potion-gor', { space: GOR_START }),
      say('truffle-potion-parchments', { spaces: pageSpaces(heroes), values: PARCHMENTS }),
      say('truffle-potion-highest'),
      say('truffle-potion-falcon'),
    ],
    first: 'highest',
    begin(context) {
      spawn(context, 'gor', GOR_START, { mark: 'truffle-gor' });
      for (const space of pageSpaces(context.state.order.length))
        layForTask(context, space, 'recipe-page', { kind: 'parchment', faceDown: true });
    },
    beaten(context, { mark, space }) {
      if (mark === 'truffle-gor') layForTask(context, space, 'truffle', { kind: 'mushroom' });
    },
    aims(state) {
      const [gor] = marked(state, 'truffle-gor');
      return [...(gor ? [beat(gor)] : bringHome(state, 'mushroom', 'truffle')), ...pageAims(state)];
    },
    progress(state) {
      const [gor] = marked(state, 'truffle-gor');
      const page = rightPage(state);
      return sentences(
        gor ? say('truffle-potion-progress-gor', { space: gor.space }) : say('truffle-potion-progress-truffle'),
        page
          ? say('truffle-potion-progress-parchment', { value: sure(page.value) })
          : say('truffle-potion-progress-unread', { spaces: unreadPages(state) }),
      );
    },
    foresee,
    done: (state) => isDelivered(state, 'truffle') && isPageHome(state),
  }),
  foes: { 'truffle-gor': { ...common, about: say('about-truffle-gor') } },
  items: {
    'recipe-page': {
      name: ITEMS.parchment.name,
      spelling: 'parchment',
      numbered: true,
      slot: 'small',
      heavy: true,
      about: say('about-recipe-page'),
    },
    truffle: {
      name: say('item-truffle'),
      slot: 'small',
      heavy: true,
      about: say('about-truffle'),
    },
  },
} satisfies Part;
