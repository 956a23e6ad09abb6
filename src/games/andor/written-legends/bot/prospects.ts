// Everything that the heroes will have to do, derived from the goals and the cards still to come. If a goal needs a
// piece that only a card can bring, triggering that card becomes a prospect too.

import { range } from '../../../../engine/lists.ts';
import { CASTLE } from '../../base/board/graph.ts';
import type { Aim } from '../../base/goals.ts';
import { itemsIn } from '../../base/items/items.ts';
import type { Letter } from '../../base/pieces.ts';
import { keyOf, type Prospect, spotAmong, THERE } from '../../planner/outlook.ts';
import { amountFor } from '../amounts.ts';
import type { Spot } from '../file/fields.ts';
import { type Book, type Goal, goalIn, piecesOf, type Task } from '../legend-index.ts';
import { say } from '../messages/index.ts';
import { aimOf } from '../rules/aims.ts';
import type { DeedOf } from '../rules/deeds.ts';
import { isItem, isOnTheBoard, stillDue } from '../rules/progress.ts';
import { activeSpace } from '../rules/story.ts';
import { hasRead, heroesIn, type State } from '../state.ts';
import { deedWords, goalTitle } from '../words/goals.ts';
import { readerOf } from '../words/names.ts';
import { traitsOfComing } from './traits.ts';
import { UpcomingCards } from './upcoming-cards.ts';

const ROLLED = spotAmong(range(11, 66).filter((space) => space % 10 >= 1 && space % 10 <= 6));
/** In hours. An event or a creature may take a farmer who is left waiting. */
const FARMERS_DOUBT = 3;

/** Of one piece. More would only slow the search. */
const MOST_AWAITED = 10;

type Terms = Pick<Prospect, 'goal' | 'deadline' | 'optional'>;
type Draft = Partial<Prospect> & { aim: Aim };

export class Prospects {
  readonly all: Prospect[] = [];
  /** The keys of each task's prospects. */
  private readonly keys = new Map<string, string[]>();
  readonly upcoming: UpcomingCards;

  constructor(
    private readonly book: Book,
    private readonly state: State,
  ) {
    this.upcoming = new UpcomingCards(book, state);
    for (const goal of book.goals) if (this.upcoming.isExpected(goal.from)) this.pursueGoal(goal);
  }

  holdOut(letter: Letter): string {
    const key = `letter-${letter}/defend`;
    const aim = { kind: 'defend', space: CASTLE } as const;
    if (!this.all.some((one) => one.key === key))
      this.all.push({ key, aim, goal: say('goal-hold-castle'), deadline: letter, from: letter });
    return key;
  }

  /** The keys of all that must be met before a card is read. */
  causesOf(card: string, terms: Terms): string[] {
    const letter = this.upcoming.letterOf(card);
    const goal = this.upcoming.goalBehind(card);
    const task = this.book.triggers.get(card);
    if (letter) return [this.holdOut(letter)];
    if (goal) return this.pursueGoal(goal);
    if (!task) return [];
    return this.pursue(task, { ...terms, goal: deedWords(readerOf(this.book, this.state), task.deed) });
  }

  private pursueGoal(goal: Goal): string[] {
    const { book, state } = this;
    if (state.met.includes(goal.id) || state.missed.includes(goal.id)) return [];
    const title = goalTitle(readerOf(book, state), goal);
    return this.pursue(goal, { goal: title, deadline: goal.before, optional: goal.optional || undefined });
  }

  private pursue(task: Task, terms: Terms): string[] {
    const known = this.keys.get(task.id);
    if (known) return known;
    // Tasks may wait for one another in a circle.
    this.keys.set(task.id, []);
    const opener =
      task.from === undefined || hasRead(this.state, task.from) ? undefined : this.upcoming.cardLeadingTo(task.from);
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
    const keys = [...new Set(prospects.length > 0 ? prospects.map(({ key }) => key) : first)];
    this.keys.set(task.id, keys);
    return keys;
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
    const sources = this.upcoming.sourcesOf(name).slice(0, MOST_AWAITED);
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
