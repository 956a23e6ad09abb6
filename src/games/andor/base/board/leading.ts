// Spending a turn on moving figures, such as the water spirit: so many spaces for each hour.

import { sure } from '../../../../engine/errors.ts';
import type { Move } from '../../../../engine/game.ts';
import type { Phrase } from '../../../../engine/language/message.ts';
import { single, withChoices } from '../actions.ts';
import { queue } from '../agenda.ts';
import { canSpend, spend, withOvertime } from '../heroes/time.ts';
import type { Action, Context, Question } from '../legend.ts';
import { say } from '../messages/index.ts';
import type { Figure, Hero, Ids } from '../pieces.ts';
import type { State } from '../state.ts';
import type { BaseStep, StepOf } from '../step.ts';
import { figureName } from '../words/names.ts';
import { moveFigure, rulesOfFigure } from './creatures.ts';
import { neighbours, waysFrom } from './graph.ts';
import { stepsFrom } from './movement.ts';

type Lead = StepOf<'lead'>;

interface Leading<Own extends Ids> {
  move: Move;
  /** The figures' name, as it is written in the middle of a sentence. */
  whom: Phrase;
  figures(state: State<Own>, hero: Hero): Figure[];
  spaces(state: State<Own>, hero: Hero): number;
}

/** For an hour, each of some figures goes up to so many spaces. */
export const leading = <Own extends Ids>({ move, whom, figures, spaces }: Leading<Own>): Action<unknown, Own> =>
  single({
    move,
    when: ({ state }, hero) => figures(state, hero).length > 0,
    words: ({ state }, hero) => withOvertime(state, hero, say('move-lead', { whom, spaces: spaces(state, hero) })),
    effect(context, hero) {
      const { state } = context;
      context.tell?.({ kind: 'leading-began', hero: hero.id, figures: figures(state, hero).map(({ id }) => id) });
      spend(context, hero);
      for (const { id } of figures(state, hero))
        queue(context, { kind: 'lead', hero: hero.id, figure: id, spaces: spaces(state, hero) });
    },
  });

const ledIn = ({ figures }: State, { figure }: Lead): Figure => sure(figures.find(({ id }) => id === figure));

const rangeOf = ({ spaces, moreHours = 0 }: Lead): number => spaces * (1 + moreHours);

function spacesWithin(context: Context, step: Lead, range: number): number[] {
  const { crossesAll } = rulesOfFigure(context, step.figure);
  const next = crossesAll ? neighbours : (from: number) => stepsFrom(context, undefined, from);
  return [...waysFrom(ledIn(context.state, step).space, next, range).keys()];
}

const moveTo: Action<Lead> = withChoices({
  verb: 'to',
  choices: (context, _, step) => spacesWithin(context, step, rangeOf(step)),
  subject: (space) => space,
  words(context, _, space, step) {
    const stays = space === ledIn(context.state, step).space;
    return say(stays ? 'move-leave-figure' : 'move-figure', { figure: figureName(context, step.figure), space });
  },
  effect(context, _, space, step) {
    const figure = ledIn(context.state, step);
    if (space !== figure.space) moveFigure(context, figure, space);
  },
});

/** The hour counts for this figure, and for those that are still to be moved in this turn. */
const anotherHour: Action<Lead> = single({
  move: 'another-hour',
  when: (context, hero, step) =>
    canSpend(context.state, hero) &&
    spacesWithin(context, step, rangeOf(step) + 1).length > spacesWithin(context, step, rangeOf(step)).length,
  words: ({ state }, hero, step) =>
    withOvertime(state, hero, say('move-another-hour', { spaces: rangeOf(step) + step.spaces })),
  effect(context, hero) {
    context.tell?.({ kind: 'leading-went-on', hero: hero.id });
    spend(context, hero);
    for (const step of context.state.agenda as BaseStep[])
      if (step.kind === 'lead') step.moreHours = (step.moreHours ?? 0) + 1;
  },
  asksAgain: true,
});

export const lead: Question<Lead> = {
  ask: (context, _, step) => say('ask-lead', { figure: figureName(context, step.figure), spaces: rangeOf(step) }),
  answers: [moveTo, anotherHour],
  takesTime: true,
};
