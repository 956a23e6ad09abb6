// The spells that a wizard keeps up. They are derived from the figures, so there is no separate list to maintain.

import { total } from '../../../engine/lists.ts';
import { endEffects } from '../combat/effects.ts';
import { vanish } from '../combat/injury.ts';
import { loseStrength } from '../combat/strength.ts';
import type { Fight } from '../context.ts';
import { type Figure, fights, type Origin, strengthLeft } from '../figure.ts';
import type { State } from '../state.ts';
import { LEAST_ST } from './choices.ts';

/** One casting that is still in effect. Every being counts, or the question about upkeep would reveal which are real. */
export interface Kept {
  /** As in `stone-flesh:groa`, or a being's id. */
  key: string;
  origin: Origin;
  /** The being, or whom the spell is on. */
  figures: Figure[];
  isABeing: boolean;
  /** In this turn. */
  cost: number;
}

export function keptBy(state: State, wizard: Figure): Kept[] {
  const byTurn = new Map<number, Kept>();
  const note = (origin: Origin, figure: Figure, isABeing: boolean): void => {
    if (origin.by !== wizard.index) return;
    const key = isABeing ? figure.id : `${origin.spell}:${figure.id}`;
    const cost = state.turn > origin.freeUntil ? origin.upkeep : 0;
    const kept = byTurn.get(origin.turn) ?? { key, origin, figures: [], isABeing, cost };
    byTurn.set(origin.turn, { ...kept, figures: [...kept.figures, figure] });
  };
  for (const figure of state.figures.filter(fights)) {
    if (figure.being?.secret) note(figure.being.secret.origin, figure, true);
    for (const { origin } of figure.effects) if (origin?.upkeep) note(origin, figure, false);
  }
  return [...byTurn.values()];
}

export const upkeepOf = (kept: Kept[]): number => total(kept, ({ cost }) => cost);

export const canKeep = (wizard: Figure, kept: Kept[]): boolean => strengthLeft(wizard) - upkeepOf(kept) >= LEAST_ST;

export function endSpell(
  fight: Fight,
  { origin, figures, isABeing }: Kept,
  cause: 'spell-ended' | 'master-lost',
): void {
  for (const figure of figures.filter(fights)) {
    if (isABeing) vanish(fight, figure, cause);
    else {
      endEffects(figure, (effect) => effect.origin?.by === origin.by && effect.origin.turn === origin.turn);
      fight.table.tell?.({ kind: 'ends', figure: figure.id, spell: origin.spell });
    }
  }
}

export function payUpkeep(fight: Fight, wizard: Figure): void {
  const { state, table } = fight;
  const kept = keptBy(state, wizard);
  const [cost, seen] = [upkeepOf(kept), upkeepOf(kept.filter(({ isABeing }) => !isABeing))];
  if (seen > 0) table.tell?.({ kind: 'upkeep', figure: wizard.id, st: seen, isSecret: false, slight: true });
  if (cost > seen)
    table.tell?.({ kind: 'upkeep', figure: wizard.id, st: cost - seen, isSecret: true, slight: true }, [wizard.home]);
  loseStrength(fight, wizard, cost, seen);
}
