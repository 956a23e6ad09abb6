// An errand is one thing that somebody should do, and where. The plan gives each hero one.
import type { Move } from '../../../engine/game.ts';
import { spellItem, theItem } from '../../andor/item-rules.ts';
import { hasRoom } from '../../andor/items.ts';
import { hoursPerStep } from '../../andor/movement.ts';
import { partyOf } from '../../andor/state.ts';
import { creatureTarget } from '../../andor/targets.ts';
import type { Context, Creature, Hero, Item, Target } from '../state.ts';
import { hoursLeft, path } from './reckoning.ts';

export interface Errand {
  /** In words, after the hero's name. */
  why: string;
  /** Without one, it is done from anywhere. */
  space?: number;
  /** Once there, the first of these that is legal. */
  moves?: Move[];
  suits?(hero: Hero): boolean;
  /** Worth overtime. */
  urgent?: boolean;
  /** It takes as many heroes as can beat this. */
  foe?: Target;
  /** The crew gathers, but holds its blow. */
  wait?: boolean;
  /** All who are free come. */
  all?: boolean;
  /** What to put down for a fresher hero when the hours run out. */
  baton?: Move;
  /** Its hero stays up, in case the others get there today. */
  standBy?: boolean;
}

export const only =
  (hero: Hero) =>
  (other: Hero): boolean =>
    other === hero;

export const slay = (creature: Creature, why: string, more: Partial<Errand> = {}): Errand => ({
  why,
  space: creature.space,
  foe: creatureTarget(creature),
  urgent: true,
  ...more,
});

export const fetch = (context: Context, space: number, item: Item, more: Partial<Errand> = {}): Errand => ({
  why: `fetches ${theItem(context, item)}`,
  space,
  moves: [`take:${spellItem(context, item)}`],
  suits: (hero) => hasRoom(context, hero, item),
  ...more,
});

/** Takes each such item along the stops, to the last. */
export function carry(
  context: Context,
  wanted: (item: Item) => boolean,
  stops: number[],
  more: Partial<Errand> = { urgent: true },
): Errand[] {
  const { state } = context;
  const [next = 0] = stops;
  const bearers = partyOf(state).flatMap((hero) => {
    const item = hero.items.find(wanted);
    const drop = item && `drop:${spellItem(context, item)}`;
    return item && drop
      ? [
          {
            why: `carries ${theItem(context, item)}`,
            space: next,
            moves: stops.length === 1 ? [drop] : [],
            suits: only(hero),
            baton: drop,
            ...more,
          },
        ]
      : [];
  });
  const lying = state.tokens.filter(
    (token) => wanted(token) && !token.fixed && !token.faceDown && (token.space !== next || stops.length > 1),
  );
  return [...bearers, ...lying.map((token) => fetch(context, token.space, token, more))];
}

/** Posts fresh heroes along an item's road, where its bearer's hours will run out. */
export function relays(context: Context, wanted: (item: Item) => boolean, stops: number[]): Errand[] {
  const { state } = context;
  const bearer = partyOf(state).find(({ items }) => items.some(wanted));
  if (!bearer) return [];
  const road = [bearer.space, ...stops.flatMap((stop, index) => path(stops[index - 1] ?? bearer.space, stop))];
  const pace = hoursPerStep(context, bearer);
  const today = Math.floor(hoursLeft(state, bearer, 1) / pace);
  return [0, 1].flatMap((leg) => {
    const space = road.slice(0, -1)[today + Math.floor((7 * leg) / pace)];
    return space === undefined
      ? []
      : {
          why: 'waits to carry it on',
          space,
          urgent: leg === 0 && state.narrator === 'C',
          standBy: leg === 0 && !bearer.asleep,
        };
  });
}
