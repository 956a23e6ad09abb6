import { sure } from '../../../../engine/errors.ts';
import { FOE_DICE, usualDice, WOUNDED_BELOW } from '../../base/battle/foes.ts';
import { addFigure, moveFigure } from '../../base/board/creatures.ts';
import { lose, lossWords } from '../../base/cards.ts';
import { figureOf } from '../../base/state.ts';
import { say } from '../messages/index.ts';
import type { Figure, Part, State } from '../state.ts';
import { behaves, champion, enemy, FULL_WILLPOWER, nextOn, restOf, STRENGTH_PER_HERO } from './enemy.ts';

const BORDER = 84;
const WAY = [67, 69, 81, BORDER] as const;
/** His strength for each hero who does not attack him. */
const PER_BYSTANDER = 2;
const FOR_ATTACKERS = say('term-strength-by-attacker', { each: STRENGTH_PER_HERO });
const FOR_BYSTANDERS = say('term-other-heroes', { each: PER_BYSTANDER });

const giantOf = (state: State): Figure => sure(figureOf(state, 'krahder'));

const giant = champion(say('krahder'), {
  strength: ({ order }, { party }) => [
    [STRENGTH_PER_HERO * party, FOR_ATTACKERS],
    [PER_BYSTANDER * (order.length - party), FOR_BYSTANDERS],
  ],
  roll: usualDice('black'),
  usual: 12,
});

export const krahder = {
  card: enemy({
    id: 'krahder',
    title: say('krahder'),
    story: say('krahder-story'),
    rules: (heroes) => [
      say('krahder-goal'),
      say('krahder-start', { start: WAY[0] }),
      say('krahder-moving', { first: WAY[1], second: WAY[2], border: BORDER }),
      say('krahder-strength', {
        perAttacker: STRENGTH_PER_HERO,
        perOther: PER_BYSTANDER,
        againstOne: STRENGTH_PER_HERO + PER_BYSTANDER * (heroes - 1),
        againstAll: STRENGTH_PER_HERO * heroes,
      }),
      say('krahder-willpower', {
        willpower: FULL_WILLPOWER,
        dice: FOE_DICE.black,
        fewerDice: FOE_DICE.black - 1,
        wounded: WOUNDED_BELOW,
      }),
    ],
    begin: (context) => addFigure(context, { id: 'krahder', space: WAY[0], solid: true, foe: 'krahder' }),
    wellsRefill: (context) => moveFigure(context, giantOf(context.state), nextOn(WAY, giantOf(context.state).space)),
    narratorMoved(context) {
      if (giantOf(context.state).space === BORDER && !context.state.vanquished) lose(context, 'krahder-escapes');
    },
    foresee: (state, present) => behaves(present, 'krahder', { way: restOf(WAY, giantOf(state).space, 'wells') }),
    progress: (state) => say('krahder-progress', { space: giantOf(state).space, way: WAY, border: BORDER }),
  }),
  foes: { krahder: giant },
  figures: {
    krahder: {
      name: say('krahder'),
      about: say('about-krahder', { border: BORDER }),
    },
  },
  losses: { 'krahder-escapes': lossWords(say('lost-krahder-escapes'), say('would-lose-krahder-escapes')) },
} satisfies Part;
