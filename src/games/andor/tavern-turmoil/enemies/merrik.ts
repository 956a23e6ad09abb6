import { sure } from '../../../../engine/errors.ts';
import type { Phrase } from '../../../../engine/language/message.ts';
import { range } from '../../../../engine/lists.ts';
import { sentences } from '../../../../engine/phrases.ts';
import { FOE_DICE, usualDice, WOUNDED_BELOW } from '../../base/battle/foes.ts';
import { addFigure, moveFigure } from '../../base/board/creatures.ts';
import { MARKET, MINE, TREE, waysFrom, wayTo } from '../../base/board/graph.ts';
import { SLOW_STEP_HOURS } from '../../base/board/movement.ts';
import { MERCHANTS } from '../../base/board/spaces.ts';
import { lose, lossWords, tellStory } from '../../base/cards.ts';
import { ITEMS } from '../../base/items/item-rules.ts';
import { lay, lift, whereIs } from '../../base/items/items.ts';
import { byHeroCount, figureOf } from '../../base/state.ts';
import { inTurn, type Outlook, type Prospect } from '../../planner/outlook.ts';
import { say } from '../messages/index.ts';
import { type Context, type Hero, isItem, type Marks, type Part, type State, type Token } from '../state.ts';
import { STRENGTH } from '../words/terms.ts';
import { beatAll, behaves, champion, enemy, FULL_WILLPOWER } from './enemy.ts';

interface Find {
  merchant: 'market' | 'tree' | 'mine';
  /** Where Merrik appears. */
  start: number;
}

const [USUAL_START, MINE_START] = [48, 41];

/** By the space of the merchant who had the red gem. */
const FINDS: Record<number, Find> = {
  [MARKET]: { merchant: 'market', start: USUAL_START },
  [TREE]: { merchant: 'tree', start: USUAL_START },
  [MINE]: { merchant: 'mine', start: MINE_START },
};

export const findOn = (space: number): Find => sure(FINDS[space]);

const FIRST_STRIDE = 2;
/** How far he runs at the first three sunrises. */
export const STRIDES = { first: FIRST_STRIDE, second: FIRST_STRIDE + 1, third: FIRST_STRIDE + 2 };

/** Before the gems. */
const MERRIK = { strength: 20, perHero: 5, willpower: 12 };
const strengthFor = (heroes: number): number => MERRIK.strength + MERRIK.perHero * heroes;
const willpowerWith = (gems: number): number => Math.min(FULL_WILLPOWER, MERRIK.willpower + gems);

const FOR_HEROES = say('term-heroes', { each: MERRIK.perHero });
const FROM_GEMS = say('term-gems');

const isRed = isItem('red-gem');
const curseOf = ({ marks }: State): NonNullable<Marks['merrik']> => sure(marks.merrik);
const gemsEach = (heroes: number): number => byHeroCount(heroes, 1, 2, 3);
const unopened = (state: State): Token[] => state.tokens.filter(isItem('merchants-gem'));

const merchantsToAsk = (state: State): number[] => [...new Set(unopened(state).map(({ space }) => space))];

const mapmaker = champion(say('figure-merrik'), {
  strength: (state) => [
    [MERRIK.strength, STRENGTH],
    [MERRIK.perHero * state.order.length, FOR_HEROES],
    [curseOf(state).gems, FROM_GEMS],
  ],
  willpower: (state) => willpowerWith(curseOf(state).gems),
  roll: usualDice('red'),
  usual: 6,
});

function turnUpGem(context: Context, gem: Token): void {
  const { state, table } = context;
  // Of the gems still face down, exactly one is red until it is found.
  const isTheRed = whereIs(state, isRed) === undefined && table.draw(range(1, unopened(state).length)) === 1;
  lift(context, gem);
  if (isTheRed) {
    lay(context, gem.space, { kind: 'gem', id: 'red-gem' });
    return;
  }
  const gain = table.draw(state.bags.gem) / 2;
  curseOf(state).gems += gain;
  context.tell?.({ kind: 'gem-shown', space: gem.space, gain });
}

function askTheMerchant(context: Context, { space }: Hero): void {
  const { state } = context;
  if (figureOf(state, 'merrik')) return;
  for (const gem of unopened(state)) if (gem.space === space) turnUpGem(context, gem);
  if (whereIs(state, isRed) === undefined) return;
  tellStory(context, { kind: 'red-gem-found', space, card: 'merrik' });
  addFigure(context, { id: 'merrik', space: findOn(space).start, foe: 'merrik' });
}

function runForTheGem(context: Context): void {
  const { state } = context;
  const cursed = figureOf(state, 'merrik');
  if (!cursed) return;
  const gem = sure(whereIs(state, isRed));
  const stride = curseOf(state).stride++;
  moveFigure(context, cursed, wayTo(waysFrom(cursed.space), gem)[stride - 1] ?? gem);
  if (cursed.space === gem) lose(context, 'merrik-reaches-gem');
}

