// All that the heroes will have to do, read off the goals and off the cards that are still to come.
// Where a goal needs a piece that only a card can bring, setting that card off becomes a prospect too.
import { range } from '../../../engine/lists.ts';
import { capital } from '../../../engine/words.ts';
import { CASTLE } from '../../andor/board.ts';
import type { Aim } from '../../andor/goals.ts';
import { itemsIn } from '../../andor/items.ts';
import { LETTERS, type Letter } from '../../andor/pieces.ts';
import { keyOf, type Prospect, spotAmong, THERE } from '../../andor/planner/outlook.ts';
import { aimOf } from '../aims.ts';
import { amountFor } from '../amounts.ts';
import { type Book, cardIn, type Goal, goalId, goalIn, isLetter, piecesOf, type Task } from '../book.ts';
import { type Deed, type DeedOf, piecesFor } from '../deeds.ts';
import type { Spot } from '../file/fields.ts';
import { isItem, isOnTheBoard, stillDue } from '../progress.ts';
import { hasRead, heroesIn, type State } from '../state.ts';
import { activeSpace } from '../story.ts';
import { deedWords, goalTitle } from '../words.ts';
import { likelyCourse } from './choices.ts';
import { traitsOfComing } from './traits.ts';

const ROLLED = spotAmong(range(11, 66).filter((space) => space % 10 >= 1 && space % 10 <= 6));
/** In hours. An event or a creature may take a farmer who is left waiting. */
const FARMERS_DOUBT = 3;

/** Of one piece. More would only slow the search. */
const MOST_AWAITED = 10;

type Terms = Pick<Prospect, 'goal' | 'deadline' | 'optional'>;
type Draft = Partial<Prospect> & { aim: Aim };

/** A piece that a card will bring. */
interface Source {
  card: string;
  spot: Spot;
}

const isSameDeed = (one: Deed, other: Deed): boolean => JSON.stringify(one) === JSON.stringify(other);

