// The printed cards and track. A state holds a card as its place in the list, so the order is part of the record format.
import { slugOf } from '../../engine/text.ts';

export type Side = 0 | 1;
export const GRENDEL: Side = 0;
export const BEOWULF: Side = 1;
export const SEATS = ['grendel', 'beowulf'] as const;
export type GrendelSeat = (typeof SEATS)[number];

export const other = (side: Side): Side => (1 - side) as Side;

/** As a card list and the lab's numbers write the seats. */
export const SEAT_NOTATION = { grendel: 'Grendel', beowulf: 'Beowulf' };

export const PRINTED_HITS = 20;
export const HAND_LIMIT = 7;

export const KINDS = ['attack', 'defence', 'ally', 'bonus', 'hindrance', 'draw', 'heal', 'vision', 'rout'] as const;
export type Kind = (typeof KINDS)[number];

export interface Card {
  id: string;
  name: string;
  user: GrendelSeat | 'either';
  kind: Kind;
  /** Damage dealt or stopped, the change to a travel roll, or the number of cards or hits. */
  amount: number;
  range: number;
  copies: number;
}

export const REGIONS = ['Dane', 'Wild', 'Cold', 'Swamp', 'Evil'] as const;

export interface Place {
  name: string;
  region: (typeof REGIONS)[number];
  /** The cards that Grendel and Beowulf draw here. */
  draws: readonly [number, number];
}

/** What a user's file holds. Without a track or hits, the usual ones count. */
export interface CardList {
  cards: readonly Card[];
  track?: readonly Place[] | undefined;
  hits?: Partial<Record<GrendelSeat, number>> | undefined;
}

const [B, G, E] = ['beowulf', 'grendel', 'either'] as const;

const card = (name: string, user: Card['user'], kind: Kind, amount: number, range = 0): Card => ({
  id: slugOf(name),
  name,
  user,
  kind,
  amount,
  range,
  copies: 1,
});

export const CARDS: readonly Card[] = [
  card('Dagger', B, 'attack', 1),
  card('Sword', B, 'attack', 2),
  card('Axe', B, 'attack', 3),
  card('Spear', B, 'attack', 2, 1),
  card('Fire Trap', B, 'attack', 2, 1),
  card('Arrows', B, 'attack', 1, 2),
  card('Bow', B, 'attack', 1, 2),
  card('Claws', G, 'attack', 1),
  card('Bite', G, 'attack', 2),
  card('Maul', G, 'attack', 3),
  card('Boulder', G, 'attack', 2, 1),
  card('Rocks', G, 'attack', 1, 1),
  card('Pit Trap', G, 'attack', 1, 2),
  card('Swing Trap', G, 'attack', 2, 2),
  card('Helmet', B, 'defence', 1),
  card('Chainmail', B, 'defence', 2),
  card('Shield', B, 'defence', 3),
  card('Slimy Skin', G, 'defence', 1),
  card('Thick Hide', G, 'defence', 2),
  card('Massive Bulk', G, 'defence', 3),
  card('Darkness', E, 'defence', 6),
  card('Geat Warriors', B, 'ally', 3),
  card('Dane Warriors', B, 'ally', 2),
  card('Swede Warriors', B, 'ally', 1),
  card('Crunch Bones', G, 'attack', 5),
  card('Arm Twist', B, 'attack', 5),
  card('Giant Rat Swarm', G, 'ally', 1),
  card('Vampire Bats', G, 'ally', 2),
  card('Ogres', G, 'ally', 3),
  card('Pathfinder', B, 'bonus', 4),
  card('Longship', B, 'bonus', 3),
  card('Horses', B, 'bonus', 2),
  card('Godspeed', B, 'bonus', 1),
  card('Forest Walk', G, 'bonus', 1),
  card('Swamp Walk', G, 'bonus', 2),
  card('Mountain Walk', G, 'bonus', 3),
  card('Ice Walk', G, 'bonus', 4),
  card('Haste', E, 'bonus', 1),
  card('Great Strength', E, 'attack', 4),
  card('Cunning', E, 'draw', 3),
  card('Horror', G, 'draw', 3),
  card('Courage', B, 'draw', 3),
  card('Heal', E, 'heal', 2),
  card('Drinking Horn', B, 'heal', 2),
  card('Regenerate', G, 'heal', 2),
  card('Witches Vision', E, 'vision', 0),
  card('Injury', E, 'hindrance', -1),
  card('Lost', E, 'hindrance', -2),
  card('Storm', E, 'hindrance', -3),
  card('Foul Stench', G, 'rout', 4),
  card('Cornered', B, 'rout', 4),
];

const region = (name: Place['region'], beowulf: number, grendel: number, ...places: string[]): Place[] =>
  places.map((place) => ({ name: place, region: name, draws: [grendel, beowulf] }));

export const TRACK: readonly Place[] = [
  ...region('Dane', 3, 1, 'Great Hall', 'Villages'),
  ...region('Wild', 2, 1, 'Coast', 'Forests', 'Hills'),
  ...region('Cold', 1, 1, 'Tors', 'Tundra', 'Taiga'),
  ...region('Swamp', 1, 2, 'Marsh', 'Bog', 'Fen'),
  ...region('Evil', 1, 3, 'Caves', 'Endless Pit'),
];

export const PRINTED_LIST: CardList = { cards: CARDS };

/** A printed card's place in the list. */
export const indexOf = (id: string): number => CARDS.findIndex((one) => one.id === id);

export const mayUse = ({ user }: Card, seat: string | null): boolean => user === 'either' || user === seat;
export const isSpecial = ({ kind }: Card): boolean => kind === 'draw' || kind === 'heal' || kind === 'vision';
export const attacks = ({ kind }: Card): boolean => kind === 'attack' || kind === 'ally' || kind === 'rout';
export const wounds = ({ kind, amount }: Card): boolean => (kind === 'attack' || kind === 'ally') && amount > 0;
export const defends = ({ kind }: Card): boolean => kind === 'defence' || kind === 'ally';
