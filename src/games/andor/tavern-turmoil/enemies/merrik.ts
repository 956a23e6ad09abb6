import { sure } from '../../../../engine/errors.ts';
import { range } from '../../../../engine/lists.ts';
import { count, listed } from '../../../../engine/words.ts';
import { usualDice } from '../../base/battle/foes.ts';
import { addFigure, moveFigure } from '../../base/board/creatures.ts';
import { MARKET, MINE, TREE, waysFrom, wayTo } from '../../base/board/graph.ts';
import { MERCHANTS } from '../../base/board/spaces.ts';
import { lose, lossWords, tellStory } from '../../base/cards.ts';
import { lay, lift, whereIs } from '../../base/items/items.ts';
import { byHeroCount, figureOf } from '../../base/state.ts';
import { inTurn, type Outlook, type Prospect } from '../../planner/outlook.ts';
import { type Context, type Hero, isItem, type Marks, type Part, type State, type Token } from '../state.ts';
import { beatAll, behaves, champion, enemy } from './enemy.ts';

/** By the merchant who had the red gem: where Merrik appears, and how the gem is given up. */
const FINDS: Record<number, { start: number; story: string }> = {
  [MARKET]: {
    start: 48,
    story: 'The market trader cannot wrap it fast enough: he has not made a good bargain since he got it.',
  },
  [TREE]: { start: 48, story: 'The keeper lifts it out of a hollow in the Tree of Songs, with tongs.' },
  [MINE]: {
    start: 41,
    story: 'The dwarf hands it over for nothing, and has to sit down afterwards. He does want that map finished.',
  },
};

const isRed = isItem('red-gem');
const curseOf = ({ marks }: State): NonNullable<Marks['merrik']> => sure(marks.merrik);
const gemsEach = (heroes: number): number => byHeroCount(heroes, 1, 2, 3);
const unopened = (state: State): Token[] => state.tokens.filter(isItem('merchants-gem'));

const merchantsToAsk = (state: State): number[] => [...new Set(unopened(state).map(({ space }) => space))];

const mapmaker = champion('Merrik', {
  strength: (state) => [
    [20, 'strength'],
    [5 * state.order.length, 'for the heroes (5 each)'],
    [curseOf(state).gems, 'from the gems'],
  ],
  willpower: (state) => Math.min(20, 12 + curseOf(state).gems),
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
  context.tell?.({
    kind: 'gem',
    text: `The merchant shows a ${gain === 1 ? 'green' : 'blue'} gem: Merrik gains ${gain} strength and ${gain} willpower.`,
  });
}

function askTheMerchant(context: Context, { space }: Hero): void {
  const { state } = context;
  if (figureOf(state, 'merrik')) return;
  for (const gem of unopened(state)) if (gem.space === space) turnUpGem(context, gem);
  if (whereIs(state, isRed) === undefined) return;
  const find = sure(FINDS[space]);
  tellStory(context, {
    title: 'The red gem',
    story: `${find.story} Far off, a small figure stops dead, turns, and begins to run.`,
    rule: 'At each sunrise Merrik makes for the gem: 2 spaces, then 3, then 4. Carrying it takes 2 hours a space.',
    card: 'merrik',
  });
  addFigure(context, { id: 'merrik', space: find.start, foe: 'merrik' });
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
      name: 'Merrik',
      strength: 20 + 5 * heroes + gems,
      willpower: Math.min(20, 12 + gems),
      way: { by: 'wells', spaces: [HIS_SPOT.space] },
    },
  };
  const text = 'Ask a merchant for the red gem';
  return {
    prospects: inTurn([{ ...search, aim: { kind: 'visit', spaces, count, stop: true }, text, doubt: 3 }, battle]),
  };
}

export const merrik = {
  card: enemy({
    id: 'merrik',
    title: 'the cursed Merrik',
    story:
      '“The map man. Only his eyes were wrong.” Merrik has put on an amulet that he found in a cave, and now it is wearing him. It has an empty socket, and it had the tavern torn apart to look for the stone. If it ever finds that red gem, there will be nothing of Merrik left to save.',
    rules: (heroes) => [
      'Find the red gem at one of the three merchants, and then defeat Merrik before he reaches it.',
      `${count(gemsEach(heroes), 'face-down gem')} ${heroes === 2 ? 'lies' : 'lie'} on each of ${listed(MERCHANTS)}. Only one gem in all is red. A hero who ends or begins a turn there turns up all on that space; the telescope and the raven cannot.`,
      'Each green gem that is turned up gives Merrik 1 strength and 1 willpower, and each blue one 2. They cannot be carried or spent, and creatures ignore them.',
      'When the red gem is found, Merrik appears: on 48 if it was on 18 or 57, and on 41 if it was on 71. He and the creatures ignore each other.',
      'At each sunrise, when the wells refill, he runs toward the gem by the shortest way: 2 spaces, then 3, then 4, and so on. If his run reaches it, the legend is lost.',
      'A hero may carry the gem away, or even to him, at 2 hours a space. No falcon carries it.',
      `He has ${20 + 5 * heroes} strength and 12 willpower before the gems, and at most 20 willpower. He recovers if he survives a battle. He rolls 3 red dice, or 2 below 7 willpower; equal dice add up.`,
    ],
    begin(context) {
      context.state.marks.merrik = { gems: 0, stride: 2 };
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
      const { gems } = curseOf(state);
      const gain = gems > 0 ? ` The gems found so far add ${gems} to his strength and willpower.` : '';
      return cursed
        ? `On ${cursed.space}. At sunrise he runs ${curseOf(state).stride} spaces toward the gem on ${whereIs(state, isRed)}.${gain}`
        : `Find the red gem on ${listed(merchantsToAsk(state), 'or')}.${gain}`;
    },
  }),
  foes: { merrik: mapmaker },
  figures: { merrik: { name: 'Merrik', about: 'At each sunrise he runs for the red gem, a space further each time.' } },
  items: {
    'merchants-gem': {
      name: 'gem',
      slot: 'free',
      about: 'Until the red gem is found, a turn that ends here turns it up. Any other gem makes Merrik stronger.',
    },
    'red-gem': {
      name: 'red gem',
      slot: 'free',
      heavy: true,
      slows: true,
      about:
        'If Merrik’s run at sunrise reaches it, the legend is lost. Carrying it takes 2 hours a space; no falcon can.',
    },
  },
  losses: {
    'merrik-reaches-gem': lossWords(
      'Merrik has reached the red gem, and the curse is his for ever.',
      'Merrik would reach the red gem.',
    ),
  },
} satisfies Part;
