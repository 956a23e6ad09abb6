import type { Move } from '../../../engine/game.ts';
import type { Context, Fight } from '../context.ts';
import type { Figure } from '../figure.ts';
import type { ParsedMove } from '../notation.ts';
import type { State, Step, StepOf } from '../state.ts';

/** How one kind of step is carried out. */
export interface Handler<Kind extends Step['kind']> {
  /** Does all that needs no decision, and returns true if a player must decide. A finished step calls `finish`. */
  settle(fight: Fight, step: StepOf<Kind>): boolean;
  /** The legal answers to the decision. */
  moves?(context: Context, step: StepOf<Kind>): Move[];
  answer?(fight: Fight, step: StepOf<Kind>, move: ParsedMove): void;
}

export const takesOrders = (state: State, figure: Figure): boolean =>
  figure.flight === null && state.seats.includes(figure.side);
/** Takes the present step off the agenda, and puts these on, to be done in order. */
export function finish({ state }: Context, ...next: Step[]): false {
  state.agenda.pop();
  for (let index = next.length - 1; index >= 0; index--) state.agenda.push(next[index] as Step);
  return false;
}

export type Handlers<Kinds extends Step['kind']> = { [Kind in Kinds]: Handler<Kind> };

/** The figures without which a step cannot be taken. */
export function figuresIn(step: Step): number[] {
  if (step.kind === 'movement' || !('figure' in step)) return [];
  if ('attacker' in step) return [step.figure, step.attacker];
  return 'victim' in step ? [step.figure, step.victim] : [step.figure];
}
