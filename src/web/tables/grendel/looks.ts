import type { Fighter } from '../../../games/grendel/events.ts';
import type { View } from '../../../games/grendel/view.ts';
import type { Look } from '../../parts/avatar.tsx';
import art from './art/art.pictures.ts';

export const LOOKS: Record<Fighter, Look> = {
  beowulf: { picture: icon('viking-head'), colour: '#25588a', figure: art.beowulf, portrait: art['beowulf-face'] },
  grendel: { picture: icon('troll'), colour: '#37652f', figure: art.grendel, portrait: art['grendel-face'] },
  mother: { picture: icon('medusa-head'), colour: '#64286b', figure: art.mother, portrait: art['mother-face'] },
};

/** Who is on the board for a seat. Without a view, it is whoever begins. */
export function fighterIn(seat: string, view?: Pick<View, 'monster'>): Fighter {
  return seat === 'grendel' ? (view?.monster ?? 'grendel') : 'beowulf';
}
