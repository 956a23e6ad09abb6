// What the page must know to place a painted picture.

import type { Box } from '../parts/map/geometry.ts';

/** Every painted figure fits this box, with its feet at the origin. A person is about 100 tall. */
export const FIGURE_BOX: Box = [-65, -125, 130, 135];

/** How wide a floor's tile is. */
export const TILE = 300;
