// The orders that one touch plays, where its move needs the consent of heroes who are played from this device.
import type { Move, Seat } from '../../../../engine/game.ts';
import { isLegal, ownersAskedBy } from '../../../../games/andor/base/rules.ts';
import type { Order, Seated } from '../../table.ts';
import { contextFor, type View } from './legend.ts';

type Device = Pick<Seated<View>, 'game' | 'view' | 'movesBySeat'>;

export function withOwnConsent({ game, view, movesBySeat }: Device, move: Move, seat?: Seat): Move | Order[] {
  const context = contextFor(game, view);
  const mover = view.order.find((id) => id === (seat ?? view.seat));
  const owners = mover && isLegal(context, mover, move) ? ownersAskedBy(context, mover, move) : [];
  const own = owners.filter((owner) => owner in movesBySeat);
  if (own.length === 0) return move;
  const agreeing = (owner: Seat): Order => ({
    move: 'agree',
    seat: owner,
    ...(own.length < owners.length && { afterOthers: true }),
  });
  return [{ move }, ...own.map(agreeing)];
}
