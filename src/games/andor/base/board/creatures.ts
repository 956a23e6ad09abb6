// Creatures and figures: where they are put, and how they march.

import { sure } from '../../../../engine/errors.ts';
import type { Phrase } from '../../../../engine/language/message.ts';
import { best, remove } from '../../../../engine/lists.ts';
import { lose } from '../cards.ts';
import { SPIRIT_RANGE } from '../heroes/heroes.ts';
import { BREW_PRICES, rulesOfItem } from '../items/item-rules.ts';
import { lift, restock } from '../items/items.ts';
import type { Context, FigureRules, LossWords } from '../legend.ts';
import { say } from '../messages/index.ts';
import type { BaseFigureId, Creature, CreatureKind, Figure, Ids, Token } from '../pieces.ts';
import { type BaseLossId, byHeroCount, creatureOn, type State } from '../state.ts';
import { creatureName } from '../words/names.ts';
import { killFarmers } from './farmers.ts';
import { arrowFrom, CASTLE, neighbours, waysFrom } from './graph.ts';
import { isClosed } from './obstacles.ts';

interface CreatureRules {
  strength: number;
  willpower: number;
  reward: number;
  figures: number;
}

export const CREATURES: Record<CreatureKind, CreatureRules> = {
  gor: { strength: 2, willpower: 4, reward: 2, figures: 16 },
  skral: { strength: 6, willpower: 6, reward: 4, figures: 5 },
  wardrak: { strength: 10, willpower: 7, reward: 6, figures: 2 },
  troll: { strength: 14, willpower: 12, reward: 6, figures: 7 },
};

export const FIGURES: Record<BaseFigureId, FigureRules> = {
  witch: { name: say('figure-witch'), about: say('about-witch', BREW_PRICES) },
  spirit: { name: say('figure-spirit'), about: say('about-spirit', { spaces: SPIRIT_RANGE }), crossesAll: true },
};

const intruder = ({ loss }: State): Phrase => creatureName(sure(loss?.creature));

export const LOSSES: Record<BaseLossId, LossWords> = {
  'castle-overrun': {
    reason: (state) => say('castle-overrun', { creature: intruder(state) }),
    warning: (state) => say('castle-would-be-overrun', { creature: intruder(state) }),
  },
};

/** Ours: strength and reward for five and six heroes. */
export const scaled = (heroes: number, amount: number): number =>
  Math.ceil(amount * byHeroCount(heroes, 1, 1, 1, 1.25, 1.5));

export const rulesOfFigure = ({ rules }: Context, id: Figure['id']): FigureRules => sure(rules.figures.get(id));

export const isFinal = ({ rules }: Context, { mark }: Creature): boolean =>
  mark !== undefined && rules.foes.get(mark)?.final === true;

const isOccupied = ({ state, cards }: Context, space: number, but?: Creature): boolean =>
  state.creatures.some((other) => other !== but && other.space === space) ||
  state.figures.some((figure) => figure.solid && figure.space === space) ||
  cards.some((card) => card.occupies?.(state, space));

/** The wanted space, or the first free one along the arrows. There is none where boulders or a card close that way. */
function landingFrom(context: Context, creature: Creature, wanted: number): number | undefined {
  let space = wanted;
  while (space !== CASTLE && isOccupied(context, space, creature)) {
    if (isClosed(context, space, arrowFrom(space))) return undefined;
    space = arrowFrom(space);
  }
  return space;
}

/** Where a creature's step to a neighbouring space ends. Without a way there, it waits. */
export const endOfStep = (context: Context, creature: Creature, to = arrowFrom(creature.space)): number | undefined =>
  isClosed(context, creature.space, to) ? undefined : landingFrom(context, creature, to);

/** For a creature that cannot wait where it is: the landing along the arrows, or else the nearest free space. */
function roomAround(context: Context, creature: Creature, wanted: number): number {
  const nearestFree = (next: (from: number) => readonly number[]): number | undefined =>
    [...waysFrom(wanted, next).keys()].find((space) => space !== CASTLE && !isOccupied(context, space, creature));
  return (
    landingFrom(context, creature, wanted) ??
    nearestFree((from) => neighbours(from).filter((to) => !isClosed(context, from, to))) ??
    nearestFree(neighbours) ??
    CASTLE
  );
}

const isLure = (context: Context, token: Token): boolean =>
  token.kind === 'gem' && rulesOfItem(context, token).lures === true;

/** Removes luring gems that share a space with a creature. */
export function loseGems(context: Context): void {
  const { state } = context;
  if (!state.tokens.some(({ kind }) => kind === 'gem')) return;
  for (const token of [...state.tokens]) {
    const thief = isLure(context, token) && creatureOn(state, token.space);
    if (!thief) continue;
    const item = lift(context, token);
    restock(context, item);
    context.tell?.({ kind: 'gem-lost', creature: thief.kind, space: thief.space, item });
  }
}

