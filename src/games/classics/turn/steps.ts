import type { Move } from '../../../engine/game.ts';
import type { Context, Fight, Figure, State, Step, StepOf } from '../state.ts';

/** `settle` does all that needs no decision, and says whether one is due. It takes a finished step off the agenda. */
export interface Handler<Kind extends Step['kind']> {
  settle(fight: Fight, step: StepOf<Kind>): boolean;
  moves?(context: Context, step: StepOf<Kind>): Move[];
  answer?(fight: Fight, step: StepOf<Kind>, move: Move): void;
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
