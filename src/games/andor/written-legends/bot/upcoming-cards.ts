// Predicts the cards that are still to be read: when each comes, what triggers it, and which pieces it brings.

import { LETTERS, type Letter } from '../../base/pieces.ts';
import type { Spot } from '../file/fields.ts';
import { type Book, cardIn, type Goal, goalId, goalIn, isLetter, piecesOf } from '../legend-index.ts';
import { isSameDeed, piecesFor } from '../rules/deeds.ts';
import { isOnTheBoard } from '../rules/progress.ts';
import { hasRead, heroesIn, type State } from '../state.ts';
import { likelyCourse } from './choices.ts';

/** A piece that a card will bring. */
interface Source {
  card: string;
  spot: Spot;
}

export class UpcomingCards {
  /** The cards that a letter or a trigger can still bring. Those on letters come first, in order. */
  readonly coming: string[];
  private readonly sources = new Map<string, Source[]>();

  constructor(
    private readonly book: Book,
    private readonly state: State,
  ) {
    const letters = LETTERS.filter((letter) => book.cards.has(letter) && letter > state.narrator);
    const triggered = [...book.cards].filter(
      ([id, { when }]) => when && (when.sunrise === 'every' || !hasRead(state, id)),
    );
    this.coming = [...letters, ...triggered.filter(([, { when }]) => this.mayBeRead(when?.from)).map(([id]) => id)];
  }

  /** Whether a card or variant has been read or still can be. A variant cannot, once its card has drawn another. */
  private mayBeRead(id: string | undefined): boolean {
    const { book, state } = this;
    if (id === undefined || hasRead(state, id)) return true;
    return ![...book.cards].some(([card, { variants = {} }]) => id in variants && hasRead(state, card));
  }

  cardLeadingTo(id: string): string | undefined {
    return this.coming.find((card) => likelyCourse(this.book, card).ids.includes(id));
  }

  /** Whether a card or variant will be read anyway: by a letter, a sunrise or a goal that the heroes meet. */
  isExpected(id: string | undefined, depth = this.coming.length): boolean {
    if (id === undefined || hasRead(this.state, id)) return true;
    const card = this.cardLeadingTo(id);
    if (!card || depth === 0) return false;
    const { when } = cardIn(this.book, card);
    const goal = this.goalBehind(card);
    return (
      !when ||
      (this.isExpected(goal?.from ?? when.from, depth - 1) && (goal !== undefined || when.sunrise !== undefined))
    );
  }

  /** The goal that triggers this card when it is met. */
  goalBehind(card: string): Goal | undefined {
    const { book, state } = this;
    const { when } = cardIn(book, card);
    if (when?.met) return goalIn(book, goalId(when.met));
    const task = book.triggers.get(card);
    return book.goals.find(
      ({ deed, id, from }) => task && isSameDeed(deed, task.deed) && !state.met.includes(id) && this.mayBeRead(from),
    );
  }

  /** The earliest letter at which a card is read, if a letter or a sunrise triggers it. */
  letterOf(card: string): Letter | undefined {
    if (isLetter(card)) return card;
    const { sunrise } = cardIn(this.book, card).when ?? {};
    const days = sunrise === 'every' ? 1 : Math.max(1, Number(sunrise) - this.state.day);
    return sunrise ? LETTERS[LETTERS.indexOf(this.state.narrator) + days] : undefined;
  }

  private canBeSetOff(card: string): boolean {
    if (cardIn(this.book, card).when?.missed) return false;
    const task = this.book.triggers.get(card) ?? this.goalBehind(card);
    const isToBeHad = (name: string): boolean => isOnTheBoard(this.state, name) || this.sourcesOf(name).length > 0;
    return !task || (this.mayBeRead(task.from) && piecesFor(task.deed).every(isToBeHad));
  }

  /** Where pieces of this name will come from: their placements on the first upcoming card that brings any. */
  sourcesOf(name: string): Source[] {
    const heroes = heroesIn(this.state);
    const broughtBy = (card: string): Source[] =>
      likelyCourse(this.book, card).effects.flatMap((effects) => [
        ...piecesOf(effects, heroes).flatMap(({ id, spot }) => (id === name ? { card, spot } : [])),
        ...(effects.give?.items ?? []).flatMap((id) => (id === name ? { card, spot: 'here' as const } : [])),
      ]);
    const known = this.sources.get(name);
    if (known) return known;
    // Pieces may depend on each other in a cycle. This placeholder ends the recursion.
    this.sources.set(name, []);
    const card = this.coming.find((one) => broughtBy(one).length > 0 && this.canBeSetOff(one));
    const sources = card ? broughtBy(card) : [];
    this.sources.set(name, sources);
    return sources;
  }
}
