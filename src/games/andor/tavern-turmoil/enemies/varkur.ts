import { sure } from '../../../../engine/errors.ts';
import { range } from '../../../../engine/lists.ts';
import { NONE, withChoices } from '../../base/actions.ts';
import { black, pairing } from '../../base/battle/dice.ts';
import { addFigure, moveFigure } from '../../base/board/creatures.ts';
import { CASTLE } from '../../base/board/graph.ts';
import { lose, lossWords } from '../../base/cards.ts';
import { FREE_HOURS } from '../../base/heroes/time.ts';
import { usable, useUp } from '../../base/items/items.ts';
import { byHeroCount, figureOf } from '../../base/state.ts';
import { say } from '../messages/index.ts';
import type { Action, Figure, Marks, Part, State } from '../state.ts';
import { behaves, champion, enemy, FULL_WILLPOWER, STRENGTH_PER_HERO, tenForEachHero } from './enemy.ts';

const LEAP = 14;
const DICE = 2;

const mageOf = (state: State): Figure => sure(figureOf(state, 'varkur'));
const clockOf = ({ marks }: State): NonNullable<Marks['varkur']> => sure(marks.varkur);
const startFor = (heroes: number): number => byHeroCount(heroes, 56, 70, 84);
const leapsFrom = (start: number): number[] => range(1, start / LEAP - 1).map((leaps) => start - leaps * LEAP);

const mage = champion(say('varkur'), {
  strength: tenForEachHero,
  roll: (context) => pairing(black(context, DICE)),
  usual: 12,
});

const moveTheMark: Action = withChoices({
  verb: 'star-shield',
  choices: ({ state }, hero) =>
    usable(hero, 'star-shield') && !clockOf(state).steered
      ? range(1, FREE_HOURS).filter((hour) => hour !== clockOf(state).hour)
      : NONE,
  subject: (hour) => hour,
  words: (_, __, hour) => say('move-varkurs-mark', { hour }),
  effect(context, hero, hour) {
    useUp(context, hero, sure(usable(hero, 'star-shield')));
    context.state.marks.varkur = { hour, steered: true };
    context.tell?.({ kind: 'varkur-mark-moved', hero: hero.id, hour });
  },
});

export const varkur = {
  card: enemy({
    id: 'varkur',
    title: say('varkur'),
    story: say('varkur-story'),
    rules: (heroes) => [
      say('varkur-goal'),
      say('varkur-leaping', { start: startFor(heroes), hour: heroes, leap: LEAP, way: leapsFrom(startFor(heroes)) }),
      say('varkur-star-shield', { lastHour: FREE_HOURS }),
      say('varkur-numbers', { dice: DICE, willpower: FULL_WILLPOWER, strength: STRENGTH_PER_HERO * heroes }),
      say('varkur-occupying'),
    ],
    begin(context) {
      const heroes = context.state.order.length;
      context.state.marks.varkur = { hour: heroes, steered: false };
      addFigure(context, { id: 'varkur', space: startFor(heroes), solid: true, foe: 'varkur' });
    },
    hourReached(context, hour) {
      const { state } = context;
      if (hour !== clockOf(state).hour || state.outcome) return;
      moveFigure(context, mageOf(state), mageOf(state).space - LEAP);
      if (mageOf(state).space === CASTLE) lose(context, 'varkur-arrives');
    },
    freeActions: [moveTheMark],
    foresee: (state, present) => ({
      ...behaves(present, 'varkur', { way: { by: 'alarm', spaces: leapsFrom(mageOf(state).space) } }),
      alarm: clockOf(state).hour,
    }),
    progress(state) {
      const { space } = mageOf(state);
      const to = space - LEAP;
      return say(to === CASTLE ? 'varkur-progress-last' : 'varkur-progress', { space, hour: clockOf(state).hour, to });
    },
  }),
  foes: { varkur: mage },
  figures: {
    varkur: { name: say('varkur'), about: say('about-varkur', { leap: LEAP }) },
  },
  losses: { 'varkur-arrives': lossWords(say('lost-varkur-arrives'), say('would-lose-varkur-arrives')) },
} satisfies Part;
