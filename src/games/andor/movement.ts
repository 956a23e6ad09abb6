// Where heroes can go, and how they move themselves and others.
import { sure } from '../../engine/errors.ts';
import type { Move } from '../../engine/game.ts';
import { count } from '../../engine/words.ts';
import { NONE, single, withChoices } from './actions.ts';
import { queue } from './agenda.ts';
import { afterAStep } from './as-soon-as.ts';
import { neighbours, PLACES, waysFrom } from './board.ts';
import { moveFigure, rulesOfFigure } from './creatures.ts';
import { nameOf } from './heroes.ts';
import { rulesOfItem, spellItem, theItem } from './item-rules.ts';
import { distinct, useUp } from './items.ts';
import type { Action, Context, Question } from './legend.ts';
import type { Figure, Hero, Ids } from './pieces.ts';
import type { State } from './state.ts';
import type { StepOf } from './step.ts';
import { canSpend, overtimeWords, spend } from './time.ts';

function walledSpaces({ tokens }: State): readonly number[] {
  let spaces: readonly number[] = NONE;
  for (const { kind, space } of tokens) if (kind === 'rubble') spaces = [...spaces, space];
  return spaces;
}

function isBarred({ state, cards }: Context, hero: Hero | undefined, from: number, to: number): boolean {
  for (const card of cards) if (card.bars?.(state, hero, from, to)) return true;
  return false;
}

/** Where a hero, or without one a led figure, can step from a space. */
export function stepsFrom(context: Context, hero: Hero | undefined, from: number): readonly number[] {
  const walled = walledSpaces(context.state);
  if (hero && walled.includes(from)) return NONE;
  const steps: number[] = [];
  for (const to of neighbours(from)) if (!walled.includes(to) && !isBarred(context, hero, from, to)) steps.push(to);
  for (const card of context.cards) {
    const door = hero && card.opens?.(context.state, hero, from);
    if (door !== undefined && !walled.includes(door)) steps.push(door);
  }
  return steps;
}

export const hoursPerStep = (context: Context, hero: Hero): number =>
  hero.items.some((item) => rulesOfItem(context, item).slows) ? 2 : 1;

const hoursDue = (context: Context, hero: Hero): number => Math.max(0, hoursPerStep(context, hero) - hero.freeHours);

export const go: Action = withChoices({
  verb: 'go',
  choices: (context, hero) =>
    canSpend(context.state, hero, hoursDue(context, hero)) ? stepsFrom(context, hero, hero.space) : NONE,
  subject: (to) => to,
  choiceOf: Number,
  words: (_, __, to) => `Go to ${to}${PLACES[to] ? ` (${PLACES[to]})` : ''}`,
  effect(context, hero, to) {
    const from = hero.space;
    const hours = hoursDue(context, hero);
    hero.freeHours -= hoursPerStep(context, hero) - hours;
    hero.space = to;
    context.tell?.({ kind: 'step', passing: hero.id, text: `${nameOf(hero)} goes to ${to}.` });
    spend(context, hero, hours);
    for (const card of context.cards) card.entered?.(context, hero, from);
    afterAStep(context, hero);
    queue(context, { kind: 'walk', hero: hero.id });
  },
});

export const stride: Action = withChoices({
  verb: 'stride',
  choices: (context, { items }) =>
    items.length === 0
      ? NONE
      : distinct(
          context,
          items.filter((item) => rulesOfItem(context, item).paysHours),
        ),
  subject: (item, context) => spellItem(context, item),
  words: (context, _, item) => `Use ${theItem(context, item)}: ${count(item.value ?? 1, 'free space')}`,
  effect(context, hero, item) {
    context.tell?.({ kind: 'use', text: `${nameOf(hero)} uses ${theItem(context, item)} for the road.` });
    hero.freeHours += item.value ?? 1;
    useUp(context, hero, item);
  },
  asksAgain: true,
});

interface Leading<Own extends Ids> {
  move: Move;
  /** Whom it moves, within a sentence. */
  whom: string;
  figures(state: State<Own>, hero: Hero): Figure[];
  spaces(state: State<Own>, hero: Hero): number;
}

/** For an hour, each of some figures goes up to so many spaces. */
export const leading = <Own extends Ids>({ move, whom, figures, spaces }: Leading<Own>): Action<unknown, Own> =>
  single({
    move,
    when: ({ state }, hero) => figures(state, hero).length > 0,
    words: ({ state }, hero) => `Move ${whom} up to ${spaces(state, hero)} spaces${overtimeWords(state, hero)}`,
    effect(context, hero) {
      const { state } = context;
      context.tell?.({ kind: 'lead', text: `${nameOf(hero)} spends an hour moving ${whom}.` });
      spend(context, hero);
      for (const { id } of figures(state, hero))
        queue(context, { kind: 'lead', hero: hero.id, figure: id, spaces: spaces(state, hero) });
    },
  });

const ledIn = ({ figures }: State, { figure }: StepOf<'lead'>): Figure => sure(figures.find(({ id }) => id === figure));

export const lead: Question<StepOf<'lead'>> = {
  ask: (context, _, { figure, spaces }) => `Move ${rulesOfFigure(context, figure).name} up to ${spaces} spaces.`,
  answers: [
    withChoices({
      verb: 'to',
      choices(context, _, step) {
        const { crossesAll } = rulesOfFigure(context, step.figure);
        const next = crossesAll ? neighbours : (from: number) => stepsFrom(context, undefined, from);
        return [...waysFrom(ledIn(context.state, step).space, next, step.spaces).keys()];
      },
      subject: (space) => space,
      words(context, _, space, step) {
        const { name } = rulesOfFigure(context, step.figure);
        return space === ledIn(context.state, step).space ? `Leave ${name} on ${space}` : `Move ${name} to ${space}`;
      },
      effect(context, _, space, step) {
        const figure = ledIn(context.state, step);
        if (space !== figure.space) moveFigure(context, figure, space);
      },
    }),
  ],
};
