import type { Seat } from '../../../engine/game.ts';
import { words } from '../../../engine/language/words.ts';
import type { View } from '../../../games/valhalla/view.ts';
import { useSeated } from '../table.ts';

interface Players {
  /** Online it is the person's own. */
  nameOf(seat: Seat): string;
  isOut(seat: Seat): boolean;
}

export function usePlayers(): Players {
  const { game, view, out = [] } = useSeated<View>();
  return {
    nameOf: (seat) => words(game.seatName(seat, view.options)),
    isOut: (seat) => out.includes(seat) || view.players[seat]?.out === true,
  };
}

/** With whom Fenrir is. During a battle, that is the player he was sent at. */
export function keeperOfFenrir({ fenrir, battle, players }: View): Seat | undefined {
  if (fenrir.gone) return undefined;
  return Object.keys(players)[battle?.bitten ?? -1] ?? fenrir.owner ?? undefined;
}
