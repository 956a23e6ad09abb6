// Games that the first release stored. It had no `fenrirFirst`, it sent all of a winning defender's armed warriors to
// Valhalla, and some of our cards read otherwise. Its games keep those cards, or their scores would change.
import { lazy } from '../../engine/cache.ts';
import type { Bridge } from '../../engine/game.ts';
import type { SetUp } from '../../engine/match/record.ts';
import { readCards } from './card-reader.ts';
import type { Card } from './cards.ts';
import type { Options } from './options.ts';
import { OUR_CARDS } from './our-cards.ts';
import { present, type State, seatOf } from './state.ts';

const FIRST_EFFECTS: Record<string, Card['effects']> = {
  'Bear Cub': { kin: 1 },
  Farmhand: { outnumbered: 2 },
  'Rime Thrall': {},
  'The Red Jarl': { attack: 3, defence: 2 },
  'The Grey Jarl': { defence: 2, reroll: 1 },
  'The Lucky Jarl': { reroll: 2, sight: 1 },
  'The Rich Jarl': { die: 1, attack: 1 },
  'The Sea Jarl': { plunder: 1, attack: 1 },
  'The Hearth Jarl': { plunder: 1, defence: 1 },
  'The Cunning Jarl': { turn: 1, sight: 1 },
  'The Banner Jarl': { rally: 2, sight: 1 },
};
const firstCards = lazy(() =>
  readCards(OUR_CARDS).map((card) => ({ ...card, effects: FIRST_EFFECTS[card.name] ?? card.effects })),
);

const asFirstPlayed = (options: Options): Options => ({ cards: firstCards(), ...options, fenrirFirst: false });

export function upgrade(stored: unknown): State {
  const state = stored as State;
  return Object.hasOwn(state.options, 'fenrirFirst') ? state : { ...state, options: asFirstPlayed(state.options) };
}

const FROM_THE_FIRST_RELEASE: Bridge<State> = {
  options: (options) => asFirstPlayed(options as Options),
  instead(state) {
    const step = state.outcome ? undefined : present(state);
    return step?.kind === 'ascend' ? { seat: seatOf(step.player), move: 'ascend' } : undefined;
  },
};

/** Of the two releases that stated no version, the first did not tell the size of the deck. */
export const bridgeFor = ({ rulesVersion, events = [] }: SetUp): Bridge<State> | undefined =>
  rulesVersion || events.some(({ kind }) => kind === 'deck') ? undefined : FROM_THE_FIRST_RELEASE;
