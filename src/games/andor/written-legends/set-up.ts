import type { Table } from '../../../engine/game.ts';
import { contextOf, queue, run } from '../base/agenda.ts';
import { CASTLE } from '../base/board/graph.ts';
import { tellStory } from '../base/cards.ts';
import type { AndorEvent } from '../base/events.ts';
import { HEROES, mostStrength, mostWillpower } from '../base/heroes/heroes.ts';
import { share } from '../base/heroes/sharing.ts';
import { LEVELS } from '../base/options.ts';
import type { HeroId } from '../base/pieces.ts';
import { checklist } from '../base/set-up.ts';
import { heroOf, partyOf } from '../base/state.ts';
import { amountFor } from './amounts.ts';
import { legendOf } from './cache.ts';
import { PURSE } from './causes.ts';
import { STORY } from './compile.ts';
import type { GentleLevel } from './events.ts';
import { type LegendFile, USUAL_START } from './file/format.ts';
import { ourLegend } from './file/index.ts';
import type { Book } from './legend-index.ts';
import type { Options } from './options.ts';
import { markWaitingCards } from './rules/read-card.ts';
import { readLetter } from './rules/story.ts';
import type { Context, State, Written } from './state.ts';
import { OVERVIEW } from './words/pages.ts';

export function firstState(file: LegendFile, heroes: HeroId[]): State {
  const { space, strength, willpower, gold } = { ...USUAL_START, ...file.start };
  const fields = {
    legend: JSON.stringify(file),
    read: [],
    progress: {},
    met: [],
    missed: [],
    fallenToday: [],
    gifts: [],
    dawned: 1,
  };
  const state: State = Object.assign(checklist<Written>(heroes, CASTLE, 1), fields);
  for (const hero of partyOf(state)) {
    const own = typeof space === 'object' ? (space[hero.id] ?? CASTLE) : space;
    hero.space = own === 'rank' ? HEROES[hero.id].rank : own;
    hero.strength = Math.min(mostStrength(hero), amountFor(strength, heroes.length));
    hero.willpower = Math.min(mostWillpower(hero), amountFor(willpower, heroes.length));
    hero.gold = amountFor(gold, heroes.length);
  }
  for (const spirit of state.figures) spirit.space = heroOf(state, 'protector').space;
  state.shields = amountFor(file.shields, heroes.length, state.shields);
  state.cards = [STORY];
  return state;
}

function soften(context: Context, level: GentleLevel): void {
  const { shields, gold } = LEVELS[level];
  context.state.shields += shields;
  tellStory(context, { kind: 'level-applied', level, shields, gold });
  share(context, { kind: 'legend', id: PURSE }, gold, ['gold']);
}

export function beginStory(context: Context, book: Book): void {
  tellStory(context, { kind: 'legend-began', card: OVERVIEW });
  markWaitingCards(context, book);
  readLetter(context, book);
}

export function setUp({ legend, story, heroes, difficulty }: Options, table: Table<AndorEvent<Written>>): State {
  const state = firstState(legend ?? ourLegend(story), heroes);
  const { book, rules } = legendOf(state);
  const context = contextOf<Written>(rules, state, table);
  if (difficulty !== 'printed') soften(context, difficulty);
  beginStory(context, book);
  queue(context, { kind: 'turn-begins' });
  run(context);
  return state;
}
