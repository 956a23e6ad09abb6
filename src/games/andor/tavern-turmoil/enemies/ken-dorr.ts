import { sure } from '../../../../engine/errors.ts';
import { range } from '../../../../engine/lists.ts';
import { count } from '../../../../engine/words.ts';
import { black, OPPOSITE } from '../../base/battle/dice.ts';
import { rage, usualDice } from '../../base/battle/foes.ts';
import { addFigure, CREATURES, moveFigure, scaled } from '../../base/board/creatures.ts';
import { TAVERN } from '../../base/board/graph.ts';
import { lose, lossWords } from '../../base/cards.ts';
import { LETTERS } from '../../base/pieces.ts';
import { byHeroCount, figureOf } from '../../base/state.ts';
import { foeDice, oneOf } from '../../planner/model/foe-dice.ts';
import { inTurn, type Outlook, type Prospect, THERE, type Traits } from '../../planner/outlook.ts';
import type { Figure, Foe, Part, State } from '../state.ts';
import { champion, enemy, nextOn, restOf, tenForEachHero } from './enemy.ts';

const WAY = [30, 35, 34, TAVERN];

const thiefOf = (state: State): Figure => sure(figureOf(state, 'ken-dorr'));
const escortOf = ({ marks }: State): number => sure(marks.kenDorr).escort;
const escortFor = (heroes: number): number => byHeroCount(heroes, 1, 2, 3);
const trollStrength = (heroes: number): number => scaled(heroes, CREATURES.troll.strength);

const thief = champion('Ken Dorr', {
  strength: tenForEachHero,
  roll(context) {
    const face = sure(black(context, 1)[0]);
    const better = Math.max(face, OPPOSITE.black(face));
    return [[better], better];
  },
  usual: 10.7,
});

const guard: Foe = {
  name: () => 'a Troll of Ken Dorr’s',
  strength: (state) => [[trollStrength(state.order.length), 'strength'], rage(state)],
  willpower: () => 20,
  roll: usualDice('red'),
  usual: 6,
  defeated({ state }) {
    if (--sure(state.marks.kenDorr).escort === 0) thiefOf(state).foe = 'ken-dorr';
  },
};

const HIS_DIE = foeDice(oneOf([10, 10, 12, 10, 10, 12]));

/** Each Troll after the present one, and then he himself, is fought where the one before fell. */
function foresee(state: State, present: Prospect[]): Outlook {
  const [first] = present;
  if (!first || escortOf(state) === 0) return { prospects: present };
  const heroes = state.order.length;
  const way = restOf(WAY, thiefOf(state).space, 'letter');
  const arrives = LETTERS[LETTERS.indexOf(state.narrator) + way.spaces.length + 1] ?? 'N';
  const next = (id: string, foe: Traits): Prospect => ({
    ...first,
    key: `defeat-enemy/${id}`,
    aim: { kind: 'defeat', targets: [{ foe: id, figure: null, space: THERE }] },
    foe: { ...foe, willpower: 20 },
  });
  const trolls = range(2, escortOf(state)).map((number) => ({
    ...next(`troll-${number}`, { name: 'a Troll of Ken Dorr’s', strength: trollStrength(heroes) }),
    deadline: arrives,
  }));
  return {
    prospects: inTurn([first, ...trolls, next('himself', { name: 'Ken Dorr', strength: 10 * heroes, dice: HIS_DIE })]),
    traits: ({ figure }) => (figure === 'ken-dorr' ? { way } : undefined),
  };
}

export const kenDorr = {
  card: enemy({
    id: 'ken-dorr',
    title: 'Ken Dorr',
    story:
      '“Little man. Nice hat. Said the door was stuck, could I give it a push.” Ken Dorr has had his eye on Gilda’s strongbox for years, and now there is no door in front of it. He is strolling up from the river with his hands in his pockets, in the shade of some very large friends.',
    rules: (heroes) => [
      `Defeat Ken Dorr’s guard of ${count(escortFor(heroes), 'Troll')}, and then Ken Dorr himself. Each takes a battle of its own.`,
      'They start on 30. While a Troll is with him, they move whenever the narrator does: to 35, 34 and the tavern, where the legend is lost. Without Trolls he stands still. Creatures leap over them.',
      `Each Troll has ${trollStrength(heroes)} strength and 20 willpower, and rolls 3 red dice, or 2 below 7 willpower; equal dice add up. Its fall brings no reward, and does not move the narrator.`,
      `Ken Dorr has ${10 * heroes} strength and 20 willpower. He rolls 1 black die, and turns it over if that is better, so it adds 10 or 12.`,
      'Whoever survives a battle recovers.',
    ],
    begin(context) {
      const { state } = context;
      const escort = Math.min(escortFor(state.order.length), state.stock.troll);
      state.marks.kenDorr = { escort };
      state.stock.troll -= escort;
      addFigure(context, { id: 'ken-dorr', space: 30, solid: true, foe: escort > 0 ? 'ken-dorr-escort' : 'ken-dorr' });
    },
    narratorMoved(context) {
      const { state } = context;
      if (escortOf(state) === 0) return;
      moveFigure(context, thiefOf(state), nextOn(WAY, thiefOf(state).space));
      if (thiefOf(state).space === TAVERN) lose(context, 'ken-dorr-arrives');
    },
    foresee,
    progress: (state) =>
      escortOf(state) > 0
        ? `On ${thiefOf(state).space}, behind ${count(escortOf(state), 'Troll')}. His way is ${WAY.join(', ')}.`
        : `On ${thiefOf(state).space}, alone. He no longer moves.`,
  }),
  foes: { 'ken-dorr': thief, 'ken-dorr-escort': guard },
  figures: {
    'ken-dorr': {
      name: 'Ken Dorr',
      about:
        'His Trolls must fall first. While one is left, he moves toward the tavern with each step of the narrator.',
    },
  },
  losses: {
    'ken-dorr-arrives': lossWords(
      'Ken Dorr and his Trolls have reached the tavern.',
      'Ken Dorr and his Trolls would reach the tavern.',
    ),
  },
} satisfies Part;
