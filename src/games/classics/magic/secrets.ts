// Hides a wizard's secrets from the other sides, and guesses them again for a bot's search.
import { sure } from '../../../engine/errors.ts';
import type { Random } from '../../../engine/random.ts';
import { roomAt, stepTo } from '../board/bodies.ts';
import { distance } from '../board/hex.ts';
import { boardOf } from '../board/terrain.ts';
import { allowance } from '../combat/dexterity.ts';
import { type Figure, fights, type Nature, type Origin, type SpellId } from '../figure.ts';
import { figureAt, type State } from '../state.ts';
import { SPELLS, spellOf } from './book/index.ts';
import { LASTING } from './spell-parts.ts';

const makesBeings = (id: SpellId): boolean => spellOf(id).makes !== undefined;

/** Whether knowing the spell gives its wizard something to hide. */
export const isSecretive = (id: SpellId): boolean => makesBeings(id) || spellOf(id).hides === true;

function conceal(figure: Figure): void {
  if (figure.being?.secret) {
    const { secret: _, ...known } = figure.being;
    figure.being = known;
  }
  if (figure.spells.some(makesBeings)) {
    figure.spells = figure.spells.filter((id) => !makesBeings(id));
    figure.conjures = true;
  }
  if (figure.shown) {
    figure.lent = undefined;
    Object.assign(figure, figure.shown);
  }
  if (figure.lastSeen === undefined) return;
  figure.at = figure.lastSeen;
  figure.facing = 0;
  figure.turn = { ...figure.turn, from: figure.lastSeen, moved: Math.min(0, figure.turn.moved), engaged: false };
}

/** Changes a clone. To the others, a wizard who is choosing the rest of a spell is still choosing an action. */
export function concealFrom(state: State, seat: string | undefined): void {
  for (const figure of state.figures) if (figure.home !== seat) conceal(figure);
  const step = state.agenda.at(-1);
  if (step?.kind === 'casting' && figureAt(state, step.figure).side !== seat)
    state.agenda.splice(-1, 1, { kind: 'act', figure: step.figure });
}

/** The lowest spell that makes a being of this form and nature. */
export const spellFor = (form: string, nature: Nature): SpellId =>
  sure(SPELLS.find((id) => spellOf(id).makes?.includes(form) && spellOf(id).nature === nature));

/** The natures that a being can have, for all that its foes know. A wizard is taken to keep to his IQ. */
export function naturesOf(state: State, { being, hits }: Figure): Nature[] {
  if (!being || being.isProven) return ['real'];
  const { iq } = figureAt(state, being.master);
  const natures: Nature[] = hits > 0 ? ['real', 'illusion'] : ['real', 'illusion', 'image'];
  const withinIq = natures.filter((nature) => spellOf(spellFor(being.form, nature)).iq <= iq);
  return withinIq.length > 0 ? withinIq : natures;
}

export const mayBeAnIllusion = (state: State, figure: Figure): boolean => naturesOf(state, figure).includes('illusion');

function imagineBeing(state: State, figure: Figure, random: Random): void {
  const being = sure(figure.being);
  const nature = random.pick(naturesOf(state, figure));
  const spell = spellFor(being.form, nature);
  // A negative turn, so that it is never confused with a real casting.
  const turn = -figure.index;
  const { upkeep = 0 } = spellOf(spell);
  const origin: Origin = { spell, kind: 'creation', by: being.master, turn, upkeep, freeUntil: 0 };
  figure.being = { ...being, secret: { nature, origin, until: LASTING } };
}

function imaginePlace(state: State, figure: Figure, random: Random): void {
  const stride = figure.turn.moved < 0 || random.below(2) === 0 ? 0 : allowance(figure);
  const taken = state.figures.filter((other) => other !== figure && fights(other)).map(({ at }) => at);
  const free = boardOf(state).hexes.filter((hex) => !taken.includes(hex) && roomAt(state, figure, hex) !== undefined);
  const near = free.filter((hex) => distance(hex, figure.at) <= stride);
  if (free.length > 0) stepTo(state, figure, random.pick(near.length > 0 ? near : free));
}

/** Fills in a clone of a view. */
export function imagineSecrets(state: State, seat: string | null, random: Random): void {
  for (const figure of state.figures) {
    if (figure.conjures) {
      figure.conjures = undefined;
      const withinIq = SPELLS.filter((id) => makesBeings(id) && spellOf(id).iq <= Math.max(8, figure.iq));
      figure.spells = [...figure.spells, ...withinIq];
    }
    if (figure.being && !figure.being.secret) imagineBeing(state, figure, random);
    if (figure.lastSeen !== undefined && figure.home !== seat) imaginePlace(state, figure, random);
  }
}
