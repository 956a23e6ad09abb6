// Beings that have vanished leave the state, so that a long fight costs no more than a short one. No other figure's
// index changes by that, so the log and the origins of spells stay true.
import type { State } from '../state.ts';
import { figuresIn } from '../turn/steps.ts';

/** Replaces whatever it changes, so it may be given a shallow copy. */
export function removeVanished(state: State): void {
  if (!state.figures.some(({ status }) => status === 'vanished')) return;
  const gone = new Set<number>();
  const vanished = { ...state.vanished };
  for (const { status, index, being } of state.figures) {
    if (status !== 'vanished' || !being) continue;
    gone.add(index);
    vanished[being.form] = (vanished[being.form] ?? 0) + 1;
  }
  state.vanished = Object.fromEntries(Object.entries(vanished).sort());
  state.figures = state.figures.filter(({ index }) => !gone.has(index));
  state.agenda = state.agenda.filter((step) => !figuresIn(step).some((index) => gone.has(index)));
}
