// What a card does to the board and to the heroes.

import { sure } from '../../../../engine/errors.ts';
import { remove, total } from '../../../../engine/lists.ts';
import { queue } from '../../base/agenda.ts';
import { anySpace } from '../../base/battle/dice.ts';
import { addFigure, moveFigure, spawn } from '../../base/board/creatures.ts';
import { win } from '../../base/cards.ts';
import type { Cause } from '../../base/causes.ts';
import { ADD } from '../../base/heroes/heroes.ts';
import { award, share } from '../../base/heroes/sharing.ts';
import { clearAway, fresh, fromSupply, lay } from '../../base/items/items.ts';
import type { Article, HeroId, Ids, Item } from '../../base/pieces.ts';
import { heroesOn, partyOf } from '../../base/state.ts';
import { GOODS, type Good } from '../../base/step.ts';
import { amountFor } from '../amounts.ts';
import { ANY_CARD } from '../causes.ts';
import type { Spot } from '../file/fields.ts';
import type { Changes, Effects, Token } from '../file/format.ts';
import { type Book, type Piece, piecesOf } from '../legend-index.ts';
import type { Written } from '../state.ts';
import { type Context, heroesIn, type State, type Step } from '../state.ts';
import { itemOf } from './aims.ts';
import { loseBy } from './losses.ts';
import { figureNamed, isItem } from './progress.ts';

const isByChance = (spot: Spot): boolean => spot === 'rolled' || (typeof spot === 'object' && 'roll' in spot);

function spaceOf(context: Context, spot: Spot, here: number): number {
  if (spot === 'here') return here;
  if (spot === 'rolled') return anySpace(context);
  if (typeof spot === 'object' && spot.roll) return context.table.draw([...spot.roll]);
  return amountFor(spot, heroesIn(context.state));
}

/** Takes a token from the supply. Undefined if none is left. */
function tokenOf(context: Context, kind: Token): Item | undefined {
  const { state, table } = context;
  const drawn = (numbered: 'gem' | 'rubble'): Item | undefined =>
    state.bags[numbered].length > 0 ? { kind: numbered, value: table.draw(state.bags[numbered]) } : undefined;
  if (kind === 'gem') return drawn(kind);
  if (kind === 'boulder') return drawn('rubble');
  if (kind === 'herb' || kind in state.stock) return fromSupply(context, kind as Article);
  if (kind === 'farmer' || kind === 'gold') return fresh(kind);
  if (state.gifts.includes(kind)) return undefined;
  if (kind !== 'rune-stone') {
    state.gifts.push(kind);
    return fresh(kind);
  }
  const unturned = state.tokens.filter((token) => token.kind === kind && token.faceDown).length;
  return unturned < state.bags[kind].length ? { kind, faceDown: true } : undefined;
}

const itemNamed = (context: Context, book: Book, id: string): Item | undefined =>
  book.things.has(id) ? itemOf(book, id) : tokenOf(context, id as Token);

function putFigure(context: Context, id: string, space: number, isFoe: boolean): void {
  const figure = figureNamed(context.state, id);
  if (figure) moveFigure(context, figure, space);
  else addFigure(context, isFoe ? { id, space, solid: true, foe: id } : { id, space });
}

function putFoe(context: Context, book: Book, id: string, space: number): void {
  const { like, still } = sure(book.foes.get(id));
  if (!like) {
    putFigure(context, id, space, true);
    return;
  }
  // A goal may need this foe, so add one to the supply first. Otherwise `spawn` would fail on an empty supply.
  context.state.stock[like]++;
  spawn(context, like, space, still ? { mark: id, still } : { mark: id });
  context.tell?.({ kind: 'foe-named', foe: id });
}

function putItem(context: Context, book: Book, id: string, space: number): void {
  const item = itemNamed(context, book, id);
  lay<Ids>(context, space, item);
  if (item) context.tell?.({ kind: 'item-placed', item: { ...item }, space });
}

