// What stands and lies on the board. The base has its own kinds of each; a legend adds ids, which it lists in `Ids`.
import type { GameEvent } from '../../../engine/game.ts';

export const HERO_IDS = ['warrior', 'archer', 'dwarf', 'wizard', 'tracker', 'protector', 'taurean', 'keeper'] as const;
export type HeroId = (typeof HERO_IDS)[number];

/** A table with an entry for each hero. */
export const byHero = <Entry>(entryFor: (id: HeroId) => Entry): Record<HeroId, Entry> =>
  Object.fromEntries(HERO_IDS.map((id) => [id, entryFor(id)])) as Record<HeroId, Entry>;

export const LETTERS = ['A', 'B', 'C', 'D', 'E', 'F', 'G', 'H', 'I', 'J', 'K', 'L', 'M', 'N'] as const;
export type Letter = (typeof LETTERS)[number];

/** A hero's refusal to let another use something for a move. It lasts until the question changes. */
export interface Refusal {
  owner: HeroId;
  move: string;
}

/** The ids that a legend defines. Each legend narrows these to unions, so that a mistyped id does not compile. */
export interface Ids {
  card: string;
  foe: string;
  figure: string;
  item: string;
  /** A card as people read it. One in play may have several. */
  page: string;
  goal: string;
  loss: string;
  /** Why its cards give or take something. */
  cause: string;
  /** What its cards may ask another hero's gold for. */
  purpose: string;
  /** What it tells beside the base's events. */
  event: GameEvent;
  step: { kind: string; hero?: HeroId; refusals?: Refusal[] };
  /** The fields that its cards add to the state. */
  fields: unknown;
}

/** A legend's own ids. In the base it is `never`, so that the base cannot name any. */
export type Known<Id extends string> = string extends Id ? never : Id;

export type Article = 'wineskin' | 'telescope' | 'helm' | 'shield' | 'bow' | 'falcon' | 'brew';
/** What gold buys. */
export type Ware = Article | 'strength' | '2-strength';
export type Gift = 'flute' | 'horned-falcon' | 'torch' | 'hourglass';
/** The tokens that are drawn from a bag, each with a number. */
export type NumberedKind = 'herb' | 'rune-stone' | 'parchment' | 'light' | 'gem' | 'rubble' | 'log';
export type ItemKind =
  | Article
  | Gift
  | NumberedKind
  | 'gold'
  | 'boulder'
  | 'farmer'
  | 'star'
  | 'key'
  | 'mushroom'
  | 'star-shield'
  | 'companion';

export interface Item<Own extends Ids = Ids> {
  kind: ItemKind;
  /** What a legend has made of it. It then follows the legend's rules, and not those of its kind. */
  id?: Own['item'];
  /** A face-down token has none yet: it is drawn when the token is turned. */
  value?: number;
  uses?: number;
  /** It works once a day, whoever holds it, and has. */
  usedToday?: true;
  faceDown?: true;
  /** Only a card can turn or move it. */
  fixed?: true;
  /** The card that put it out. */
  owner?: Own['card'];
}

export type Token<Own extends Ids = Ids> = Item<Own> & { space: number };

export interface Hero<Own extends Ids = Ids> {
  id: HeroId;
  space: number;
  strength: number;
  willpower: number;
  gold: number;
  items: Item<Own>[];
  /** It has ended its day. */
  asleep: boolean;
  /** Hours of this move that a wineskin or a herb has paid for. */
  freeHours: number;
  /** Its time marker. With shared markers, the one it has chosen, or −1 for the earliest. */
  marker: number;
}

export type CreatureKind = 'gor' | 'skral' | 'wardrak' | 'troll';

export interface Creature<Own extends Ids = Ids> {
  kind: CreatureKind;
  space: number;
  /** The foe whose rules it follows, where a card has marked it. */
  mark?: Own['foe'];
  /** It does not march. */
  still?: true;
}

export type BaseFigureId = 'witch' | 'spirit';
export type BasePageId = 'creatures' | 'articles' | 'fog' | 'events' | HeroId;
export type BaseFoeId = 'creature' | 'rubble';

/** Anybody on the board who is neither hero nor creature. */
export interface Figure<Own extends Ids = Ids> {
  id: BaseFigureId | Own['figure'];
  space: number;
  /** Creatures leap over it. */
  solid?: true;
  /** The foe whose rules it fights by. */
  foe?: Own['foe'];
}

/** Something that can be fought. */
export interface Target<Own extends Ids = Ids> {
  foe: BaseFoeId | Own['foe'];
  /** Null for a creature, or for what lies on the space. */
  figure: Figure<Own>['id'] | null;
  space: number;
}

/** A target as an event names it, which holds after it has left the board. */
export interface Opponent<Own extends Ids = Ids> extends Target<Own> {
  /** Its kind, if it is a creature. */
  creature?: CreatureKind;
}

export type FogFace = 'event' | 'gold' | 'gor' | 'strength' | 'willpower-2' | 'willpower-3' | 'wineskin' | 'witch';
