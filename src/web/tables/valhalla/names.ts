import { words } from '../../../engine/language/words.ts';
import { t } from '../../../games/valhalla/messages/index.ts';
import { seatOf } from '../../../games/valhalla/state.ts';
import type { View } from '../../../games/valhalla/view.ts';
import { useSeated } from '../table.ts';

interface Names {
  /** Online it is the person's own. */
  nameOf(player: number): string;
  isOut(player: number): boolean;
  /** What stands small beside the name. */
  noteOn(player: number): string | undefined;
}

export function useNames(): Names {
  const { game, names, out = [] } = useSeated<View>();
  const isOut = (player: number): boolean => out.includes(seatOf(player));
  return {
    nameOf: (player) => words(game.seatName(seatOf(player), undefined)),
    isOut,
    noteOn: (player) => (isOut(player) ? t('has-left') : names[seatOf(player)]),
  };
}