function enterCastle(context: Context, creature: Creature): void {
  const { state } = context;
  remove(state.creatures, creature);
  for (const card of context.cards) card.reachedCastle?.(context, creature);
  if (state.shields === 0) {
    lose(context, 'castle-overrun', creature.kind);
    return;
  }
  state.shields--;
  context.tell?.({ kind: 'castle-entered', creature: creature.kind, shields: state.shields });
}

/** Creatures destroy the farmers and gems on their spaces at once, since they may move on in the same sunrise. */
function strikeSpaces(context: Context): void {
  loseGems(context);
  killFarmers(context);
  for (const card of context.cards) card.creaturesMoved?.(context);
}

/** What follows once a creature has come to its space outside the march. */
function afterMoving(context: Context, creature: Creature): void {
  if (creature.space === CASTLE) enterCastle(context, creature);
  strikeSpaces(context);
}

/** Moves one creature outside the march. By default it follows its arrow. */
export function advance(context: Context, creature: Creature, to = arrowFrom(creature.space)): void {
  const end = creature.still ? undefined : endOfStep(context, creature, to);
  if (end !== undefined) displace(context, creature, end);
}

/** Somebody else has taken the creature's space. */
const oust = (context: Context, creature: Creature): void =>
  displace(context, creature, roomAround(context, creature, creature.space));

function displace(context: Context, creature: Creature, to: number): void {
  const from = creature.space;
  creature.space = to;
  context.tell?.({ kind: 'creature-moved', creature: creature.kind, from, to });
  afterMoving(context, creature);
}

/** Puts out a creature, if a figure of its kind is left. */
export function spawn<Own extends Ids>(
  context: Context<Own>,
  kind: CreatureKind,
  space: number,
  more: NoInfer<Pick<Creature<Own>, 'mark' | 'still'>> = {},
): Creature<Own> | undefined {
  const { state } = context;
  if (state.stock[kind] === 0) return undefined;
  state.stock[kind]--;
  // A creature that must stay on its card's space pushes the occupant away.
  const ousted = more.still ? creatureOn(state, space) : undefined;
  const creature = { kind, space, ...more };
  state.creatures.push(creature);
  if (!more.still) creature.space = roomAround(context, creature, space);
  context.tell?.({ kind: 'creature-appeared', creature: kind, space: creature.space });
  if (ousted) oust(context, ousted);
  afterMoving(context, creature);
  return creature;
}

/** Where a creature marches: to the most valuable luring gem next to it, or else along its arrow. */
function drawnTo(context: Context, { space }: Creature): number {
  const { state } = context;
  const isInReach = (to: number): boolean =>
    neighbours(space).includes(to) && !creatureOn(state, to) && !isClosed(context, space, to);
  const gems = state.tokens.filter((token) => isLure(context, token) && isInReach(token.space));
  return gems.length > 0 ? best(gems, ({ value = 0 }) => value).space : arrowFrom(space);
}

export const marchers = (state: State, kind: CreatureKind): Creature[] =>
  state.creatures.filter((creature) => creature.kind === kind && !creature.still);

function tellMarch(context: Context, kind: CreatureKind, ways: [from: number, to: number][]): void {
  if (ways.length > 0) context.tell?.({ kind: 'creatures-marched', creature: kind, ways });
}

/** One kind marches, from the lowest space up. Nobody marches on once the legend is lost. */
export function march(context: Context, kind: CreatureKind): void {
  const untold: [from: number, to: number][] = [];
  for (const creature of marchers(context.state, kind).sort((a, b) => a.space - b.space)) {
    const from = creature.space;
    const end = endOfStep(context, creature, drawnTo(context, creature));
    if (end === undefined) {
      context.tell?.({ kind: 'march-blocked', creature: kind, space: from });
      continue;
    }
    creature.space = end;
    untold.push([from, creature.space]);
    if (creature.space !== CASTLE) continue;
    tellMarch(context, kind, untold.splice(0));
    enterCastle(context, creature);
    if (context.state.outcome) return;
  }
  tellMarch(context, kind, untold);
  strikeSpaces(context);
}

/** A solid figure sends a creature on its space on along the arrows. */
function makeRoomFor(context: Context, figure: Figure): void {
  const creature = figure.solid ? creatureOn(context.state, figure.space) : undefined;
  if (creature && !creature.still) oust(context, creature);
}

export function moveFigure(context: Context, figure: Figure, space: number): void {
  context.tell?.({ kind: 'figure-moved', figure: figure.id, from: figure.space, to: space });
  figure.space = space;
  makeRoomFor(context, figure);
}

export function addFigure<Own extends Ids>(context: Context<Own>, figure: NoInfer<Figure<Own>>): void {
  context.state.figures.push(figure);
  context.tell?.({ kind: 'figure-appeared', figure: figure.id, space: figure.space });
  makeRoomFor(context, figure);
}
