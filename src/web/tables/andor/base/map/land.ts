// The regions of the board that is played on.

import { FRONT_BOARD } from '../land/front-board.ts';
import { layOut } from '../land/layout.ts';

export { centreOf } from '../land/front-board.ts';

export const { box: BOX, regions: REGIONS } = layOut(FRONT_BOARD);
