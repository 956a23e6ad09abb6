import type { Fighter } from '../../../games/grendel/events.ts';
import type { View } from '../../../games/grendel/view.ts';
import type { Look } from '../../parts/avatar.tsx';

export const LOOKS: Record<Fighter, Look> = {
  beowulf: { picture: icon('viking-head'), colour: '#25588a' },
  grendel: { picture: icon('troll'), colour: '#37652f' },
  mother: { picture: icon('medusa-head'), colour: '#64286b' },
};

/** Who is on the board for a seat. Without a view, it is whoever begins. */
export function fighterIn(seat: string, view?: Pick<View, 'monster'>): Fighter {
  return seat === 'grendel' ? (view?.monster ?? 'grendel') : 'beowulf';
}
