import { sure } from '../../../../engine/errors.ts';
import { anySpace, pairing } from '../../base/battle/dice.ts';
import { addFigure, moveFigure } from '../../base/board/creatures.ts';
import { lose, lossWords } from '../../base/cards.ts';
import { clearAway, fromSupply, itemsIn, lay, lift, turnUp } from '../../base/items/items.ts';
import { RUNE_STONES } from '../../base/set-up.ts';
import { figureOf, tokensOn } from '../../base/state.ts';
import type { Context, Figure, Item, Part, State } from '../state.ts';
import { behaves, champion, enemy, tenForEachHero } from './enemy.ts';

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
    context.tell?.({ kind: 'korat', text: `Korat seizes the rune stone on ${space}.` });
  }
}

const dragon = champion('Korat', {
  strength: tenForEachHero,
  warns: ({ tokens }) =>
    tokens.some(isRune)
      ? 'A battle gives Korat every rune stone. Unless he falls today, he attacks the castle at sunrise.'
      : undefined,
  roundBegins(context) {
    if (!itemsIn(context.state).some(isRune)) return;
    clearAway(context, isRune);
    context.tell?.({ kind: 'korat', text: 'Every rune stone in the land flies to Korat.' });
  },
  roll({ table }) {
    const stones = [...RUNE_STONES];
    return pairing([1, 2, 3].map(() => table.draw(stones)));
  },
  usual: 11.6,
});

export const korat = {
  card: enemy({
    id: 'korat',
    title: 'the dragon Korat',
    story:
      '“Big lizard,” mumbles the Troll. “Said keep them busy. Wanted the shiny stones.” A shadow slides over the meadow, and takes a long time to pass. Korat is gathering the runes, and when he has them all he means to try them on the castle.',
    rules: (heroes) => [
      'Defeat Korat before he attacks the castle.',
      'He starts on 69 with the sixth rune stone. All rune stones on the board are turned up, and a herb lands on a space chosen by two dice.',
      'At each sunrise, when the wells refill, he flies to the rune stone on the highest space and takes it. Nothing hinders him. With none left on the board he attacks the castle, and the legend is lost.',
      'He ignores the stones that heroes carry. One that is put down on his space is his at once, and he still flies at sunrise.',
      'He occupies his space: a creature that is there, or comes there, moves on along the arrows.',
      `He has ${10 * heroes} strength and 20 willpower, and recovers if he survives a battle.`,
      'As a battle begins he gets all six rune stones, also those that heroes carry: nobody rolls the black die, and the next sunrise takes him to the castle.',
      'He rolls no dice. Each round he shows three of the six stones: two yellow (6), two green (7), two blue (8). Three colours add 8; a pair adds 12, 14 or 16.',
    ],
    begin(context) {
      addFigure(context, { id: 'korat', space: 69, solid: true, foe: 'korat' });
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
    progress: (state) => `On ${dragonOf(state).space}. At sunrise he flies to ${nextPerch(state) ?? 'the castle'}.`,
  }),
  foes: { korat: dragon },
  figures: {
    korat: { name: 'Korat', about: 'At sunrise he flies to the highest rune stone, or with none left to the castle.' },
  },
  losses: {
    'korat-attacks': lossWords(
      'With no rune stone left to hunt, Korat has attacked the castle.',
      'With no rune stone left to hunt, Korat would attack the castle.',
    ),
  },
} satisfies Part;
