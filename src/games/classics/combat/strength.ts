// Losing ST. The cost of a being would tell the other sides whether it is real. So its wizard has a second ST, `shown`,
// which assumes that each being cost the least possible.
import type { Fight } from '../context.ts';
import { BADLY_HURT, type Figure, type Strength, strengthLeft } from '../figure.ts';

/** Lent ST goes first. */
function lessened({ hits, lent = 0 }: Strength, amount: number): Strength {
  return lent > amount ? { hits, lent: lent - amount } : { hits: hits + amount - lent };
}

/** The most ST that the figure can have left, for all that the other sides know. */
export const shownStrength = (figure: Figure): number =>
  figure.shown ? figure.st - figure.shown.hits + (figure.shown.lent ?? 0) : strengthLeft(figure);

/** In a view: the figure may have less ST than is shown. */
export const isStrengthSecret = ({ shown, conjures }: Figure): boolean => shown !== undefined && conjures === true;

/** Everybody sees when a figure is badly hurt, since it shows in each roll. */
function showWeakness({ table }: Fight, figure: Figure): void {
  const lost = shownStrength(figure) - BADLY_HURT;
  if (!figure.shown || lost <= 0 || strengthLeft(figure) > BADLY_HURT) return;
  figure.shown = lessened(figure.shown, lost);
  table.tell?.({ kind: 'weakened', figure: figure.id, lost, left: BADLY_HURT, slight: true });
}

/** `seen` is how much of it the other sides know of. */
export function loseStrength(fight: Fight, figure: Figure, amount: number, seen = amount): void {
  if (figure.shown) figure.shown = lessened(figure.shown, seen);
  const { hits, lent } = lessened(figure, amount);
  figure.hits = hits;
  if (lent) figure.lent = lent;
  else if (figure.lent) figure.lent = undefined;
  showWeakness(fight, figure);
}

export function keepStrengthSecret(figure: Figure): void {
  figure.shown ??= lessened(figure, 0);
}

/** Sets the ST that an Aid spell lends, replacing any earlier loan. 0 ends the loan. */
export function lendStrength(fight: Fight, figure: Figure, lent: number): void {
  if (lent > 0 || (figure.shown ?? figure).lent)
    fight.table.tell?.({ kind: 'lent', figure: figure.id, st: lent, slight: true });
  if (figure.shown) figure.shown = { hits: figure.shown.hits, ...(lent > 0 && { lent }) };
  if (lent > 0) figure.lent = lent;
  else figure.lent = undefined;
  showWeakness(fight, figure);
}
