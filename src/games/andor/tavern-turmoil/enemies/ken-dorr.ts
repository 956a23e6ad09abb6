import { sure } from '../../../../engine/errors.ts';
import { range } from '../../../../engine/lists.ts';
import { black, FACES, OPPOSITE } from '../../base/battle/dice.ts';
import { FOE_DICE, rage, usualDice, WOUNDED_BELOW } from '../../base/battle/foes.ts';
import { addFigure, CREATURES, moveFigure, scaled } from '../../base/board/creatures.ts';
import { TAVERN } from '../../base/board/graph.ts';
import { lose, lossWords } from '../../base/cards.ts';
import { LETTERS } from '../../base/pieces.ts';
import { byHeroCount, figureOf } from '../../base/state.ts';
import { foeDice, oneOf } from '../../planner/model/foe-dice.ts';
import { inTurn, type Outlook, type Prospect, THERE, type Traits } from '../../planner/outlook.ts';
import { say } from '../messages/index.ts';
import type { Figure, Foe, Part, State } from '../state.ts';
import { STRENGTH } from '../words/terms.ts';
import { champion, enemy, FULL_WILLPOWER, nextOn, restOf, STRENGTH_PER_HERO, tenForEachHero } from './enemy.ts';

const WAY = [30, 35, 34, TAVERN] as const;

const betterSide = (face: number): number => Math.max(face, OPPOSITE.black(face));

const thiefOf = (state: State): Figure => sure(figureOf(state, 'ken-dorr'));
const escortOf = ({ marks }: State): number => sure(marks.kenDorr).escort;
const escortFor = (heroes: number): number => byHeroCount(heroes, 1, 2, 3);
const trollStrength = (heroes: number): number => scaled(heroes, CREATURES.troll.strength);

const thief = champion(say('ken-dorr'), {
  strength: tenForEachHero,
  roll(context) {
    const face = sure(black(context, 1)[0]);
    const better = betterSide(face);
    return [[better], better];
  },
  usual: 10.7,
});

const guard: Foe = {
  name: () => say('foe-ken-dorrs-troll'),
  strength: (state) => [[trollStrength(state.order.length), STRENGTH], rage(state)],
  willpower: () => FULL_WILLPOWER,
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
    foe: { ...foe, willpower: FULL_WILLPOWER },
  });
  const trolls = range(2, escortOf(state)).map((number) => ({
    ...next(`troll-${number}`, { name: say('foe-ken-dorrs-troll'), strength: trollStrength(heroes) }),
    deadline: arrives,
  }));
  return {
    prospects: inTurn([
      first,
      ...trolls,
      next('himself', { name: say('ken-dorr'), strength: STRENGTH_PER_HERO * heroes, dice: HIS_DIE }),
    ]),
    traits: ({ figure }) => (figure === 'ken-dorr' ? { way } : undefined),
  };
}

export const kenDorr = {
  card: enemy({
    id: 'ken-dorr',
    title: say('ken-dorr'),
    story: say('ken-dorr-story'),
    rules: (heroes) => [
      say('ken-dorr-goal', { trolls: escortFor(heroes) }),
      say('ken-dorr-moving', { start: WAY[0], first: WAY[1], second: WAY[2] }),
      say('ken-dorr-trolls', {
        willpower: FULL_WILLPOWER,
        dice: FOE_DICE.red,
        fewerDice: FOE_DICE.red - 1,
        wounded: WOUNDED_BELOW,
        strength: trollStrength(heroes),
      }),
      say('ken-dorr-numbers', {
        values: [...new Set(FACES.black.map(betterSide))].sort((a, b) => a - b),
        willpower: FULL_WILLPOWER,
        strength: STRENGTH_PER_HERO * heroes,
      }),
      say('ken-dorr-recovering'),
    ],
    begin(context) {
      const { state } = context;
      const escort = Math.min(escortFor(state.order.length), state.stock.troll);
      state.marks.kenDorr = { escort };
      state.stock.troll -= escort;
      addFigure(context, {
        id: 'ken-dorr',
        space: WAY[0],
        solid: true,
        foe: escort > 0 ? 'ken-dorr-escort' : 'ken-dorr',
      });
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
        ? say('ken-dorr-progress', { space: thiefOf(state).space, trolls: escortOf(state), way: WAY })
        : say('ken-dorr-progress-alone', { space: thiefOf(state).space }),
  }),
  foes: { 'ken-dorr': thief, 'ken-dorr-escort': guard },
  figures: {
    'ken-dorr': {
      name: say('ken-dorr'),
      about: say('about-ken-dorr'),
    },
  },
  losses: {
    'ken-dorr-arrives': lossWords(say('lost-ken-dorr-arrives'), say('would-lose-ken-dorr-arrives')),
  },
} satisfies Part;
