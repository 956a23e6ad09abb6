import { sure } from '../../../../engine/errors.ts';
import { range } from '../../../../engine/lists.ts';
import { anySpace, pairing } from '../../base/battle/dice.ts';
import { addFigure, moveFigure } from '../../base/board/creatures.ts';
import { CASTLE } from '../../base/board/graph.ts';
import { lose, lossWords } from '../../base/cards.ts';
import { RUNE_VALUES } from '../../base/items/item-rules.ts';
import { clearAway, fromSupply, itemsIn, lay, lift, turnUp } from '../../base/items/items.ts';
import { RUNE_STONES } from '../../base/set-up.ts';
import { figureOf, tokensOn } from '../../base/state.ts';
import { spaceName } from '../../base/words/names.ts';
import { say } from '../messages/index.ts';
import type { Context, Figure, Item, Part, State } from '../state.ts';
import { behaves, champion, enemy, FULL_WILLPOWER, STRENGTH_PER_HERO, tenForEachHero } from './enemy.ts';

const START = 69;
/** How many of the rune stones he shows in a round. */
const SHOWN = 3;

const isRune = ({ kind }: Item): boolean => kind === 'rune-stone';
const dragonOf = (state: State): Figure => sure(figureOf(state, 'korat'));

/** The spaces with rune stones, in the order in which he flies to them. */
const perches = ({ tokens }: State): number[] =>
  [...new Set(tokens.filter(isRune).map(({ space }) => space))].sort((a, b) => b - a);
const nextPerch = (state: State): number | undefined => perches(state)[0];

function seizeRunes(context: Context): void {
  const { space } = dragonOf(context.state);
  for (const stone of tokensOn(context.state, space).filter(isRune)) {
    lift(context, stone);
    context.tell?.({ kind: 'rune-seized', space });
  }
}

const dragon = champion(say('figure-korat'), {
  strength: tenForEachHero,
  warns: ({ tokens }) => (tokens.some(isRune) ? say('warning-korat') : undefined),
  roundBegins(context) {
    if (!itemsIn(context.state).some(isRune)) return;
    clearAway(context, isRune);
    context.tell?.({ kind: 'runes-flew' });
  },
  roll({ table }) {
    const stones = [...RUNE_STONES];
    return pairing(range(1, SHOWN).map(() => table.draw(stones)));
  },
  usual: 11.6,
});

export const korat = {
  card: enemy({
    id: 'korat',
    title: say('enemy-korat'),
    story: say('korat-story'),
    rules: (heroes) => [
      say('korat-goal'),
      say('korat-start', { start: START }),
      say('korat-flying'),
      say('korat-carried'),
      say('korat-occupying'),
      say('korat-numbers', { willpower: FULL_WILLPOWER, strength: STRENGTH_PER_HERO * heroes }),
      say('korat-battle', { stones: RUNE_STONES.length }),
      say('korat-stones', {
        ...RUNE_VALUES,
        shown: SHOWN,
        stones: RUNE_STONES.length,
        highest: Math.max(...RUNE_STONES),
        pairs: Object.values(RUNE_VALUES).map((value) => 2 * value),
      }),
    ],
    begin(context) {
      addFigure(context, { id: 'korat', space: START, solid: true, foe: 'korat' });
      for (const stone of context.state.tokens.filter(isRune)) turnUp(context, stone);
      lay(context, anySpace(context), fromSupply(context, 'herb'));
    },
    check: seizeRunes,
    wellsRefill(context) {
      const perch = nextPerch(context.state);
      if (perch === undefined) {
        lose(context, 'korat-attacks');
        return;
      }
      moveFigure(context, dragonOf(context.state), perch);
      seizeRunes(context);
    },
    foresee: (state, present) =>
      behaves(present, 'korat', { takesRunes: true, way: { by: 'wells', spaces: perches(state) } }),
    progress: (state) =>
      say('korat-progress', { space: dragonOf(state).space, to: spaceName(nextPerch(state) ?? CASTLE) }),
  }),
  foes: { korat: dragon },
  figures: {
    korat: { name: say('figure-korat'), about: say('about-korat') },
  },
  losses: {
    'korat-attacks': lossWords(say('lost-korat-attacks'), say('would-lose-korat-attacks')),
  },
} satisfies Part;