function put(context: Context, book: Book, piece: Piece, space: number): void {
  if (piece.kind === 'creature') spawn(context, piece.id, space);
  else if (piece.kind === 'foe') putFoe(context, book, piece.id, space);
  else if (piece.kind === 'figure') putFigure(context, piece.id, space, false);
  else putItem(context, book, piece.id, space);
}

/** Removing a kind of creature, such as `gor`, does not remove the foes that are `like` it. */
function takeAway(context: Context, name: string): void {
  const { state } = context;
  for (const creature of state.creatures.filter(({ kind, mark }) => (mark ?? kind) === name)) {
    remove(state.creatures, creature);
    if (!creature.mark) state.stock[creature.kind]++;
    context.tell?.({ kind: 'creature-removed', creature: creature.kind, space: creature.space });
  }
  const figure = figureNamed(state, name);
  if (figure) context.tell?.({ kind: 'figure-removed', figure: name, space: figure.space });
  state.figures = state.figures.filter(({ id }) => id !== name);
  const isNamed = name === 'boulder' ? ({ kind }: Item) => kind === 'rubble' : isItem(name);
  for (const { space, ...item } of state.tokens.filter(isNamed)) context.tell?.({ kind: 'item-removed', item, space });
  clearAway(context, isNamed);
}

/** Changes a good of every hero. It is queued as a step, so that the card's earlier sharing out comes first. */
export function changeEach(context: Context, { good, amount }: Extract<Step, { kind: 'change-each' }>): void {
  for (const hero of partyOf(context.state)) {
    const part = good === 'gold' ? Math.max(amount, -hero.gold) : amount;
    if (part !== 0) ADD[good](context, hero, part, { kind: 'legend', id: ANY_CARD });
  }
}

function change(context: Context, cause: Cause<Written>, changes: Changes, sign: 1 | -1, agreed: HeroId[] = []): void {
  const { state } = context;
  for (const good of GOODS) {
    const amount = sign * amountFor(changes[good], heroesIn(state));
    if (changes.each) queue(context, { kind: 'change-each', good, amount });
    else share(context, cause, amount, [good], agreed.length > 0 ? { agreed } : {});
  }
  const shields = Math.max(0, state.shields + sign * amountFor(changes.shields, heroesIn(state)));
  if (shields !== state.shields) context.tell?.({ kind: 'shields-changed', change: shields - state.shields, shields });
  state.shields = shields;
}

export const goldIn = (state: State, price: Changes = {}): number => amountFor(price.gold, heroesIn(state));

/** Whether the heroes can pay the price, and each keep at least 1 strength and 1 willpower. */
export function canAfford(state: State, price: Changes = {}): boolean {
  const heroes = heroesIn(state);
  const hasEnough = (good: Good): boolean => {
    const spare = partyOf(state).map((hero) => hero[good] - Number(good !== 'gold'));
    return (price.each ? Math.min(...spare) : total(spare)) >= amountFor(price[good], heroes);
  };
  return GOODS.every(hasEnough) && state.shields >= amountFor(price.shields, heroes);
}

/** Applies a card's effects. `cause` heads the questions that follow. Heroes in `agreed` have consented to pay. */
export function carryOut(
  context: Context,
  book: Book,
  effects: Effects,
  cause: Cause<Written>,
  here: number,
  agreed?: HeroId[],
): void {
  const { state } = context;
  for (const name of effects.remove ?? []) takeAway(context, name);
  for (const piece of piecesOf(effects, heroesIn(state)))
    if (!context.isForecast || !isByChance(piece.spot)) put(context, book, piece, spaceOf(context, piece.spot, here));
  if (effects.take) change(context, cause, effects.take, -1, agreed);
  if (effects.give) change(context, cause, effects.give, 1);
  const atHand = heroesOn(state, here).map(({ id }) => id);
  for (const id of effects.give?.items ?? [])
    award(context, itemNamed(context, book, id), atHand.length > 0 ? atHand : state.order);
  for (const card of effects.read ?? []) queue(context, { kind: 'read-card', card, here });
  if (effects.win) win(context, effects.win);
  if (effects.lose) loseBy(context, 'story', effects.lose);
}
