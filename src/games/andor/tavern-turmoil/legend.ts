// The legend as one value. The compiler checks that each of its ids has an entry.

import { keysOf } from '../../../engine/lists.ts';
import type { Legend, Page } from '../base/legend.ts';
import { BASE_PAGES } from '../base/words/pages.ts';
import { CONTEST_STEPS, wrestler } from './cards/contests.ts';
import { aehm, aehmPage } from './cards/helpers-aehm.ts';
import { dglm, dglmPage } from './cards/helpers-dglm.ts';
import { endingPage, hordePage, letters, openingPage } from './cards/letters.ts';
import { levelCard, levelPage } from './cards/level.ts';
import { firstMeadPage, repair, repairPage } from './cards/repair.ts';
import { drunkenTroll, searchPage } from './cards/troll-card.ts';
import { wakingPage } from './cards/troll-moves.ts';
import { THOUGHT_STEPS, thoughtsPage } from './cards/when-trolls-think.ts';
import { wolves, wolvesPage } from './cards/wolves.ts';
import { blackHeralds } from './enemies/black-heralds.ts';
import type { Enemy } from './enemies/enemy.ts';
import { irlok } from './enemies/irlok.ts';
import { kenDorr } from './enemies/ken-dorr.ts';
import { korat } from './enemies/korat.ts';
import { krahder } from './enemies/krahder.ts';
import { merrik } from './enemies/merrik.ts';
import { skrabak } from './enemies/skrabak.ts';
import { skralTrio } from './enemies/skral-trio.ts';
import { varkur } from './enemies/varkur.ts';
import type { CardId, EnemyId, TaskId } from './ids.ts';
import type { Card, Part, Tavern } from './state.ts';
import { curativeWaters } from './tasks/curative-waters.ts';
import { fogGor } from './tasks/fog-gor.ts';
import { gildasHerb } from './tasks/gildas-herb.ts';
import { healingPotion } from './tasks/healing-potion.ts';
import { journeyOfThePast } from './tasks/journey-of-the-past.ts';
import { spell } from './tasks/spell.ts';
import type { Task } from './tasks/task.ts';
import { trufflePotion } from './tasks/truffle-potion.ts';
import { CAUSE_NAMES, EVENT_WORDS, PURPOSE_WORDS } from './words/events.ts';

export const TASKS = {
  'curative-waters': curativeWaters,
  'fog-gor': fogGor,
  'gildas-herb': gildasHerb,
  'truffle-potion': trufflePotion,
  'journey-of-the-past': journeyOfThePast,
  'healing-potion': healingPotion,
  spell,
} satisfies Record<TaskId, { card: Task }>;

export const ENEMIES = {
  korat,
  'black-heralds': blackHeralds,
  irlok,
  'ken-dorr': kenDorr,
  krahder,
  merrik,
  skrabak,
  'skral-trio': skralTrio,
  varkur,
} satisfies Record<EnemyId, { card: Enemy }>;

const PARTS = {
  legend: letters,
  'drunken-troll': drunkenTroll,
  wolves,
  repair,
  aehm,
  dglm,
  easy: { card: levelCard('easy') },
  family: { card: levelCard('family') },
  ...TASKS,
  ...ENEMIES,
} satisfies Record<CardId, Part>;

type List = Exclude<keyof Part, 'card'>;
type AnyPart = (typeof PARTS)[CardId];
/** The ids that these parts define in a list, such as `foes`. */
type IdsIn<Parts, Name extends List> = Parts extends Record<Name, object> ? keyof Parts[Name] : never;
/** A list of the legend, with only the ids that some part defines. So `legend` does not compile if one is missing. */
type Gathered<Name extends List> = Pick<Legend<Tavern>[Name], IdsIn<AnyPart, Name> & keyof Legend<Tavern>[Name]>;

const allOf = <Name extends List>(list: Name): Gathered<Name> =>
  Object.assign({}, ...Object.values<Part>(PARTS).map((part) => part[list]));

/** Every card, in the order of the story. */
export const ALL_PAGES: Page[] = [
  openingPage,
  wolvesPage,
  hordePage,
  wakingPage,
  repairPage,
  firstMeadPage,
  searchPage,
  thoughtsPage,
  endingPage,
  ...Object.values(TASKS).map(({ card }) => card.page),
  ...Object.values(ENEMIES).flatMap(({ card }) => card.allPages),
  aehmPage,
  dglmPage,
  levelPage('easy'),
  levelPage('family'),
  ...BASE_PAGES,
];

export const legend: Legend<Tavern> = {
  cards: Object.fromEntries(keysOf(PARTS).map((id) => [id, PARTS[id].card])) as Record<CardId, Card>,
  steps: { ...allOf('steps'), ...THOUGHT_STEPS, ...CONTEST_STEPS },
  foes: { ...allOf('foes'), 'arm-wrestling': wrestler },
  figures: allOf('figures'),
  items: allOf('items'),
  losses: allOf('losses'),
  events: EVENT_WORDS,
  causes: CAUSE_NAMES,
  purposes: PURPOSE_WORDS,
  // A page's id is the same for any number of heroes.
  pages: Object.fromEntries(ALL_PAGES.map((page) => [page(2).id, page])),
};
