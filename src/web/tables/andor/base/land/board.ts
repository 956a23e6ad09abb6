// All that is needed to lay out a board and paint it.

import type { Box, Point } from '../../../../parts/map/geometry.ts';

export type Terrain = 'meadow' | 'forest' | 'highland' | 'mountain';
export type Landmark = 'castle' | 'market' | 'tavern' | 'tree' | 'mine' | 'tower';
/** What lies where no space is. */
export type Wild = 'sea' | 'peaks';

export interface Space {
  space: number;
  at: Point;
  neighbours: readonly number[];
  terrain: Terrain;
  landmark?: Landmark | undefined;
}

/** The straight lines between neighbours must not cross each other. */
export interface Board {
  box: Box;
  spaces: Space[];
  /** Pairs of neighbours. A river runs under each, and on between all spaces that are no neighbours. */
  bridges: readonly (readonly number[])[];
  /** Land that is far from every space is filled with peaks anyway. */
  wilds: { at: Point; kind: Wild }[];
}
