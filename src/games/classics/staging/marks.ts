// What a staged fight keeps count of, among the marks of its state.
import type { Hex } from '../board/hex.ts';
import { type Figure, isOut, type State } from '../state.ts';
import type { Staging, Traits } from './staging.ts';

export const MARKS = {
  /** The last turn that has ended. */
  ended: 'ended',
  fired: (figure: number): string => `fired:${figure}`,
  /** It has ended a turn with no shots left. */
  spent: (figure: number): string => `spent:${figure}`,
  count: (name: string): string => `count:${name}`,
  /** The index of the last figure to take the thing up. */
  bearer: (thing: string): string => `bearer:${thing}`,
  /** How many of the side were down when the last turn ended. */
  fallen: (side: string): string => `fallen:${side}`,
};

const NO_TRAITS: Traits = {};
export const traitsOf = ({ staging }: State, { index }: Figure): Traits => staging?.traits[index] ?? NO_TRAITS;

export const shotsLeft = (state: State, figure: Figure): number =>
  (traitsOf(state, figure).shots ?? Infinity) - (state.marks[MARKS.fired(figure.index)] ?? 0);

export const countOf = ({ marks }: State, name: string): number => marks[MARKS.count(name)] ?? 0;

/** A thing lies where it began, or where its last bearer fell or left the field. */
export function whereIs(state: State, { name, at }: Staging['things'][number]): { at: Hex; bearer?: Figure } {
  const last = state.figures[state.marks[MARKS.bearer(name)] ?? -1];
  if (!last) return { at };
  return isOut(last) ? { at: last.at } : { at: last.at, bearer: last };
}
