// What bots do about draws. `casual` and `strong` accept one in a long standoff, and at no other time.
import type { Seat } from '../engine/game.ts';
import { type Position, type Rules, seatsInPlay } from '../engine/match/position.ts';
import type { Action } from '../engine/match/record.ts';

/** `random` plays on whatever happens, and a programmer's own bot has no way to answer. */
export const acceptsDraws = (bot: string | undefined): boolean => bot === 'casual' || bot === 'strong';

/**
 * A bot's answer to an offer of a draw, or its own offer where only bots are left in a standoff. Whoever runs a match
 * asks after every step, until there is none.
 */
export function drawGesture(rules: Rules, position: Position, bots: Partial<Record<Seat, string>>): Action | undefined {
  const { state, outcome, drawOffers } = position;
  const isStandoff = rules.game.standoff?.(state) !== undefined;
  if (outcome || (drawOffers.length === 0 && !isStandoff)) return undefined;
  const inPlay = seatsInPlay(rules, position);
  const seat = inPlay.find((one) => bots[one] && !drawOffers.includes(one));
  if (!seat || (drawOffers.length === 0 && !inPlay.every((one) => acceptsDraws(bots[one])))) return undefined;
  return { seat, gesture: isStandoff && acceptsDraws(bots[seat]) ? 'offer-draw' : 'decline-draw' };
}