export class Prospects {
  readonly all: Prospect[] = [];
  /** The cards that can still come up by themselves: those on letters first, in their order. */
  readonly coming: string[];
  /** The keys of each task's prospects. */
  private readonly keys = new Map<string, string[]>();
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
    for (const goal of book.goals) if (this.isExpected(goal.from)) this.pursueGoal(goal);
  }

  /** A variant cannot, once its card has drawn another. */
  private mayBeRead(id: string | undefined): boolean {
    const { book, state } = this;
    if (id === undefined || hasRead(state, id)) return true;
    return ![...book.cards].some(([card, { variants = {} }]) => id in variants && hasRead(state, card));
  }

  private cardLeadingTo(id: string): string | undefined {
    return this.coming.find((card) => likelyCourse(this.book, card).ids.includes(id));
  }

  /** Whether a card or variant will be read without anybody going out of their way. */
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

  /** The goal whose being met sets a card off. */
  private goalBehind(card: string): Goal | undefined {
    const { book, state } = this;
    const { when } = cardIn(book, card);
    if (when?.met) return goalIn(book, goalId(when.met));
    const task = book.triggers.get(card);
    return book.goals.find(
      ({ deed, id, from }) => task && isSameDeed(deed, task.deed) && !state.met.includes(id) && this.mayBeRead(from),
    );
  }

  /** The letter at which a card is read, at the earliest, if it goes by the narrator or the sun. */
  letterOf(card: string): Letter | undefined {
    if (isLetter(card)) return card;
    const { sunrise } = cardIn(this.book, card).when ?? {};
    const days = sunrise === 'every' ? 1 : Math.max(1, Number(sunrise) - this.state.day);
    return sunrise ? LETTERS[LETTERS.indexOf(this.state.narrator) + days] : undefined;
  }

  holdOut(letter: Letter): string {
    const key = `letter-${letter}/defend`;
    const aim = { kind: 'defend', space: CASTLE } as const;
    if (!this.all.some((one) => one.key === key))
      this.all.push({ key, aim, goal: 'Hold the castle', deadline: letter, from: letter });
    return key;
  }

  /** The keys of all that must be met before a card is read. */
  causesOf(card: string, terms: Terms): string[] {
    const letter = this.letterOf(card);
    const goal = this.goalBehind(card);
    const task = this.book.triggers.get(card);
    if (letter) return [this.holdOut(letter)];
    if (goal) return this.pursueGoal(goal);
    return task
      ? this.pursue(task, {
          ...terms,
          goal: capital(deedWords({ book: this.book, heroes: heroesIn(this.state) }, task.deed)),
        })
      : [];
  }

  private pursueGoal(goal: Goal): string[] {
    const { book, state } = this;
    if (state.met.includes(goal.id) || state.missed.includes(goal.id)) return [];
    const title = goalTitle({ book, heroes: heroesIn(state) }, goal);
    return this.pursue(goal, { goal: title, deadline: goal.before, optional: goal.optional || undefined });
  }

  private pursue(task: Task, terms: Terms): string[] {
    const known = this.keys.get(task.id);
    if (known) return known;
    // Tasks may wait for one another in a circle.
    this.keys.set(task.id, []);
    const opener =
      task.from === undefined || hasRead(this.state, task.from) ? undefined : this.cardLeadingTo(task.from);
    const first = [
      ...(opener ? this.causesOf(opener, terms) : []),
      ...task.after.flatMap((id) => this.pursueGoal(goalIn(this.book, id))),
    ];
    const drafts = stillDue(this.book, this.state, task) > 0 ? this.draftsFor(task, terms) : [];
    const prospects = drafts.map((draft) => ({
      ...terms,
      key: keyOf(task.id, draft.aim),
      ...draft,
      after: [...first, ...(draft.after ?? [])],
    }));
    this.all.push(...prospects);
    const keys = prospects.length > 0 ? prospects.map(({ key }) => key) : first;
    this.keys.set(task.id, [...new Set(keys)]);
    return this.pursue(task, terms);
  }

  private canBeSetOff(card: string): boolean {
    if (cardIn(this.book, card).when?.missed) return false;
    const task = this.book.triggers.get(card) ?? this.goalBehind(card);
    const isToBeHad = (name: string): boolean => isOnTheBoard(this.state, name) || this.sourcesOf(name).length > 0;
    return !task || (this.mayBeRead(task.from) && piecesFor(task.deed).every(isToBeHad));
  }

  /** The first card that can bring a piece, with each that it brings. */
  private sourcesOf(name: string): Source[] {
    const heroes = heroesIn(this.state);
    const broughtBy = (card: string): Source[] =>
      likelyCourse(this.book, card).effects.flatMap((effects) => [
        ...piecesOf(effects, heroes).flatMap(({ id, spot }) => (id === name ? { card, spot } : [])),
        ...(effects.give?.items ?? []).flatMap((id) => (id === name ? { card, spot: 'here' as const } : [])),
      ]);
    const known = this.sources.get(name);
    if (known) return known;
    // Pieces may wait for one another in a circle.
    this.sources.set(name, []);
    const card = this.coming.find((one) => broughtBy(one).length > 0 && this.canBeSetOff(one));
    this.sources.set(name, card ? broughtBy(card) : []);
    return this.sourcesOf(name);
  }

  /** Where a piece will be, and how far from there on average. `causes` are those of its card. */
  placeOf(spot: Spot, causes: string[]): { space: number; spread: number } {
    if (spot === 'rolled') return ROLLED;
    if (typeof spot === 'object' && spot.roll) return spotAmong(spot.roll);
    if (spot !== 'here') return { space: amountFor(spot, heroesIn(this.state)), spread: 0 };
    const isByDeed = this.all.some(({ key, aim }) => causes.includes(key) && aim.kind !== 'defend');
    return { space: isByDeed ? THERE : activeSpace(this.state), spread: 0 };
  }

  /** The causes of the card that brings a piece, and where it will be. */
  private awaiting(name: string, terms: Terms): { after: string[]; places: { space: number; spread: number }[] } {
    const sources = this.sourcesOf(name).slice(0, MOST_AWAITED);
    const after = sources[0] ? this.causesOf(sources[0].card, terms) : [];
    return { after, places: sources.map(({ spot }) => this.placeOf(spot, after)) };
  }

  private draftsFor(task: Task, terms: Terms): Draft[] {
    const { book, state } = this;
    const { deed } = task;
    const aim = aimOf(book, state, task);
    if (deed.kind === 'pay') return [{ aim, pools: true }];
    if (deed.kind === 'hold') return [{ aim, from: deed.until }];
    if (deed.kind === 'deliver' && aim.kind === 'deliver') return [this.delivery(deed, aim, terms)];
    if (deed.kind === 'lead')
      return [{ aim, after: isOnTheBoard(state, deed.figure) ? [] : this.awaiting(deed.figure, terms).after }];
    const along = 'along' in deed ? deed.along : undefined;
    const after = along && !isOnTheBoard(state, along) ? this.awaiting(along, terms).after : [];
    if (deed.kind !== 'defeat' || aim.kind !== 'defeat') return [{ aim, after }];
    if (aim.targets.length === 0) return this.battlesToCome(deed, terms);
    // A battle meets one prospect, so each gets a share of the targets.
    const battles = Math.min(aim.targets.length, stillDue(book, state, task));
    return range(0, battles - 1).map((battle) => ({
      aim: { ...aim, targets: aim.targets.filter((_, place) => place % battles === battle) },
      after,
    }));
  }

  /** What is on the board is planned for first. The rest is, once that has been brought. */
  private delivery({ item }: DeedOf<'deliver'>, aim: Extract<Aim, { kind: 'deliver' }>, terms: Terms): Draft {
    const doubt = item === 'farmer' ? { doubt: FARMERS_DOUBT } : {};
    const atHand = itemsIn(this.state).filter(isItem(item)).length;
    const { after, places } = atHand > 0 ? { after: [], places: [] } : this.awaiting(item, terms);
    const count = Math.min(aim.count ?? 1, atHand || places.length || 1);
    return { aim: { ...aim, count }, after, finds: places.map((place) => ({ item: aim.item, ...place })), ...doubt };
  }

  private battlesToCome({ foe }: DeedOf<'defeat'>, terms: Terms): Draft[] {
    if (!this.book.foes.has(foe)) return [];
    const { after, places } = this.awaiting(foe, terms);
    // A foe that is gone for good leaves a prospect that no plan can meet.
    if (places.length === 0) return [{ aim: { kind: 'defeat', targets: [] } }];
    const rivals = this.rivalsOf(foe);
    return places.map((place) => {
      const { space, spread } = rivals.length > 0 ? spotAmong(rivals) : place;
      const { way, ...traits } = traitsOfComing(this.book, this.state, foe, space);
      const aim: Aim = { kind: 'defeat', targets: [{ foe, figure: null, space }] };
      return { aim, after, spread, foe: way && spread === 0 ? { ...traits, way } : traits };
    });
  }

  /** Where a variant decides which foe comes, nobody knows which way to go. These are the spaces of them all. */
  private rivalsOf(foe: string): number[] {
    const forks = [...this.book.cards.values()].map(({ variants = {} }) =>
      Object.values(variants).flatMap((variant) => piecesOf(variant).filter(({ kind }) => kind === 'foe')),
    );
    const foes = forks.find((all) => all.some(({ id }) => id === foe) && all.some(({ id }) => id !== foe)) ?? [];
    return foes.map(({ spot }) => this.placeOf(spot, []).space);
  }
}
