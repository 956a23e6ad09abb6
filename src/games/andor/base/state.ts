// A position. It holds no secret: what lies face down is drawn only when it is turned.

import type { Outcome } from '../../../engine/game.ts';
import { copy } from '../../../engine/lists.ts';
import type {
  Article,
  BaseFigureId,
  Creature,
  CreatureKind,
  Figure,
  FogFace,
  Hero,
  HeroId,
  Ids,
  Known,
  Letter,
  NumberedKind,
  Opponent,
  Target,
  Token,
} from './pieces.ts';
import type { BaseStep, SunrisePart } from './step.ts';
import type { Deck } from './sunrise/deck.ts';

/** As a roll's `left`: its dice were rolled together, not one at a time. */
export const TOGETHER = -1;

export interface Roll {
  hero: HeroId;
  die: 'hero' | 'black' | 'white';
  dice: number[];
  /** The dice that it may still roll, one at a time, or `TOGETHER`. */
  left: number;
  brew: boolean;
  herb: number;
}

/** What holds for one round of a battle. */
export interface Round {
  /** Which of a hero's dice count. */
  counts: 'best' | 'second' | 'high-and-low';
  wizardTurned: boolean;
  whiteDieTaken: boolean;
  hornBlown: boolean;
  falconSent: boolean;
  /** If the heroes win it, the foe dies outright, for no reward and no step of the narrator. */
  lethal: boolean;
  /** The battle ends with it. */
  isLast: boolean;
  /** Both battle values and the foe's dice, once it has been fought. */
  result: { heroes: number; foe: number; dice: number[] } | null;
}

export interface Battle<Own extends Ids = Ids> extends Target<Own> {
  fighters: HeroId[];
  invited: HeroId[];
  /** How many began it. */
  party: number;
  willpower: number;
  weakened: boolean;
  /** How many rounds have begun. */
  rounds: number;
  round: Round;
  rolls: Roll[];
}

export type Tool = 'knife' | 'raven' | 'horn';

/** What holds, or has been used, until the next sunrise. */
export interface Today {
  /** The events whose effect lasts the day. */
  effects: ('short-day' | 'hard-day' | 'long-day' | 'rage')[];
  freeOvertime: boolean;
  skipped: SunrisePart[];
  /** The tracker's. */
  toolsUsed: Tool[];
}

export type BaseLossId = 'castle-overrun';

/** How the legend was lost. */
export interface Loss<Own extends Ids = Ids> {
  kind: BaseLossId | Own['loss'];
  /** The one that overran the castle. */
  creature?: CreatureKind;
}

export interface BaseState<Own extends Ids = Ids> {
  order: HeroId[];
  heroes: Partial<Record<HeroId, Hero<Own>>>;
  active: HeroId;
  /** The first to end the day, who begins the next. */
  rooster: HeroId | null;
  /** The hour of each time marker; −1 once it is retired. */
  markers: number[];
  day: number;
  narrator: Letter;
  shields: number;
  creatures: Creature<Own>[];
  figures: Figure<Own>[];
  tokens: Token<Own>[];
  fog: { space: number; face: FogFace | null }[];
  wells: { space: number; full: boolean }[];
  stock: Record<Article | CreatureKind, number>;
  /** What the face-down tokens and the supply can still be. Their order means nothing. */
  bags: Record<NumberedKind, number[]> & { fog: FogFace[] };
  /** By their printed numbers. */
  events: Deck<number>;
  lastEvent: number | null;
  /** Two events wait until a hero makes use of them: the lesson at the Tree of Songs, and the ship. */
  waiting: { lesson: boolean; ship: boolean };
  today: Today;
  /** The cards in play, in the order in which they act. */
  cards: readonly Own['card'][];
  battle: Battle<Own> | null;
  /** The last step is the present one. */
  agenda: (BaseStep | Own['step'])[];
  loss: Loss<Own> | null;
  outcome: Outcome | null;
}

export type State<Own extends Ids = Ids> = BaseState<Own> & Own['fields'];

type HeroIn<Some extends State> = NonNullable<Some['heroes'][HeroId]>;
type FigureIn<Some extends State> = Some['figures'][number];

export const heroOf = <Some extends State>(state: Some, id: HeroId): HeroIn<Some> => state.heroes[id] as HeroIn<Some>;

export const partyOf = <Some extends State>(state: Some): HeroIn<Some>[] => state.order.map((id) => heroOf(state, id));

export const heroesOn = <Some extends State>(state: Some, space: number): HeroIn<Some>[] =>
  partyOf(state).filter((hero) => hero.space === space);

export const creatureOn = <Some extends State>(state: Some, space: number): Some['creatures'][number] | undefined =>
  state.creatures.find((creature) => creature.space === space);

export function opponentOf<Own extends Ids>(state: State, { foe, figure, space }: Target<Own>): Opponent<Own> {
  const creature = figure === null && foe !== 'rubble' ? creatureOn(state, space) : undefined;
  return creature ? { foe, figure, space, creature: creature.kind } : { foe, figure, space };
}

export const figureOf = <Some extends State>(
  state: Some,
  id: BaseFigureId | Known<FigureIn<Some>['id']>,
): FigureIn<Some> | undefined => state.figures.find((figure) => figure.id === id);

export const tokensOn = <Some extends State>(state: Some, space: number): Some['tokens'][number][] =>
  state.tokens.filter((token) => token.space === space);

export const battleOf = <Some extends State>(state: Some): NonNullable<Some['battle']> =>
  state.battle as NonNullable<Some['battle']>;

export const fightersIn = <Some extends State>(state: Some): HeroIn<Some>[] =>
  battleOf(state).fighters.map((id) => heroOf(state, id));

/** The roll that is being made. Heroes roll one after another. */
export const presentRoll = (state: State): Roll => battleOf(state).rolls.at(-1) as Roll;

export const present = <Some extends State>({ agenda }: Some): Some['agenda'][number] =>
  agenda[agenda.length - 1] as Some['agenda'][number];

export const hasReached = ({ narrator }: State, letter: Letter): boolean => narrator >= letter;

/** The value for this many heroes, from a list that begins with 2. The last holds for more. */
export const byHeroCount = (heroes: number, ...values: number[]): number =>
  values[Math.min(values.length - 1, heroes - 2)] as number;

export const freshDay = (): Today => ({ effects: [], freeOvertime: false, skipped: [], toolsUsed: [] });

export const freshRound = (): Round => ({
  counts: 'best',
  wizardTurned: false,
  whiteDieTaken: false,
  hornBlown: false,
  falconSent: false,
  lethal: false,
  isLast: false,
  result: null,
});

/** A view often stands in for its state. The copy leaves out what the view adds, since copying its goals would word them. */
export function copyOfState<Own extends Ids>(given: State<Own> & { seat?: unknown; goals?: unknown }): State<Own> {
  const { seat: _, goals: __, ...state } = given;
  return copy(state) as State<Own>;
}
