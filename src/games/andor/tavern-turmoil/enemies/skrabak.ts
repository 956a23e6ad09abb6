import { sure } from '../../../../engine/errors.ts';
import { remove, total } from '../../../../engine/lists.ts';
import { black, red } from '../../base/battle/dice.ts';
import { common } from '../../base/battle/foes.ts';
import { addFigure, moveFigure, spawn } from '../../base/board/creatures.ts';
import { TAVERN } from '../../base/board/graph.ts';
import { lose, lossWords } from '../../base/cards.ts';
import { byHeroCount, creatureOn, figureOf } from '../../base/state.ts';
import { say } from '../messages/index.ts';
import type { Figure, Part, State } from '../state.ts';
import { STRENGTH } from '../words/terms.ts';
import { behaves, champion, enemy, nextOn, restOf } from './enemy.ts';

const WAY = [26, 25, 23, TAVERN] as const;
const WAITING_TROLLS = [23, 25];
const OTHER_TROLLS = [45, 48];
/** His own, and what each Troll in his band adds. */
const WILLPOWER = { own: 10, perTroll: 5 };
const FROM_TROLLS = say('term-trolls');

const chiefOf = (state: State): Figure => sure(figureOf(state, 'skrabak'));
const strengthFor = (heroes: number): number => byHeroCount(heroes, 24, 24, 24, 28, 32);
const redDiceFor = (heroes: number): number => byHeroCount(heroes, 1, 2, 3);

const chief = champion(say('skrabak'), {
  strength: ({ order, creatures }) => [
    [strengthFor(order.length), STRENGTH],
    [order.length * creatures.filter(({ kind }) => kind === 'troll').length, FROM_TROLLS],
  ],
  willpower: ({ marks }) => WILLPOWER.own + WILLPOWER.perTroll * sure(marks.skrabak).banded,
  roll(context) {
    const dice = [...black(context, 1), ...red(context, redDiceFor(context.state.order.length))];
    return [dice, total(dice)];
  },
  usual: 18,
});

export const skrabak = {
  card: enemy({
    id: 'skrabak',
    title: say('skrabak'),
    story: say('skrabak-story'),
    rules: (heroes) => [
      say('skrabak-goal'),
      say('skrabak-moving', { start: WAY[0], first: WAY[1], second: WAY[2] }),
      say('skrabak-trolls', { waiting: WAITING_TROLLS.toReversed(), others: OTHER_TROLLS }),
      say('skrabak-strength', { strength: strengthFor(heroes), perTroll: heroes }),
      say('skrabak-willpower', { willpower: WILLPOWER.own, perTroll: WILLPOWER.perTroll }),
      say('skrabak-dice', { dice: redDiceFor(heroes) }),
      say('skrabak-rewards'),
    ],
    begin(context) {
      const { state } = context;
      state.marks.skrabak = { banded: 0 };
      state.stock.troll = Math.max(0, state.stock.troll - 1);
      addFigure(context, { id: 'skrabak', space: WAY[0], solid: true, foe: 'skrabak' });
      for (const space of WAITING_TROLLS) spawn(context, 'troll', space, { mark: 'waiting-troll', still: true });
      for (const space of OTHER_TROLLS) spawn(context, 'troll', space);
    },
    worthless: (_, { kind }) => kind === 'troll',
    narratorMoved(context, _, atSunrise) {
      const { state } = context;
      if (!atSunrise) return;
      const space = nextOn(WAY, chiefOf(state).space);
      if (creatureOn(state, space)?.mark === 'waiting-troll') {
        remove(state.creatures, creatureOn(state, space));
        sure(state.marks.skrabak).banded++;
        context.tell?.({ kind: 'troll-banded', space });
      }
      moveFigure(context, chiefOf(state), space);
      if (space === TAVERN) lose(context, 'skrabak-arrives');
    },
    foresee: (state, present) =>
      behaves(present, 'skrabak', {
        strength: strengthFor(state.order.length),
        drawsOn: { kind: 'troll', strength: state.order.length },
        absorbs: WILLPOWER.perTroll,
        way: restOf(WAY, chiefOf(state).space, 'letter-at-sunrise'),
      }),
    progress: (state) => say('skrabak-progress', { space: chiefOf(state).space, way: WAY }),
  }),
  foes: {
    skrabak: chief,
    'waiting-troll': {
      ...common,
      about: say('about-waiting-troll'),
    },
  },
  figures: {
    skrabak: {
      name: say('skrabak'),
      about: say('about-skrabak'),
    },
  },
  losses: { 'skrabak-arrives': lossWords(say('lost-skrabak-arrives'), say('would-lose-skrabak-arrives')) },
} satisfies Part;
