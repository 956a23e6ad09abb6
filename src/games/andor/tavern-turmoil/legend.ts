// The legend as one value. The compiler checks that each of its ids has an entry.
import type { Legend, Page } from '../base/legend.ts';
import { BASE_PAGES } from '../base/words/pages.ts';
import { CONTEST_STEPS, wrestler } from './cards/contests.ts';
import { aehm, aehmPage } from './cards/helpers-aehm.ts';
import { dglm, dglmPage } from './cards/helpers-dglm.ts';
import { endingPage, hordePage, letters, openingPage } from './cards/letters.ts';
import { levelCard, levelPage } from './cards/level.ts';
import { firstMeadPage, repair, repairPage } from './cards/repair.ts';
import { THOUGHT_STEPS, thoughtsPage } from './cards/thoughts.ts';
import { drunkenTroll, searchPage } from './cards/troll-card.ts';
import { wakingPage } from './cards/troll-moves.ts';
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
import type { EnemyId, TaskId } from './ids.ts';
import type { Tavern } from './state.ts';
import { curativeWaters } from './tasks/curative-waters.ts';
import { fogGor } from './tasks/fog-gor.ts';
import { gildasHerb } from './tasks/gildas-herb.ts';
import { healingPotion } from './tasks/healing-potion.ts';
import { journeyOfThePast } from './tasks/journey-of-the-past.ts';
import { spell } from './tasks/spell.ts';
import type { Task } from './tasks/task.ts';
import { trufflePotion } from './tasks/truffle-potion.ts';

export const TASKS: Record<TaskId, Task> = {
  'curative-waters': curativeWaters.card,
  'fog-gor': fogGor.card,
  'gildas-herb': gildasHerb.card,
  'truffle-potion': trufflePotion.card,
  'journey-of-the-past': journeyOfThePast.card,
  'healing-potion': healingPotion.card,
  spell: spell.card,
};

export const ENEMIES: Record<EnemyId, Enemy> = {
  korat: korat.card,
  'black-heralds': blackHeralds.card,
  irlok: irlok.card,
  'ken-dorr': kenDorr.card,
  krahder: krahder.card,
  merrik: merrik.card,
  skrabak: skrabak.card,
  'skral-trio': skralTrio.card,
  varkur: varkur.card,
};

export const legend: Legend<Tavern> = {
  cards: {
    legend: letters.card,
    'drunken-troll': drunkenTroll.card,
    wolves: wolves.card,
    repair: repair.card,
    aehm: aehm.card,
    dglm: dglm.card,
    easy: levelCard('easy'),
    family: levelCard('family'),
    ...TASKS,
    ...ENEMIES,
  },
  steps: {
    ...drunkenTroll.steps,
    ...THOUGHT_STEPS,
    ...CONTEST_STEPS,
    ...repair.steps,
    ...irlok.steps,
    ...aehm.steps,
    ...dglm.steps,
  },
  foes: {
    ...curativeWaters.foes,
    ...fogGor.foes,
    ...gildasHerb.foes,
    ...trufflePotion.foes,
    ...healingPotion.foes,
    ...wolves.foes,
    'arm-wrestling': wrestler,
    ...korat.foes,
    ...blackHeralds.foes,
    ...irlok.foes,
    ...kenDorr.foes,
    ...krahder.foes,
    ...merrik.foes,
    ...skrabak.foes,
    ...skralTrio.foes,
    ...varkur.foes,
  },
  figures: {
    ...drunkenTroll.figures,
    ...wolves.figures,
    ...aehm.figures,
    ...korat.figures,
    ...blackHeralds.figures,
    ...irlok.figures,
    ...kenDorr.figures,
    ...krahder.figures,
    ...merrik.figures,
    ...skrabak.figures,
    ...varkur.figures,
  },
  items: {
    ...curativeWaters.items,
    ...fogGor.items,
    ...gildasHerb.items,
    ...trufflePotion.items,
    ...journeyOfThePast.items,
    ...healingPotion.items,
    ...spell.items,
    ...aehm.items,
    ...blackHeralds.items,
    ...irlok.items,
    ...merrik.items,
    ...skralTrio.items,
  },
  losses: {
    ...letters.losses,
    ...journeyOfThePast.losses,
    ...healingPotion.losses,
    ...wolves.losses,
    ...korat.losses,
    ...blackHeralds.losses,
    ...irlok.losses,
    ...kenDorr.losses,
    ...krahder.losses,
    ...merrik.losses,
    ...skrabak.losses,
    ...skralTrio.losses,
    ...varkur.losses,
  },
};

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
  ...Object.values(TASKS).map(({ page }) => page),
  ...Object.values(ENEMIES).flatMap(({ allPages }) => allPages),
  aehmPage,
  dglmPage,
  levelPage('easy'),
  levelPage('family'),
  ...BASE_PAGES,
];
