// A goal is data that a bot can pursue, with words beside it for people.

import type { Move } from '../../../engine/game.ts';
import type { Phrase } from '../../../engine/language/message.ts';
import type { BasePageId, Figure, HeroId, Ids, Item, Letter, Target } from './pieces.ts';
import { partyOf, type State } from './state.ts';

/** The items of a kind; with an id or a value, only those. */
export type Wanted<Own extends Ids = Ids> = Pick<Item<Own>, 'kind' | 'id' | 'value'>;

/** One thing that can be done now toward a goal. */
export type Aim<Own extends Ids = Ids> =
  /** Have `count` such items on a space at once, or items whose values add up to `worth`. */
  | { kind: 'deliver'; item: Wanted<Own>; to: number; count?: number; worth?: number }
  /** Win a battle against any one of these; `from` a space, where its own cannot be entered. */
  | { kind: 'defeat'; targets: Target<Own>[]; from?: number; carrying?: Wanted<Own> }
  /** Enter `count` of these spaces. With `stop`, a turn must end there. */
  | { kind: 'visit'; spaces: number[]; count: number; stop: boolean; carrying?: Wanted<Own>; strength?: number }
  /** Gather gold on a space, and make the move there. */
  | { kind: 'pay'; gold: number; space: number; move: Move }
  /** Fetch a figure that follows only this hero. */
  | { kind: 'escort'; figure: Figure<Own>['id']; hero: HeroId; to: number }
  /** Send a figure to a space, or away from one, by a move that any hero can make anywhere. */
  | { kind: 'lead'; figure: Figure<Own>['id']; move: Move; to?: number; from?: number }
  | { kind: 'defend'; space: number };

export interface Goal<Own extends Ids = Ids> {
  id: Own['goal'];
  /** The letter that the narrator must not reach first. */
  deadline: Letter;
  done: boolean;
  /** All of them are needed, in any order. More may follow once they are met. */
  aims: Aim<Own>[];
  /** Meeting it ends the legend, so every other goal comes first. */
  last?: true;
  /** Missing it does harm, but does not lose the legend. */
  optional?: true;
  /** The id of the card that tells of it. */
  card: BasePageId | Own['page'];
  /** Its name, as in “Find the key”. */
  text: Phrase;
  /** How it stands, in whole sentences. */
  progress: Phrase;
}

export const isWanted = ({ kind, id, value }: Wanted, item: Item): boolean =>
  item.kind === kind && (id === undefined || item.id === id) && (value === undefined || item.value === value);

/** The spaces on which such items lie or are carried. */
function spacesWith(state: State, wanted: Wanted | undefined): number[] {
  if (!wanted) return [];
  const bearers = partyOf(state).filter(({ items }) => items.some((item) => isWanted(wanted, item)));
  return [...bearers, ...state.tokens.filter((token) => isWanted(wanted, token))].map(({ space }) => space);
}

/** Where on the board an aim is pursued. */
export function spacesOf(state: State, aim: Aim): number[] {
  switch (aim.kind) {
    case 'deliver':
      return [...spacesWith(state, aim.item), aim.to];
    case 'defeat':
      return [...spacesWith(state, aim.carrying), ...aim.targets.map(({ space }) => aim.from ?? space)];
    case 'visit':
      return [...spacesWith(state, aim.carrying), ...aim.spaces];
    case 'pay':
      return [aim.space];
    case 'escort':
    case 'lead': {
      const spaces = state.figures.filter(({ id }) => id === aim.figure).map(({ space }) => space);
      return aim.to === undefined ? spaces : [...spaces, aim.to];
    }
    case 'defend':
      return [];
  }
}
