import type { Seat } from '../../engine/game.ts';
import { without } from '../../engine/lists.ts';
import type { Random } from '../../engine/random.ts';
import { cardAt, kitOf, placeInList } from './card-lookup.ts';
import { BEOWULF, GRENDEL, type GrendelSeat, other, SEATS, type Side } from './cards.ts';
import { type Counts, rollOf, type State } from './state.ts';

type BySeat = Record<GrendelSeat, number>;

/** What a view holds just as the state does. */
type Public = Pick<State, 'options' | 'monster' | 'phase' | 'die' | 'bonus' | 'hindrance' | 'owed'>;

export interface View extends Public, Counts {
  seat: GrendelSeat | null;
  mover: GrendelSeat;
  /** This turn's travel roll with the cards played on it so far: `die + bonus + hindrance`. */
  roll: number;
  hits: BySeat;
  space: BySeat;
  handSize: BySeat;
  hand: string[];
  /** The foe's cards that Witches Vision has shown. */
  seen: string[];
  deckSize: number;
  discards: string[];
  attack: string | null;
}

export const sideOf = (seat: Seat): Side => (seat === 'grendel' ? GRENDEL : BEOWULF);

const countsOf = ({ reshuffles, fewestHits, turnsWithoutWound, turnsWithoutProgress }: Counts): Counts => ({
  reshuffles,
  fewestHits: [fewestHits[0], fewestHits[1]],
  turnsWithoutWound,
  turnsWithoutProgress,
});

export function view(state: State, seat: Seat | undefined): View {
  const { monster, phase, die, bonus, hindrance, hits, space, hands, owed } = state;
  const ids = (cards: number[]): string[] => cards.map((card) => cardAt(state, card).id);
  const side = seat === undefined ? undefined : sideOf(seat);
  return {
    seat: side === undefined ? null : SEATS[side],
    options: { ...state.options },
    monster,
    phase,
    mover: SEATS[state.mover],
    roll: rollOf(state),
    die,
    bonus,
    hindrance,
    hits: { grendel: hits[0], beowulf: hits[1] },
    space: { grendel: space[0], beowulf: space[1] },
    handSize: { grendel: hands[0].length, beowulf: hands[1].length },
    hand: side === undefined ? [] : ids(hands[side]),
    seen: side === undefined ? [] : ids(state.exposed[other(side)]).sort(),
    deckSize: state.deck.length,
    discards: ids(state.discards),
    attack: state.attack < 0 ? null : cardAt(state, state.attack).id,
    owed,
    ...countsOf(state),
  };
}

export function imagine(view: View, random: Random): State {
  const { options, monster, phase, die, bonus, hindrance, hits, space, owed } = view;
  const indexOf = (id: string): number => placeInList(view, id);
  const discards = view.discards.map(indexOf);
  const hands: State['hands'] = [[], []];
  const exposed: State['exposed'] = [[], []];
  if (view.seat) {
    const side = sideOf(view.seat);
    hands[side] = view.hand.map(indexOf);
    hands[other(side)] = view.seen.map(indexOf);
    exposed[other(side)] = view.seen.map(indexOf);
  }
  const deck = without(kitOf(view).deck, [...discards, ...hands[0], ...hands[1]]);
  for (const side of [GRENDEL, BEOWULF]) {
    while (hands[side].length < view.handSize[SEATS[side]]) hands[side].push(random.draw(deck));
  }
  return {
    options,
    monster,
    phase,
    mover: sideOf(view.mover),
    hits: [hits.grendel, hits.beowulf],
    space: [space.grendel, space.beowulf],
    hands,
    exposed,
    deck,
    discards,
    die,
    bonus,
    hindrance,
    attack: view.attack === null ? -1 : indexOf(view.attack),
    owed,
    ...countsOf(view),
  };
}
