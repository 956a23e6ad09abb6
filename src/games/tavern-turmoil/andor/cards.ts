// How a legend hooks into the base rules. The base calls the cards in play, and knows none of them.
import type { Term } from '../../../engine/sum.ts';
import type { Offer } from './agenda.ts';
import type { Battle, Creature, Hero, Roll, State, Tale } from './state.ts';

export interface Goal {
  text: string;
  progress: string;
  /** The letter that the narrator must not reach first. */
  deadline: string;
  done: boolean;
  /** Where on the board it is pursued. */
  spaces: number[];
}

export interface Card {
  id: string;
  /** It acts after all other cards. */
  last?: true;
  goals?(state: State): Goal[];
  /** Called whenever the game is at rest, for what happens "as soon as". */
  check?(tale: Tale): void;
  narratorMoved?(tale: Tale, letter: string, atSunrise: boolean): void;
  dayEnds?(tale: Tale): void;
  wellsRefill?(tale: Tale): void;
  eventDrawn?(tale: Tale, event: number): void;
  hourReached?(tale: Tale, hour: number): void;
  /** Called for each step of a move. */
  entered?(tale: Tale, hero: Hero, from: number): void;
  turnBegins?(tale: Tale, hero: Hero): void;
  turnEnds?(tale: Tale, hero: Hero): void;
  beaten?(tale: Tale, creature: Creature): void;
  reachedCastle?(tale: Tale, creature: Creature): void;
  actions?(tale: Tale, hero: Hero, offer: Offer): void;
  freeActions?(tale: Tale, hero: Hero, offer: Offer): void;
  /** Offered straight after a hero's roll. */
  afterRoll?(tale: Tale, roll: Roll, offer: Offer): void;
  /** Offered when all heroes have rolled, and the foe has not. */
  beforeFoeRolls?(tale: Tale, battle: Battle, offer: Offer): void;
  bars?(state: State, hero: Hero | undefined, from: number, to: number): boolean;
  opens?(state: State, hero: Hero, from: number): number | undefined;
  /** True where each step costs the hero two hours. */
  slows?(state: State, hero: Hero): boolean;
  /** The only actions left to a hero, by how their moves begin. */
  compels?(state: State, hero: Hero): string[] | undefined;
  occupies?(state: State, space: number): boolean;
  lures?(tale: Tale, creature: Creature): number | undefined;
  /** True where beating the creature brings no reward and no step of the narrator. */
  worthless?(state: State, creature: Creature): boolean;
  supports?(state: State, space: number): Term | undefined;
}

const CARDS = new Map<string, Card>();

export function card<Kind extends Card>(definition: Kind): Kind {
  CARDS.set(definition.id, definition);
  return definition;
}

export const cardById = (id: string): Card => CARDS.get(id) as Card;

// The list of ids is replaced whenever it changes, so the last one that was looked up can be remembered.
let known: { ids: string[]; cards: Card[] } = { ids: [], cards: [] };

export function inPlay({ cards: ids }: State): readonly Card[] {
  if (known.ids !== ids) known = { ids, cards: ids.map(cardById) };
  return known.cards;
}

export function bringIn(state: State, { id }: Card): void {
  state.cards = [...state.cards, id].sort((a, b) => Number(cardById(a).last ?? 0) - Number(cardById(b).last ?? 0));
}

export function putAway(state: State, { id }: Card): void {
  state.cards = state.cards.filter((other) => other !== id);
}