/** What a gem that is not the red one adds, on average. */
const USUAL_GEM = 1.5;
/** Between the two places where he may appear, and near the merchants that he runs for. */
const HIS_SPOT = { space: 16, spread: 2 };

/** The spaces where his next runs end, short of the gem. */
function runsOf(state: State, from: number): number[] {
  const way = wayTo(waysFrom(from), sure(whereIs(state, isRed)));
  const spaces: number[] = [];
  for (let { stride } = curseOf(state), run = stride; run < way.length; run += ++stride)
    spaces.push(sure(way[run - 1]));
  return spaces;
}

function foresee(state: State, present: Prospect[]): Outlook {
  const cursed = figureOf(state, 'merrik');
  const [search] = present;
  if (cursed || !search)
    return behaves(present, 'merrik', { way: { by: 'wells', spaces: cursed ? runsOf(state, cursed.space) : [] } });
  const spaces = merchantsToAsk(state);
  const count = Math.min(2, spaces.length);
  const heroes = state.order.length;
  const gems = Math.round(curseOf(state).gems + USUAL_GEM * ((gemsEach(heroes) * (spaces.length + 1)) / 2 - 1));
  const battle: Prospect = {
    ...search,
    key: 'defeat-enemy/merrik',
    aim: { kind: 'defeat', targets: [{ foe: 'merrik', figure: 'merrik', space: HIS_SPOT.space }] },
    spread: HIS_SPOT.spread,
    foe: {
      name: say('figure-merrik'),
      strength: strengthFor(heroes) + gems,
      willpower: willpowerWith(gems),
      way: { by: 'wells', spaces: [HIS_SPOT.space] },
    },
  };
  const text = (): Phrase => say('job-ask-merchant');
  return {
    prospects: inTurn([{ ...search, aim: { kind: 'visit', spaces, count, stop: true }, text, doubt: 3 }, battle]),
  };
}

export const merrik = {
  card: enemy({
    id: 'merrik',
    title: say('enemy-merrik'),
    story: say('merrik-story'),
    rules: (heroes) => [
      say('merrik-goal'),
      say('merrik-gems', { gems: gemsEach(heroes), spaces: MERCHANTS }),
      say('merrik-other-gems'),
      say('merrik-start', { start: USUAL_START, market: MARKET, tree: TREE, mineStart: MINE_START, mine: MINE }),
      say('merrik-running', { first: STRIDES.first, second: STRIDES.second, third: STRIDES.third }),
      say('merrik-carrying', { hours: SLOW_STEP_HOURS }),
      say('merrik-numbers', {
        willpower: MERRIK.willpower,
        most: FULL_WILLPOWER,
        dice: FOE_DICE.red,
        fewerDice: FOE_DICE.red - 1,
        wounded: WOUNDED_BELOW,
        strength: strengthFor(heroes),
      }),
    ],
    begin(context) {
      context.state.marks.merrik = { gems: 0, stride: FIRST_STRIDE };
      for (const space of MERCHANTS)
        for (const _ of range(1, gemsEach(context.state.order.length)))
          lay(context, space, { kind: 'gem', id: 'merchants-gem', faceDown: true, fixed: true });
    },
    turnBegins: askTheMerchant,
    turnEnds: askTheMerchant,
    wellsRefill: runForTheGem,
    aims: (state) =>
      figureOf(state, 'merrik')
        ? beatAll(state)
        : [{ kind: 'visit', spaces: merchantsToAsk(state), count: 1, stop: true }],
    foresee,
    progress(state) {
      const cursed = figureOf(state, 'merrik');
      const { gems, stride } = curseOf(state);
      const standing = cursed
        ? say('merrik-progress-running', { space: cursed.space, stride, gem: sure(whereIs(state, isRed)) })
        : say('merrik-progress-search', { spaces: merchantsToAsk(state) });
      return sentences(standing, gems > 0 && say('merrik-progress-gems', { gems }));
    },
  }),
  foes: { merrik: mapmaker },
  figures: { merrik: { name: say('figure-merrik'), about: say('about-merrik') } },
  items: {
    'merchants-gem': {
      name: ITEMS.gem.name,
      slot: 'free',
      about: say('about-merchants-gem'),
    },
    'red-gem': {
      name: say('item-red-gem'),
      slot: 'free',
      heavy: true,
      slows: true,
      about: say('about-red-gem', { hours: SLOW_STEP_HOURS }),
    },
  },
  losses: {
    'merrik-reaches-gem': lossWords(say('lost-merrik-reaches-gem'), say('would-lose-merrik-reaches-gem')),
  },
} satisfies Part;
