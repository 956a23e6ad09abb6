// How a fight is won, and how its special rules stand, in words.

import { sure } from '../../../engine/errors.ts';
import type { Phrase } from '../../../engine/language/message.ts';
import { sentences } from '../../../engine/phrases.ts';
import type { ReachGoal } from '../goals.ts';
import { say } from '../messages/index.ts';
import type { FightId } from '../scenarios/index.ts';
import { FIGHTS, rulesIn } from '../scenarios/index.ts';
import { countNamed } from '../special-rules/counts.ts';
import type { Goal, State } from '../state.ts';
import { figureAt, LAST_TURN } from '../state.ts';
import { countName, nameOf, namesAt, sideName, thingName } from './names.ts';

/** More figures than this are not listed one by one. */
const MOST_LISTED = 3;

function runInWords(state: State, { figures, side, hexes, thing }: ReachGoal): Phrase {
  const ofTheSide = state.figures.filter(({ home, being }) => home === side && !being);
  const facts = {
    isAnyone: figures.length > 1 && figures.length === ofTheSide.length,
    figures: namesAt(state, figures),
    flags: say('goal-flags', { count: hexes.length }),
  };
  return thing ? say('goal-bring', { ...facts, thing: thingName(state, thing) }) : say('goal-reach', facts);
}

function goalInWords(state: State, goal: Goal): Phrase | undefined {
  switch (goal.kind) {
    case 'reach':
      return runInWords(state, goal);
    case 'slay': {
      const figures = namesAt(state, goal.figures);
      if (figures.length <= MOST_LISTED) return say('goal-slay', { figures });
      return say('goal-slay-many', { count: figures.length, first: sure(figures[0]), last: sure(figures.at(-1)) });
    }
    case 'survive':
      return say('goal-survive', { turn: goal.turn });
    case 'count':
      return say('goal-count', { count: countName(state, goal.count), to: countNamed(state, goal.count).to });
    case 'spent':
      return say('goal-spent', { figure: nameOf(state, figureAt(state, goal.figure)) });
    case 'when':
      // A fight with such a goal has a summary.
      return undefined;
  }
}

/** Our fights with rules in code have none, and their `summary` says how they are won. */
export const storyOf = (state: State): Phrase | undefined => FIGHTS[state.scenario as FightId]?.story ?? state.story;

export const goalsInWords = (state: State): Phrase => sentences(storyOf(state), winsInWords(state));

export function winOfSide(state: State, side: string): Phrase | undefined {
  const ways = state.goals.flatMap((goal) => (goal.side === side && goalInWords(state, goal)) || []);
  if (ways.length === 0) return undefined;
  return say('goals-of-side', {
    side: sideName(state, side),
    goals: ways.reduce((one, other) => say('goal-or-goal', { one, other })),
  });
}

/** The goals without the story. */
export function winsInWords(state: State): Phrase {
  const summary = FIGHTS[state.scenario as FightId]?.summary;
  if (summary) return summary;
  const wins = state.sides.flatMap((side) => winOfSide(state, side) ?? []);
  return sentences(...wins, say('last-side-wins', { hasGoals: wins.length > 0 }));
}

/** The turn whose end also ends the fight. */
export const lastTurnOf = ({ goals }: State): number =>
  Math.min(LAST_TURN, ...goals.flatMap((goal) => (goal.kind === 'survive' ? goal.turn : [])));

export const notesOnRules = (state: State): Phrase[] => rulesIn(state).flatMap((rule) => rule.notes?.(state) ?? []);
