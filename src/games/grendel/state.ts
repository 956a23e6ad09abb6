import { z } from 'zod';
import { fileContent } from '../../engine/options.ts';
import { checkCards, LIMITS } from './card-reader.ts';
import { HAND_LIMIT, PRINTED_HITS, SEATS, type Side } from './cards.ts';
import { say } from './messages/index.ts';

export const options = z.strictObject({
  mother: z
    .boolean()
    .default(false)
    .meta({
      label: say('fighter-mother'),
      help: say('mother-help'),
    }),
  range: z
    .enum(['exact', 'up-to'])
    .default('exact')
    .meta({
      label: say('range-option'),
      help: say('range-help'),
      labels: { exact: say('range-exact'), 'up-to': say('range-up-to') },
    }),
  sloth: z
    .boolean()
    .default(false)
    .meta({
      label: say('sloth-option'),
      help: say('sloth-help', { limit: HAND_LIMIT }),
    }),
  hits: z
    .int()
    .min(LIMITS.hits[0])
    .max(LIMITS.hits[1])
    .default(PRINTED_HITS)
    .meta({
      label: say('hits'),
      help: say('hits-help', { hits: PRINTED_HITS }),
    }),
  cards: fileContent(checkCards),
});
export type Options = z.infer<typeof options>;

export const fullHits = ({ options: { cards, hits } }: { options: Options }, side: Side): number =>
  cards?.hits?.[SEATS[side]] ?? hits;

export type Phase = 'travel' | 'hinder' | 'move' | 'attack' | 'defend' | 'discard' | 'ending' | 'over';

/** Grendel's, then Beowulf's. */
type Pair<Value> = [Value, Value];

/** What is counted in order to see that a turn or a game is getting nowhere. All of it is public. */
export interface Counts {
  /** How often the discards have become the deck in this turn. */
  reshuffles: number;
  /** The fewest hits that each side has had so far. */
  fewestHits: Pair<number>;
  turnsWithoutWound: number;
  /** The turns since a side last had fewer hits than ever before. */
  turnsWithoutProgress: number;
}

export interface State extends Counts {
  options: Options;
  monster: 'grendel' | 'mother';
  phase: Phase;
  mover: Side;
  hits: Pair<number>;
  space: Pair<number>;
  hands: Pair<number[]>;
  /** The cards of each hand that the foe has seen by Witches Vision. */
  exposed: Pair<number[]>;
  deck: number[];
  discards: number[];
  die: number;
  /** What cards have added to the die. */
  bonus: number;
  hindrance: number;
  /** The attack that waits for a defence, or −1. */
  attack: number;
  /** The cards still to be discarded to Foul Stench or Cornered. */
  owed: number;
}

export const rollOf = (state: Pick<State, 'die' | 'bonus' | 'hindrance'>): number =>
  state.die + state.bonus + state.hindrance;

export const distanceIn = ({ space }: State): number => Math.abs(space[0] - space[1]);

export const reaches = ({ range }: Pick<Options, 'range'>, weapon: number, distance: number): boolean =>
  distance === weapon || (range === 'up-to' && distance < weapon);

/** The side that must decide. */
export const decider = ({ phase, mover }: State): Side =>
  phase === 'hinder' || phase === 'defend' || phase === 'discard' ? ((1 - mover) as Side) : mover;

export const freshCounts = ([grendel, beowulf]: Pair<number>): Counts => ({
  reshuffles: 0,
  fewestHits: [grendel, beowulf],
  turnsWithoutWound: 0,
  turnsWithoutProgress: 0,
});

export function clone(state: State): State {
  const { hits, fewestHits, space, hands, exposed } = state;
  return {
    ...state,
    hits: [hits[0], hits[1]],
    fewestHits: [fewestHits[0], fewestHits[1]],
    space: [space[0], space[1]],
    hands: [hands[0].slice(), hands[1].slice()],
    exposed: [exposed[0].slice(), exposed[1].slice()],
    deck: state.deck.slice(),
    discards: state.discards.slice(),
  };
}
