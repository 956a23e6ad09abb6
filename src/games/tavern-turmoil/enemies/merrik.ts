import { range } from '../../../engine/lists.ts';
import { MINE, PLACES, waysFrom, wayTo } from '../andor/board.ts';
import { addFigure, moveFigure } from '../andor/creatures.ts';
import { redByWillpower } from '../andor/foes.ts';
import { lay, lift, named, whereIs } from '../andor/items.ts';
import { MERCHANTS } from '../andor/spaces.ts';
import {
  byHeroCount,
  figureOf,
  type Hero,
  lose,
  markOf,
  type State,
  story,
  type Tale,
  type Token,
  tell,
} from '../andor/state.ts';
import { champion, enemy } from './enemy.ts';

const isRed = named('red gem');
export const unopened = (state: State): Token[] =>
  state.tokens.filter(({ kind, faceDown }) => kind === 'gem' && faceDown);

const mapmaker = champion('Merrik', {
  id: 'merrik',
  strength: (state) => [
    [20, 'strength'],
    [5 * state.order.length, '5 a hero'],
    [markOf(state, 'gems'), 'gems'],
  ],
  willpower: (state) => Math.min(20, 12 + markOf(state, 'gems')),
  roll: redByWillpower,
  usual: 6,
});

function askTheMerchant(tale: Tale, { space }: Hero): void {
  const { state, table } = tale;
  if (figureOf(state, 'merrik')) return;
  for (const gem of unopened(state).filter((token) => token.space === space)) {
    // Of the gems still face down, exactly one is red until it is found.
    const red = whereIs(state, isRed) === undefined && table.draw(range(1, unopened(state).length)) === 1;
    lift(tale, gem);
    if (red) lay(tale, space, { kind: 'gem', name: 'red gem', heavy: true });
    else {
      const value = table.draw(state.bags.gem);
      state.marks.gems = markOf(state, 'gems') + value / 2;
      tell(tale, 'gem', `A ${value === 2 ? 'green' : 'blue'} gem: Merrik grows stronger.`);
    }
  }
  if (whereIs(state, isRed) === undefined) return;
  story(
    tale,
    `The red gem of the ${PLACES[space]}`,
    'The merchant gladly parts with it, and Merrik comes into sight. At each sunrise he runs for the gem: 2 spaces, then 3, then 4. Carrying it takes 2 hours a space.',
  );
  state.marks.stride = 2;
  addFigure(tale, { id: 'merrik', name: 'Merrik', space: space === MINE ? 41 : 48, foe: mapmaker.id });
}

export const merrik = enemy({
  id: 'merrik',
  title: 'the curse on Merrik',
  story:
    'An amulet has cursed the mapmaker, and drives him to a red gem that one of the three merchants holds. End a turn at a merchant to see his gems. Every other gem found makes Merrik stronger.',
  begin(tale) {
    for (const space of MERCHANTS)
      for (const _ of range(1, byHeroCount(tale.state, 1, 2, 3)))
        lay(tale, space, { kind: 'gem', faceDown: true, fixed: true });
  },
  turnBegins: askTheMerchant,
  turnEnds: askTheMerchant,
  slows: (_, hero) => hero.items.some(isRed),
  wellsRefill(tale) {
    const { state } = tale;
    const [cursed, gem] = [figureOf(state, 'merrik'), whereIs(state, isRed)];
    if (!cursed || gem === undefined) return;
    moveFigure(tale, cursed, wayTo(waysFrom(cursed.space), gem)[markOf(state, 'stride') - 1] ?? gem);
    state.marks.stride = markOf(state, 'stride') + 1;
    merrik.check?.(tale);
  },
  check(tale) {
    const space = figureOf(tale.state, 'merrik')?.space;
    if (space !== undefined && space === whereIs(tale.state, isRed))
      lose(tale, 'Merrik has reached the red gem, and the curse is his for ever.');
  },
  next(state) {
    const space = figureOf(state, 'merrik')?.space;
    const merchants = [...new Set(unopened(state).map((gem) => gem.space))];
    return space === undefined
      ? [`Find the red gem on ${merchants.join(' or ')}.`, merchants]
      : [
          `On ${space}. At sunrise he runs ${state.marks.stride} spaces toward the gem on ${whereIs(state, isRed)}.`,
          [space],
        ];
  },
});
