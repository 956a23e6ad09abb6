import type { Outcome, Table } from '../../../engine/game.ts';

export const HERO_IDS = ['warrior', 'archer', 'dwarf', 'wizard', 'tracker', 'protector', 'taurean', 'keeper'] as const;
export type HeroId = (typeof HERO_IDS)[number];

export const LETTERS = 'ABCDEFGHIJKLMN';

export type Article = 'wineskin' | 'telescope' | 'helm' | 'shield' | 'bow' | 'falcon' | 'brew';
export type ItemKind =
  | Article
  | 'herb'
  | 'rune-stone'
  | 'gem'
  | 'gold'
  | 'parchment'
  | 'light'
  | 'log'
  | 'boulder'
  | 'rubble'
  | 'farmer'
  | 'star'
  | 'key'
  | 'mushroom'
  | 'flute'
  | 'horned-falcon'
  | 'torch'
  | 'hourglass'
  | 'star-shield'
  | 'mead'
  | 'companion';

export interface Item {
  kind: ItemKind;
  /** A face-down token has none yet: it is drawn when the token is turned. */
  value?: number;
  uses?: number;
  /** A legend's own name for it. A named item cannot be used up or spent. */
  name?: string;
  faceDown?: true;
  /** Only a card can turn or move it. */
  fixed?: true;
  /** No falcon carries it. */
  heavy?: true;
  /** The card that clears it away. */
  owner?: string;
}

export type Token = Item & { space: number };

export interface Hero {
  id: HeroId;
  space: number;
  strength: number;
  willpower: number;
  gold: number;
  items: Item[];
  /** It has ended its day. */
  asleep: boolean;
  /** Hours of this move that a wineskin or a herb has paid for. */
  freeHours: number;
  /** Its time marker. With shared markers, the one it has chosen, or −1 for the earliest. */
  marker: number;
}

export type CreatureKind = 'gor' | 'skral' | 'wardrak' | 'troll';

export interface Creature {
  kind: CreatureKind;
  space: number;
  /** The foe whose rules it fights by, where a card has marked it. */
  mark?: string;
  /** It does not march. */
  still?: true;
}

/** Anybody on the board who is neither hero nor creature. */
export interface Figure {
  id: string;
  name: string;
  space: number;
  /** Creatures leap over it. */
  solid?: boolean;
  /** The foe whose rules it fights by. */
  foe?: string;
}

export type FogFace = 'event' | 'gold' | 'gor' | 'strength' | 'willpower-2' | 'willpower-3' | 'wineskin' | 'witch';

export interface Roll {
  hero: HeroId;
  die: 'hero' | 'black' | 'white';
  dice: number[];
  /** The dice that it may still roll, one at a time; −1 if they were rolled together. */
  left: number;
  brew: boolean;
  herb: number;
}

export interface Battle {
  foe: string;
  /** A figure's id, or '' for what stands or lies on the space. */
  figure: string;
  space: number;
  fighters: HeroId[];
  asked: HeroId[];
  round: number;
  /** How many began it. */
  party: number;
  willpower: number;
  rolls: Roll[];
  /** Which of a hero's dice count in this round. */
  counts: 'best' | 'second' | 'high-and-low';
  weakened: boolean;
  /** What has been used in this round, of the things that work once in each. */
  used: string[];
  /** How the last round went. */
  last: { heroes: number; foe: number; dice: number[] } | null;
}

export interface Step {
  kind: string;
  /** Who decides, if it is a question. */
  hero?: HeroId;
  data?: unknown;
}

/** Cards whose order nobody knows, under those known to be on top and over those put below. */
export interface Deck {
  top: number[];
  unseen: number[];
  bottom: number[];
}

export interface State {
  order: HeroId[];
  heroes: Partial<Record<HeroId, Hero>>;
  active: HeroId;
  /** The first to end the day, who begins the next. */
  rooster: HeroId | null;
  /** The hour of each time marker; −1 once it is retired. */
  markers: number[];
  day: number;
  narrator: string;
  shields: number;
  creatures: Creature[];
  figures: Figure[];
  tokens: Token[];
  fog: { space: number; face: FogFace | null }[];
  wells: { space: number; full: boolean }[];
  stock: Record<Article | CreatureKind, number>;
  /** What the face-down tokens and the supply can still be. Their order means nothing. */
  bags: Record<'fog' | 'herb' | 'rune-stone' | 'parchment' | 'light' | 'gem' | 'rubble' | 'log', number[]>;
  decks: Record<string, Deck>;
  lastEvent: number;
  /** What holds, or has been used, until the next sunrise. */
  today: string[];
  /** What the cards keep count of. */
  marks: Record<string, number>;
  /** The cards in play, in the order in which they act. */
  cards: string[];
  battle: Battle | null;
  /** The last step is the present one. */
  agenda: Step[];
  outcome: Outcome | null;
}

/** A state in motion. `queued` steps go on the agenda when the present step is done. */
export interface Tale {
  state: State;
  table: Table;
  queued: Step[];
}

export const heroOf = (state: State, id: HeroId): Hero => state.heroes[id] as Hero;
export const partyOf = (state: State): Hero[] => state.order.map((id) => state.heroes[id] as Hero);
export const heroesOn = (state: State, space: number): Hero[] => partyOf(state).filter((hero) => hero.space === space);
export const creatureOn = (state: State, space: number): Creature | undefined =>
  state.creatures.find((creature) => creature.space === space);
export const figureOf = (state: State, id: string): Figure | undefined =>
  state.figures.find((figure) => figure.id === id);
export const tokensOn = (state: State, space: number): Token[] => state.tokens.filter((token) => token.space === space);
export const markOf = (state: State, mark: string): number => state.marks[mark] ?? 0;

/** The value for this many heroes, from a list that begins with 2. The last holds for more. */
export const byHeroCount = (state: State, ...values: number[]): number =>
  values[Math.min(values.length - 1, state.order.length - 2)] as number;

export function tell({ table }: Tale, kind: string, text: string, more?: object): void {
  table.tell?.({ kind, text, ...more });
}

/** A card of the story, which the table keeps to be read again. */
export const story = (tale: Tale, title: string, text: string): void =>
  tell(tale, 'story', `${title}. ${text}`, { title, heading: true, reveals: true });

export function lose({ state }: Tale, reason: string): void {
  state.outcome ??= { winners: [], reason };
}

export function drawCard({ state, table }: Tale, name: string): number | undefined {
  const { top, unseen, bottom } = state.decks[name] as Deck;
  return top.shift() ?? (unseen.length > 0 ? table.draw(unseen) : bottom.shift());
}
