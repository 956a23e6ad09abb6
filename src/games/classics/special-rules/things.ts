// `lying` things: a figure whose goal asks for a thing takes it up by ending a move on it.

import { fills } from '../board/bodies.ts';
import type { Hex } from '../board/hex.ts';
import { notice } from '../board/hiding.ts';
import { findRuleState, updateRule } from '../context.ts';
import { type Figure, isOut, isStanding } from '../figure.ts';
import { hexFrom } from '../file/layout.ts';
import { say } from '../messages/index.ts';
import { findFigure, type State } from '../state.ts';
import { thingName } from '../words/names.ts';
import type { FileRule } from './file-rule.ts';

export interface Thing {
  name: string;
  /** Where it lay when the fight began. */
  at: Hex;
  /** The index of the last figure to take it up. */
  bearer?: number;
}

export const thingsIn = (state: State): Thing[] => findRuleState(state, things)?.all ?? [];

/** A thing is with its bearer, or lies where it began, or where its last bearer fell or left the field. */
export function whereIs(state: State, { at, bearer }: Thing): { at: Hex; bearer?: Figure } {
  const last = findFigure(state, bearer);
  if (!last) return { at };
  return isOut(last) ? { at: last.at } : { at: last.at, bearer: last };
}

export const thingsBorneBy = (state: State, figure: Figure): Thing[] =>
  thingsIn(state).filter((thing) => whereIs(state, thing).bearer === figure);

function finderOf(state: State, thing: Thing): Figure | undefined {
  const { at, bearer } = whereIs(state, thing);
  const wantsIt = ({ index }: Figure): boolean =>
    state.goals.some((goal) => goal.kind === 'reach' && goal.thing === thing.name && goal.figures.includes(index));
  if (bearer) return undefined;
  return state.figures.find((figure) => isStanding(figure) && fills(figure, at) && wantsIt(figure));
}

export const things: FileRule<{ all: Thing[] }> = {
  id: 'things',
  read({ lying = [] }) {
    const all = lying.flatMap(({ thing, at }) => (thing ? { name: thing, at: hexFrom(at) } : []));
    return all.length > 0 ? { all } : undefined;
  },
  movementEnds(fight) {
    const { state, table } = fight;
    for (const [place, thing] of thingsIn(state).entries()) {
      const finder = finderOf(state, thing);
      if (!finder) continue;
      notice(fight, finder);
      updateRule(state, things, { all: thingsIn(state).with(place, { ...thing, bearer: finder.index }) });
      table.tell?.({ kind: 'takes', figure: finder.id, thing: thing.name });
    }
  },
  notesOn: (state, figure) =>
    thingsBorneBy(state, figure).map(({ name }) => say('note-bears', { thing: thingName(state, name) })),
};
