// What this legend adds to a position of Andor, and the base's types as they are for it.
import type { Cause } from '../base/causes.ts';
import type * as goals from '../base/goals.ts';
import type * as legend from '../base/legend.ts';
import type * as pieces from '../base/pieces.ts';
import type { HeroId } from '../base/pieces.ts';
import type * as base from '../base/state.ts';
import type { Deck } from '../base/sunrise/deck.ts';
import type { TavernEvent } from './events.ts';
import type {
  CardId,
  CauseId,
  CombatId,
  EnemyId,
  FigureId,
  FoeId,
  GoalId,
  ItemId,
  LossId,
  PageId,
  PurposeId,
  TaskId,
  ThoughtId,
} from './ids.ts';

/** The version of the stored state. `upgrade/` brings older ones up to it. */
export const STATE_FORMAT = 2;

/** How a drinking game stands. */
export interface Bout {
  won: number;
  lost: number;
}

export type TrollStep = { kind: 'meet-troll' };
export type ThoughtStep =
  | { kind: 'dressing-down'; who: HeroId }
  | { kind: 'fetch-mead'; hero: HeroId }
  | { kind: 'repeat-event'; hero: HeroId };
export type ContestStep =
  { kind: 'pour'; who: HeroId; bout: Bout } | { kind: 'gulp'; hero: HeroId; bout: Bout; dice: number[] };
export type RepairStep = { kind: 'first-mead'; hero: HeroId };
export type IrlokStep = { kind: 'float-bait'; hero: HeroId; space: number } | { kind: 'sip'; hero: HeroId };
export type CombatStep = { kind: 'rest'; hero: HeroId } | { kind: 'search-the-river' };
export type AehmStep = { kind: 'wings'; hero: HeroId };
export type DglmStep =
  | { kind: 'doro'; hero: HeroId }
  | { kind: 'sort-events'; hero: HeroId; events: number[] }
  | { kind: 'cull-events'; hero: HeroId; left: number }
  | { kind: 'mjolnir'; hero: HeroId }
  | { kind: 'barter'; hero: HeroId };

type Step = TrollStep | ThoughtStep | ContestStep | RepairStep | IrlokStep | CombatStep | AehmStep | DglmStep;

/** What a task, an enemy or a helper keeps count of, from when its card comes into play. */
export interface Marks {
  trail?: { notes: number; lights: number };
  journey?: { visited: number; witnessed: boolean };
  potion?: { plucked: boolean; waylaid: HeroId[] };
  irlok?: {
    willpower: number;
    stars: number;
    steered: boolean;
    deck: Deck<CombatId>;
    /** The card of the last round that began. */
    card: CombatId | null;
    dieTurned: boolean;
  };
  kenDorr?: { escort: number };
  /** `gems` is what the gems that were found add; `stride` is how far he runs next. */
  merrik?: { gems: number; stride: number };
  skrabak?: { banded: number };
  varkur?: { hour: number; steered: boolean };
  markus?: { usedThisRound: boolean };
  gecko?: { doses: number };
  /** The heroes who have not yet traded an item for strength. */
  mjolnir?: { mayBarter: HeroId[] };
}

export interface Fields {
  format: typeof STATE_FORMAT;
  task: TaskId;
  /** A random one is drawn only when the Troll tells, so that no earlier state holds it. */
  enemy: EnemyId | null;
  cured: boolean;
  /** From the taming on. They are `home` once the alpha has been brought to Gilda. */
  wolves: { friend: HeroId; strength: number; home: boolean } | null;
  repaired: boolean;
  /** The Troll has told who is behind it all. */
  told: boolean;
  vanquished: boolean;
  thoughts: Deck<ThoughtId>;
  /** Those who lose their next turn to the Troll's mud, and the one who is losing this one. */
  muddied: HeroId[];
  washing: HeroId | null;
  marks: Marks;
}

export interface Tavern {
  card: CardId;
  foe: FoeId;
  figure: FigureId;
  item: ItemId;
  page: PageId;
  goal: GoalId;
  loss: LossId;
  cause: CauseId;
  purpose: PurposeId;
  event: TavernEvent;
  step: Step;
  fields: Fields;
}

export type State = base.State<Tavern>;
export type Battle = base.Battle<Tavern>;
export type Hero = pieces.Hero<Tavern>;
export type Item = pieces.Item<Tavern>;
export type Token = pieces.Token<Tavern>;
export type Creature = pieces.Creature<Tavern>;
export type Figure = pieces.Figure<Tavern>;
export type Aim = goals.Aim<Tavern>;
export type Goal = goals.Goal<Tavern>;
export type Context = legend.Context<Tavern>;
export type Card = legend.Card<Tavern>;
export type DieTrick = legend.DieTrick<Tavern>;
export type Page = legend.Page<Tavern>;
export type Foe = legend.Foe<Tavern>;
export type Action = legend.Action<unknown, Tavern>;
export type StepRules<Steps extends Step> = legend.StepRules<Steps, Tavern>;

/** A card, with the foes, items and steps that it adds. `legend.ts` merges them, and checks that no id is missing. */
export type Part = { card: Card } & {
  [List in 'steps' | 'foes' | 'figures' | 'items' | 'losses']?: Partial<legend.Legend<Tavern>[List]>;
};

export const because = (id: CauseId): Cause<Tavern> => ({ kind: 'legend', id });

export const isItem =
  (id: ItemId) =>
  (item: Item): boolean =>
    item.id === id;

export const marked = ({ creatures }: State, mark: FoeId): Creature[] =>
  creatures.filter((creature) => creature.mark === mark);
